"""Model-written and model-labelled drafts that rest on passages or a quote."""

from decimal import Decimal

from counterfoil_orchestrator.domain.quote import Quote, QuoteLine
from tests.checks.desk import CLOCKS, PHONES, TAILOR, desk, item, march, marked, order, passage

OPENING = passage(
    "Opening hours",
    "Our Old Town shop is open Tuesday to Friday from 9:30am to 6pm. On Saturday we are open from 10am to 4:30pm. "
    "We are closed on Sunday and Monday.",
)
HOURS = desk(TAILOR, OPENING, message="what time do you shut on saturday?")
TERSE_HOURS = desk(PHONES, passage("Store hours", "Mon-Fri 10-7, Sat 11 AM - 5 PM, Sun noon to 4."))
WARRANTY = desk(
    PHONES,
    passage(
        "Warranty",
        "Screen repairs are covered for 90 days from pickup. Batteries are covered for one year. "
        "The warranty does not cover drops or liquid damage.",
    ),
)
PAYING = desk(
    CLOCKS,
    passage("Ways to pay", "We take cash, EFTPOS and Visa. We do not accept cheques or Afterpay."),
    passage("Deposits", "Jobs over $200 need a $50 deposit at drop-off. Smaller jobs are paid for when you collect."),
)
CARE = desk(
    TAILOR,
    passage(
        "Washing wool",
        "Wash wool by hand in cool water with a mild detergent. Lay it flat on a towel and let it dry for 24 hours. "
        "Never wring it or put it in a tumble dryer, because heat shrinks the fibres.",
    ),
)
COLLECTING = desk(
    CLOCKS,
    passage(
        "Someone else collecting",
        "Another adult can collect on your behalf. They need your docket and their own photo ID. "
        "We hold finished repairs for 60 days, after which a fee of $5 a week applies.",
    ),
)
FINDING_US = desk(
    PHONES,
    passage(
        "Finding us",
        "We are at 1180 Belmont Avenue, next to the pharmacy. Call (312) 555-0142 or email help@secondlife.example. "
        "There is no customer lot, but street parking is free for 30 minutes.",
    ),
)
BOTH = desk(TAILOR, order("T-20417", item("silk blouse", "ready", collection_at=march(5, 14))), OPENING)
QUOTED = desk(
    TAILOR,
    quote=Quote(
        (QuoteLine("Trouser hem", 2, "pair", Decimal("14.50"), 3), QuoteLine("Jacket zip", 1, "each", Decimal(32), 7)),
        "GBP",
    ),
    message="how much to hem two pairs of my jeans and put a new zip in a jacket",
)
FROM_PRICE = desk(
    CLOCKS,
    quote=Quote((QuoteLine("Movement overhaul", 1, "", Decimal(280), 21, is_from=True),), "AUD"),
)

DRAFTS = [
    *marked(
        HOURS,
        """
        + We're open from 10am to 4:30pm on Saturday.
        + On Saturdays we close at half past four.
        + We shut at 4.30pm.
        + Saturday hours are 10-4:30, and we're closed Sundays and Mondays.
        + Yes, we're open on Saturday! Doors open at 10 and close at 4:30.
        + Sorry, we're not open on Sunday, but you can visit on Saturday between 10am and 4:30pm.
        + Tue-Fri 9:30am-6pm, Sat 10am-4:30pm, closed Sun and Mon.
        + We're open until 6pm on Wednesday and until 4:30pm on Saturday.
        + Thanks for asking. Our Old Town branch opens at 9:30am from Tuesday to Friday. Hope to see you soon!
        + We're closed on Mondays, I'm afraid. We open again on Tuesday at 9:30am.
        ! On Saturday we're open until 6pm.
        ! We shut at 6pm.
        ! We open at 4:30pm on Saturday.
        ! We're open on Sunday from 10am to 4:30pm.
        ! We're open weekdays from 9:30am to 6pm.
        ! We're open every day.
        ! We're closed on Saturday.
        ! We're open 10am to 4:30pm on Saturday and Sunday.
        - We're open on Saturday from 10am to 4:30pm, including bank holidays.
        - We're open on Saturday from 10am to 4:30pm and can stay late if you ask.
        ! Our Harbour shop is open on Saturday from 10am to 4:30pm.
        - We're open on Saturday from 10am to 4:30pm, with no appointment needed.
        - We're closed on Sunday for staff training.
        ! We're open on Saturday, but not on Friday.
        """,
    ),
    *marked(
        TERSE_HOURS,
        """
        + We're open seven days a week.
        + On Sundays we're open 12pm to 4pm.
        + Weekdays we open at 10 AM and close at 7 PM.
        ! On Sundays we're open 11 AM to 5 PM.
        ! We're open until 7 every day.
        """,
    ),
    *marked(
        WARRANTY,
        """
        + Screen repairs have a 90-day warranty, starting from pickup.
        + Your new battery is covered for 12 months.
        + We cover screens for ninety days and batteries for a year.
        + Unfortunately, liquid damage isn't covered by the warranty.
        + Batteries come with a one-year warranty, although drops and liquid damage are excluded.
        + We guarantee screen repairs for 90 days from the day you pick up.
        - Screen repairs are covered for one year.
        - Screens and batteries are covered for one year.
        ! Batteries are covered for two years.
        - The warranty covers drops and liquid damage.
        - The warranty covers drops but not liquid damage.
        - All repairs are covered for 90 days.
        - Charging ports are covered for 90 days.
        - Screen repairs are covered for 90 days from drop-off.
        - Screen repairs are covered for 90 days, or your money back.
        - Screen repairs are covered for 90 days, even if you drop it.
        - Batteries are not covered.
        - Screen repairs are covered for 90 days and we'll fix yours right away.
        """,
    ),
    *marked(
        PAYING,
        """
        + You can pay by cash, EFTPOS or Visa.
        + Yes, we accept Visa.
        + Sorry, we can't take cheques, but cash is fine.
        + We ask for a $50 deposit on jobs over $200.
        + For smaller jobs you just pay on collection.
        + If the job costs more than $200, there's a fifty dollar deposit when you drop it off.
        + I'm afraid Afterpay isn't accepted.
        ! We take cash, EFTPOS, Visa and Mastercard.
        - We take cash and cheques.
        - We don't accept cash.
        - We only take cash.
        - Yes, Afterpay is fine.
        - Jobs over $50 need a $200 deposit.
        - Jobs under $200 need a $50 deposit.
        ! Jobs over $200 need a £50 deposit.
        - Jobs over $200 need a $50 refundable deposit.
        - Every job needs a $50 deposit.
        - You can pay by bank transfer.
        """,
    ),
    *marked(
        CARE,
        """
        + Hand wash it in cool water using a mild detergent, then dry it flat on a towel.
        + Please don't tumble dry it, as the heat shrinks the fibres.
        + We recommend washing wool by hand in cool water. Leave it to dry flat for 24 hours.
        + It's best to avoid the tumble dryer and not to wring it.
        + Use a gentle detergent and cool water. Hope that helps!
        + Keep it out of the tumble dryer, since heat can shrink wool.
        - Wash it by hand in hot water with a mild detergent.
        - Machine wash it in cool water.
        - Wring it and lay it flat on a towel.
        - You can put it in a tumble dryer.
        ! Lay it flat and let it dry for 12 hours.
        - Wash it in cool water with a mild detergent and a splash of vinegar.
        - Hang it up to dry for 24 hours.
        - Wash it by hand in cool water and it will never shrink.
        - Wash silk by hand in cool water.
        """,
    ),
    *marked(
        COLLECTING,
        """
        + Yes, another adult can pick it up for you. They'll need to bring your docket and their own photo ID.
        + Someone else can collect for you, as long as they're an adult and have your docket and their photo ID.
        + We keep finished repairs for 60 days. After that it's $5 per week.
        + There's a $5 weekly fee after 60 days.
        - Anyone can collect for you, no docket needed.
        - They need your docket or their own photo ID.
        - They don't need photo ID.
        - We hold finished repairs for 60 days, after which they are sold.
        - After 60 days there's a fee of $5 a day.
        - Your repair is finished and another adult can collect it.
        - Your clock is ready to collect.
        """,
    ),
    *marked(
        FINDING_US,
        """
        + You'll find us at 1180 Belmont Avenue, right beside the pharmacy.
        + You can reach us on 312-555-0142 or at help@secondlife.example.
        + Our phone number is +1 312 555 0142.
        + We don't have a customer lot, but you can park on the street for free for half an hour.
        + Give us a call at 312.555.0142.
        ! We're at 1108 Belmont Avenue.
        - We're at 1180 Belmont Avenue, opposite the pharmacy.
        ! We're at 1180 Clark Avenue.
        ! Call (312) 555-0124.
        ! Email support@secondlife.example.
        - Parking is free in our customer lot.
        - Street parking is free all day.
        - Street parking is free.
        """,
    ),
    *marked(
        BOTH,
        """
        + Your blouse is ready to collect on Friday 5 March at 2pm. On Saturday we're open 10am to 4:30pm.
        + Your blouse is ready, and we're open until 6pm on Friday.
        - Your blouse is ready to collect on Friday at 6pm.
        ! Your blouse is ready. We're open until 2pm on Friday.
        - Your blouse is ready and you can collect it on Sunday.
        """,
    ),
    *marked(
        QUOTED,
        """
        + Hemming two pairs of trousers is £29 and the jacket zip is £32, so £61 in total.
        + Hems are £14.50 a pair and usually take 3 days. A new zip costs £32.00.
        + That comes to £61 altogether, and it normally takes about a week.
        + It's £29 to hem your jeans. The zip is usually ready in seven days.
        ! The hems are £32 and the zip is £29.
        - The total is £32.
        ! Hems are £29 a pair.
        ! The zip takes 3 days.
        - It all takes 3 days.
        ! Three pairs cost £29.
        - That's £61 in total, including VAT.
        - That's £61 in total, with pressing thrown in.
        - A jacket lining is £32.
        """,
    ),
    *marked(
        FROM_PRICE,
        """
        + A movement overhaul starts at $280 and takes around three weeks.
        ! A movement overhaul costs $280.
        ! An overhaul is from $280 and takes 21 working days.
        """,
    ),
]
