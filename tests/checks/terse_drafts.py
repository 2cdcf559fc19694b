"""Model-written and model-labelled drafts in the ways that a busy clerk types."""

from decimal import Decimal

from counterfoil_orchestrator.domain.quote import Quote, QuoteLine
from tests.checks.desk import CLOCKS, PHONES, TAILOR, desk, item, march, marked, order, passage

STRUNG = desk(
    PHONES,
    order(
        "RX7010", item("sunburst Fender Stratocaster", "in_progress", "refretted, with the setup and test still to do")
    ),
    message="Hey, any update on my guitar? RX7010 - Dana",
)
RETESTING = desk(
    PHONES,
    order("RX7011", item("Dell XPS laptop", "in_progress", "back with the technician after it failed our stress test")),
    message="is the laptop fixed",
)
SENT_AWAY = desk(
    CLOCKS,
    order(
        "J27-200", item("Omega Seamaster", "in_progress", "away at the manufacturer for service", march(9, at=CLOCKS))
    ),
)
ASKING = desk(
    PHONES, order("RX7012", item("blue iPad Air", "waiting_on_customer", "on hold until you approve the estimate"))
)
PAIR = desk(
    PHONES,
    order(
        "RX7013",
        item("kids' tablet", "ready"),
        item("silver MacBook Pro", "in_progress", "waiting on a part we have ordered"),
    ),
)
DONE = desk(PHONES, order("RX7014", item("green Pixel 8", "ready")), message="yo is my phone done")
BOOKED = desk(PHONES, order("RX7015", item("Nintendo Switch", "received", "checked in and in line for a technician")))
SHOP_HOURS = desk(
    PHONES,
    passage(
        "Hours",
        "The Lakeview shop is open Monday through Friday from 8 a.m. to 6:30 p.m. On Saturday we open at 9 a.m. and "
        "close at 3 p.m. We are closed on Sundays.",
    ),
    message="are you open this weekend",
)
HOLIDAYS = desk(
    TAILOR,
    passage("Easter opening", "We are closed on Good Friday and Easter Monday. On 27 March we close early, at 1pm."),
)
LOANERS = desk(
    PHONES,
    passage(
        "Loaner phones",
        "We lend a phone for repairs that take longer than three days. Loaners cost $10 a day, and we hold a $100 "
        "deposit on a credit card. We do not lend tablets or laptops.",
    ),
)
BATTERY = desk(
    PHONES,
    passage(
        "Storing a battery",
        "Store the battery indoors at about half charge. Top it up every two months. Do not leave it in a hot car or "
        "charge it below freezing, because that damages the cells.",
    ),
)
CARDS = desk(
    PHONES,
    passage("Payment", "We accept cash, all major credit cards and Venmo. We do not take personal checks."),
)
POSTING = desk(
    CLOCKS,
    passage(
        "Repairs by post",
        "You can post watches to our Newtown workshop. Return postage is $18 and is insured up to $2,000. "
        "We cannot accept clocks by post.",
    ),
)
GLASS = desk(
    CLOCKS,
    quote=Quote((QuoteLine("Mineral crystal replacement", 3, "watch", Decimal(45), 5),), "AUD"),
    message="how much for new glass on three watches",
)

DRAFTS = [
    *marked(
        STRUNG,
        """
        + Hey Dana, the refret is done. Setup and testing are still to come.
        + Your Strat has been refretted but hasn't been set up or tested yet.
        + RX7010: refret finished, setup and test not yet. No pickup date so far.
        + Not yet, sorry! We've refretted the guitar and it just needs its setup and test.
        + Thanks for reaching out. Your guitar is still with us, and I don't have a pickup time for you right now.
        + We're partway through: the refretting is complete, the setup isn't.
        - Refret and setup are both done, just the test left.
        - It's refretted and we put fresh strings on too.
        - Refret's done, and the setup won't take long.
        - It's been refretted. The setup is next on our list.
        - It's refretted and sounds great.
        ! Just the setup and test to go, so figure a few more days.
        - The refret is done and we'll call you when the rest is.
        """,
    ),
    *marked(
        RETESTING,
        """
        + Not yet. Your laptop didn't pass our stress test, so it's back with the technician.
        + Sorry, the Dell isn't fixed yet. It failed the stress test and our tech is taking another look.
        + RX7011 needs more work before it's ready. I wish I had better news.
        + We're still working on your computer. We appreciate your patience!
        - Your laptop passed our stress test.
        - It's fixed and just needs a stress test.
        - It failed our stress test because the fan is faulty.
        - It's back with the technician, at no extra cost.
        - It failed our stress test, which was our mistake.
        """,
    ),
    *marked(
        SENT_AWAY,
        """
        + Your Omega is with the manufacturer being serviced. You can collect it on Tuesday 9 March.
        + G'day, your watch is still away for its service. Pickup is locked in for Tue 9 Mar.
        + It's not back yet, but your collection date is 9/3.
        - Your Omega is back from the manufacturer.
        ! You can collect it on Tuesday 9 March at 9am.
        ! It's away at the manufacturer in Switzerland.
        ! It's away for service and will be back on Monday 8 March.
        - You can collect it on Tuesday 9 March, first thing.
        """,
    ),
    *marked(
        ASKING,
        """
        + Your iPad is on hold. We just need you to approve the estimate.
        + We're waiting on your approval of the estimate. Want us to go ahead?
        + We can't move forward on RX7012 until you OK the estimate. Just let us know either way.
        + The ball's in your court: we need your green light on the estimate.
        + RX7012 is paused for now, pending your approval.
        - Thanks for approving the estimate.
        - You approved the estimate, so we're on it.
        ! It's on hold until you approve the $80 estimate.
        - Approve the estimate and we'll start right away.
        - It's on hold until you pay the estimate.
        - If we don't hear from you we'll go ahead.
        """,
    ),
    *marked(
        PAIR,
        """
        + One of the two is ready: the tablet. The MacBook is waiting on a part.
        + Tablet's good to go. MacBook's not, we've ordered a part and are waiting for it.
        + RX7013 isn't completely ready. The tablet is, but the MacBook still needs a part.
        + You can pick up the tablet. We don't have a date for the MacBook yet.
        + Only the tablet is finished so far.
        - MacBook's good to go. Tablet's waiting on a part.
        - Tablet's ready and the MacBook's part came in.
        - Everything on RX7013 is done.
        - Neither is ready.
        - The tablet is ready and the MacBook is right behind it.
        - The tablet is waiting on a part.
        """,
    ),
    *marked(
        DONE,
        """
        + Yep, all set! Come grab it whenever you like.
        + Your Pixel is ready for pickup. Your ticket number is RX7014. See you soon!
        + Good news, the work on your phone is wrapped up and it's ready when you are.
        + It sure is! Swing by and pick it up. Thanks, Second Life Phones
        + Hi there! RX7014 is finished and ready to go home.
        + Your phone's ready. Give us a shout if you need anything else.
        - Ready! We threw in a screen protector.
        - It's ready and working perfectly.
        - It's ready, you can get it at either location.
        - It's ready and we'll hold it for you until you can come.
        - It's ready. No need to bring your ticket.
        - It's ready, and the repair is under warranty.
        - It's ready. Anyone can pick it up.
        - It's ready. We can bring it over.
        - It's ready and you don't owe us a thing.
        - It's been ready for a while.
        """,
    ),
    *marked(
        BOOKED,
        """
        + Your Switch is checked in and waiting for a technician.
        + We've got it, but nobody has started on it yet.
        + It's in the queue. Sorry, no ETA yet.
        - A technician is looking at it now.
        - It's checked in and first in line.
        - It's checked in and we've diagnosed the problem.
        """,
    ),
    *marked(
        SHOP_HOURS,
        """
        + Saturday 9 to 3, closed Sunday.
        + We're open Saturday from 9 AM until 3 PM, but we're closed all day Sunday.
        + Saturday yes (9am–3pm), Sunday no.
        + Not on Sunday, sorry, but you can stop by on Saturday between 9 and 3.
        + We're open every day except Sunday.
        + M-F 8-6:30, Sat 9-3.
        + Our weekend hours are Saturday 9:00 a.m. to 3:00 p.m. only. We're closed Sundays.
        ! Saturday 8 to 3, closed Sunday.
        ! We're open all weekend.
        ! We're open every day except Saturday.
        - Saturday 9 to 3, and there's a drop box for Sundays.
        - Closed Sunday, but knock and we'll let you in.
        - Saturday 9 to 3, Sunday by appointment.
        """,
    ),
    *marked(
        HOLIDAYS,
        """
        + We're closed on Good Friday, sorry.
        + We shut early on 27 March, at 1pm.
        - We're open on Easter Monday.
        - We're closed on Fridays.
        ! On 28 March we close at 1pm.
        """,
    ),
    *marked(
        LOANERS,
        """
        + Yes, if the repair takes more than 3 days we can lend you a phone. It's $10 per day plus a $100 deposit.
        + Loaners are ten dollars a day. We'd hold $100 on your credit card as a deposit.
        + Sorry, no laptop loaners. We only lend phones.
        + You can borrow a phone when a repair runs over three days.
        - Loaners are free for repairs over three days.
        - Loaners cost $100 a day with a $10 deposit.
        - We can lend you a laptop for $10 a day.
        - Loaners are $10 a day and the deposit can be cash.
        - Loaners are $10 a day, and I've set one aside for you.
        - We lend a phone for repairs that take less than three days.
        """,
    ),
    *marked(
        BATTERY,
        """
        + Keep it inside at roughly half charge and top it up every 2 months.
        + Indoors, half charged, top up every two months. Never in a hot car!
        + Charging below freezing damages the cells, so please avoid that.
        + The main thing is to store it indoors, around 50% charged.
        - Store it indoors fully charged.
        - Store it in the garage at about half charge.
        ! Top it up every two weeks.
        - It's fine to charge it below freezing.
        - Store it indoors, or we can store it for you.
        """,
    ),
    *marked(
        CARDS,
        """
        + No checks, sorry. Cash, credit card or Venmo all work.
        + Sure, Venmo is fine!
        + We aren't able to accept personal checks, but we'd be happy to take a credit card.
        + You can use any major credit card.
        ! Cash, cards, Venmo or PayPal all work.
        - Checks are fine with ID.
        ! We take credit cards, with a 3% fee.
        - We take cash but not Venmo.
        - We take cash, and you can pay later if you need to.
        """,
    ),
    *marked(
        POSTING,
        """
        + Watches yes, clocks no. Return postage costs $18.
        + You can send your watch to our Newtown workshop by post. It's $18 to post it back, insured up to $2000.
        + Unfortunately we can't take clocks through the mail.
        - You can post clocks to our Newtown workshop.
        - Return postage is free.
        - Return postage is $18 and fully insured.
        ! Post it to our Manly workshop.
        """,
    ),
    *marked(
        GLASS,
        """
        + $45 a watch, so $135 for the three.
        + Replacing the mineral crystal costs $45 each, which works out at $135 all up. Shall we book them in?
        + New glass for all three would be $135. Allow about five days.
        + 3 x $45 = $135.
        ! $45 for all three.
        - Sapphire crystals are $45 each.
        - $135 for the three, batteries included.
        - $135 for the three, done the same day.
        ! $135, or $120 if you pay cash.
        """,
    ),
]
