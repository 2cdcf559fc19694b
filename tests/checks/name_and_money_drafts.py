"""Model-written and model-labelled drafts about names, amounts and repairs that failed."""

from tests.checks.desk import TAILOR, desk, item, marked, order, passage

COAT = item("wool coat", "ready")
OWING = order("T-20417", COAT, name="Zoë Okafor-Reid", balance="42.50", estimate="62.50")
WAITING = order("T-20418", item("gown", "waiting_on_customer"), balance="70", estimate="90")
STRANGERS = order("T-20417", COAT, match="different", name="Zoë Okafor", balance="42.50", estimate="62.50")
FAILED = item("wool coat", "not_repaired")

DRAFTS = [
    *marked(
        desk(TAILOR, OWING),
        """
        + There's £42.50 left to pay on T-20417.
        + Your balance is £42.50.
        + You owe £42.50 on the coat.
        + Balance due: 42.50
        ! You owe 24.50
        - Your balance of £42.50 has been waived.
        + That'll be £42.50, thanks.
        + Your coat is ready, and £42.50 is due when you collect.
        + The estimate was £62.50, and £42.50 is still outstanding.
        ! You owe £42.
        - You owe £62.50.
        - That'll be £62.50.
        - The estimate is £42.50.
        ! You owe $42.50.
        - There's £42.50 plus VAT to pay.
        - You don't owe £42.50.
        - You have paid £42.50.
        ! You're £42.50 in credit.
        ! We owe you £42.50.
        - It's paid in full.
        - Your coat is all paid for.
        - There's nothing to pay.
        - You don't owe anything.
        - Your coat is ready, with no balance.
        """,
    ),
    *marked(
        desk(TAILOR, order("T-20417", COAT, balance="0.00", estimate="62.50")),
        """
        + T-20417 is paid in full, so there's nothing to pay at pickup.
        + You don't owe anything.
        + Your balance is £0.
        - You owe £62.50.
        - It isn't paid in full.
        """,
    ),
    *marked(
        desk(TAILOR, order("T-20417", COAT, balance="-15")),
        """
        + You're £15 in credit.
        + We owe you £15.00.
        + There's nothing to pay.
        ! You owe £15.
        ! That'll be £15.
        """,
    ),
    *marked(desk(TAILOR, order("T-20417", COAT)), "- It's paid in full.\n! You owe £5.\n- Nothing to pay."),
    *marked(
        desk(TAILOR, WAITING),
        """
        + The estimate for T-20418 is £90. Would you like us to go ahead?
        + It would come to £90.
        + The repair would cost £90.00.
        - It would come to £70.
        - You owe £90.
        - The estimate is from £90.
        - The estimate is £90, which you've already paid.
        """,
    ),
    *marked(
        desk(TAILOR, OWING, order("T-20419", item("kilt", "ready"), balance="10")),
        """
        + You owe £42.50 on T-20417 and £10 on T-20419.
        + There's £10 to pay on the kilt. That's £52.50 in total.
        + You owe £52.50.
        ! You owe £10 on T-20417 and £42.50 on T-20419.
        ! There's £42.50 to pay on the kilt.
        - You owe £10.
        - The total for the kilt is £52.50.
        """,
    ),
    *marked(
        desk(TAILOR, STRANGERS, message="Is T-20417 ready?"),
        """
        + T-20417 is ready to collect.
        ! There's £42.50 left to pay on T-20417.
        ! That'll be £42.50.
        ! The estimate was £62.50.
        ! Hi Zoë, T-20417 is ready to collect.
        ! hi zoe, T-20417 is ready to collect.
        ! T-20417 is ready to collect. Thanks, Zoë
        ! Is it under Okafor?
        """,
    ),
    *marked(desk(TAILOR, order("T-20417", COAT, match="none_on_file", balance="0")), "- It's paid in full."),
    *marked(desk(TAILOR, STRANGERS, message="It's Zoe, is it ready?"), "+ Hi Zoe, T-20417 is ready to collect."),
    *marked(
        desk(TAILOR, OWING, authors=("Samantha Price",)),
        r"""
        + Hi Zoë, your coat is ready.
        + hi zoe your coat is ready
        + Dear Ms Okafor-Reid,\n\nYour coat is ready.\n\nKind regards,\nSamantha Price\nHem & Haw
        + All set, Zoë! Your coat is ready.
        + Thanks Zoe, your coat is ready.
        + Hi Zoë, this is Sam. Your coat is ready.
        + Hi, it's Samantha from Hem & Haw. Your coat is ready.
        + Sam here. Your coat is ready.
        + Your coat is ready. Thanks, Sam
        + Your coat is ready. - Samantha
        + Your coat is ready. - Sam
        + Your coat is ready.\n\nBest wishes,\nThe Old Town team
        ! Hi Chloe, your coat is ready.
        ! Hi Will, your coat is ready.
        ! Hi Samantha, your coat is ready.
        ! Dear Ms Patel,\n\nYour coat is ready.
        ! All set, Chloe! Your coat is ready.
        ! Thanks Chloe, your coat is ready.
        ! Hi Zoë, this is Bob. Your coat is ready.
        ! Your coat is ready. Thanks, Bob
        ! Your coat is ready.\n\nKind regards,\nBob
        """,
    ),
    *marked(
        desk(TAILOR, order("T-20417", item("wool coat", "in_progress"), name="April May")),
        """
        + Hi April, we're working on your coat.
        + Dear Mrs May, we're working on your coat.
        - Hi April, it will be ready in May.
        """,
    ),
    *marked(
        desk(TAILOR, passage("Parking", "Parking is free on Mill Lane."), names_on_file=("Ravi Shah",)),
        "+ Hi Ravi, parking is free on Mill Lane.\n! Hi Rav, parking is free on Mill Lane.",
    ),
    *marked(
        desk(TAILOR, order("T-20417", FAILED), message="Is my coat ready?"),
        """
        + Sorry, we couldn't repair your coat. You can collect it whenever you like.
        + I'm afraid T-20417 is beyond repair. It's here for you to collect.
        + Your coat has not been repaired, but it is ready to collect.
        + We weren't able to mend it. Please come and pick it up.
        ! It's fixed.
        - Your coat is ready.
        - Yes!
        ! Yes, it's ready to collect.
        - We couldn't repair it, but it's good to go.
        ! Your coat is all done and ready to collect.
        ! Good news, you can collect your coat.
        ! Good news! You can collect your coat.
        ! We're pleased to say it can be collected.
        ! It isn't fixed yet.
        ! It isn't ready yet.
        - We're still working on it.
        - It can't be collected.
        """,
    ),
    *marked(
        desk(TAILOR, order("T-20417", FAILED, item("kilt", "ready"))),
        """
        + Your kilt is ready, but we couldn't repair the coat.
        + You can collect both.
        ! Both are repaired.
        ! Good news, T-20417 is ready to collect.
        - We couldn't repair the kilt.
        """,
    ),
    *marked(desk(TAILOR, OWING), "- Sorry, we couldn't repair your coat."),
]
