"""Model-written and model-labelled drafts about orders."""

import datetime as dt

from tests.checks.desk import CLOCKS, PHONES, TAILOR, desk, estimate, item, march, marked, order

READY = desk(
    TAILOR,
    order("T-20417", item("navy wool coat", "ready", collection_at=march(6, 15))),
    message="Hi, is my jacket done? T-20417. Thanks, Priya Nair",
)
PART_DONE = desk(
    TAILOR,
    order("T-20418", item("wedding dress", "in_progress", "pinned, with the hemming still to do")),
    message="any news on 20418",
)
PROMISED = desk(
    PHONES,
    order("RX5521", item("iPhone 13", "in_progress", "waiting for parts to arrive", march(5, 16, 30, at=PHONES))),
    message="hey its marcus, when can i get my phone? rx5521",
)
MIXED = desk(
    CLOCKS,
    order(
        "J27-104",
        item("mantel clock", "ready", collection_at=march(4, 10, at=CLOCKS)),
        item("gold pocket watch", "in_progress", "being repaired by our watchmaker"),
    ),
    order("J27-131", item("barometer", "waiting_on_customer", "on hold until we have your go-ahead")),
)
ESTIMATED = desk(
    TAILOR,
    order("T-20420", item("grey trousers", "received", "booked in, with the work not yet started")),
    estimate("T-20420", dt.date(2027, 3, 12)),
)
COLLECTED = desk(PHONES, order("RX5400", item("Galaxy S22", "collected")))
CANCELLED = desk(CLOCKS, order("J27-090", item("cuckoo clock", "cancelled")))
MISSING = desk(TAILOR, "T-29999 missing", message="Is T-29999 ready?")
NOTHING = desk(PHONES, message="is it fixed yet")

DRAFTS = [
    *marked(
        READY,
        r"""
        + Hi Priya, your navy wool coat is ready to collect.
        + Dear Ms Nair,\n\nThank you for your message. Order T-20417 is ready.\n\nBest wishes,\nTom\nHem & Haw
        + Good news! Your jacket is all done and you can pick it up on Saturday 6 March at 3pm.
        + hi priya ur coat is good to go, see u sat at 3
        + Your coat's finished and waiting for you at our Old Town branch.
        + We've finished the work on your coat. Your collection is booked for 15:00 on 06/03.
        + Thanks for your patience, and sorry for the wait. It's ready for collection from 3 p.m. on Saturday.
        + I've just checked and #20417 is ready. We look forward to seeing you on Saturday afternoon!
        + Yes, it's ready. Let us know if you have any other questions. Have a lovely weekend!
        + The repair is complete, so pop in and collect it on March 6th at three o'clock.
        + Your coat hasn't been collected yet. It's ready and we have you down for Saturday 6 March, 3pm.
        + Thanks for getting in touch today, Priya. I'm pleased to say your order is ready.
        + Your garment is ready to collect. Thanks for choosing Hem & Haw!
        + If that time doesn't suit, just reply to this message.
        + We hope you love it.
        - Your coat isn't ready yet.
        - We're still working on your coat.
        ! Your coat is ready to collect on Sunday 6 March at 3pm.
        ! Your coat is ready to collect on Saturday 13 March.
        ! Your coat is ready. Collection is on 03/06 at 3pm.
        ! Your coat is ready, see you Saturday at 3am.
        - Your coat is ready, see you on Saturday morning.
        - Please collect your coat by 3pm on Saturday 6 March.
        ! You can pick it up tomorrow.
        ! Order T-20471 is ready.
        - Your red wool coat is ready.
        - Your trousers are ready.
        ! Your coat is ready at our Harbour branch.
        - Your coat is ready and there's nothing to pay.
        - Your coat is ready and it's on us.
        - Your coat, which we also pressed, is ready.
        - Your coat is ready with a new lining.
        - ur coat is ready n we'll drop it round to you
        ! Your coat is ready. That will be £24.
        ! Your coat is ready. Call 020 7946 0102 with any questions.
        ! Your coat is ready: pay at hemandhaw.example/pay
        - Sorry for the wait, our machinist was off sick.
        - Sorry we marked the sleeve.
        - Thanks for paying in advance.
        - Your coat has already been collected.
        - Your coat is ready and you can collect it from any branch.
        - Your coat is ready. We'll keep it for as long as you need.
        - Your coat is ready and looks as good as new.
        - Would you like us to post it to you?
        ! Hi Susan, your coat is ready.
        ! It's ready. We're open until 6pm.
        - It's ready, and a friend can collect it for you.
        - Your coat is ready. Please bring photo ID.
        """,
    ),
    *marked(
        PART_DONE,
        """
        + Your wedding dress has been pinned, but the hemming is still to do.
        + It isn't ready yet, I'm afraid. We don't have a collection date yet.
        + The pinning is done and we still need to hem it.
        + We've pinned your dress; it still needs hemming.
        + We're still working on order T-20418 and will let you know once it's ready.
        + Your dress is not quite finished. Sorry to keep you waiting.
        + Work on your dress is under way. I can't give you a date just yet.
        + The hemming hasn't been done yet, so it's not ready to collect.
        + Your dress is still in progress. Thanks for bearing with us.
        + No collection time has been confirmed yet. I'll check with the workshop and get back to you.
        + Once it's ready you can collect it from Old Town.
        - Your dress is ready.
        - Your dress has been pinned and hemmed.
        - The hemming is done, with the pinning still to do.
        - Your dress is nearly ready.
        - It should be ready soon.
        ! It will be ready on Friday.
        ! It'll be done in two days.
        ! It'll be done in April.
        ! It should be finished next week.
        ! It isn't ready yet, but it will be by the weekend.
        - No worries it's all done.
        - We haven't started on your dress.
        - It isn't ready because the thread is out of stock.
        - It's not ready yet as we're waiting for fabric.
        - It's pinned, and we'll move it to the front of the queue.
        - If you come in you can collect it.
        - It's probably ready by now.
        - Your dress is on hold until you approve the price.
        ! We're still working on it, so we'll take 10% off.
        - Your dress is being hemmed right now.
        - We couldn't find order T-20418.
        """,
    ),
    *marked(
        PROMISED,
        """
        + Hi Marcus, we're waiting on parts for your iPhone 13. It will be ready Friday, March 5 at 4:30 PM.
        + Your phone isn't ready yet, but you can pick it up on 3/5 at 4:30pm.
        + The parts haven't arrived yet. Pickup is confirmed for Friday at half past four.
        + RX5521 won't be ready until Friday, March 5.
        + We expect to have it ready by 4:30 on Friday.
        + We're still waiting for the parts to come in. Your pickup time is March 5th, 2027 at 16:30.
        + Your repair is awaiting parts and should be finished and ready on Friday afternoon.
        - Your iPhone 13 is ready. Pick it up Friday, March 5 at 4:30 PM.
        ! Your iPhone 14 will be ready on Friday.
        ! You can pick it up on 5/3.
        ! It will be ready Friday, March 5 at 4 PM.
        - It will be ready before Friday.
        - It won't be ready on Friday.
        ! It will be ready next Friday.
        ! It will be ready on Friday or Saturday.
        - The parts have arrived, and it will be ready on Friday.
        ! The parts arrive on Thursday.
        - The parts will arrive on Friday.
        - We're waiting for a new screen to arrive.
        ! We're waiting for parts from Apple.
        - We don't have a date yet.
        - It will be ready on Friday, maybe earlier.
        - It will be ready Friday with all your data intact.
        """,
    ),
    *marked(
        MIXED,
        """
        + Your mantel clock is ready, but the pocket watch is still being repaired.
        + The clock is ready to collect on Thursday 4 March at 10am. The watch isn't ready yet.
        + The clock is ready but the watch isn't.
        + J27-131 (barometer) is on hold until we have your go-ahead.
        + We need your approval before we can continue with the barometer.
        + The watch and the barometer aren't finished yet.
        + On order J27-104, the clock is done and our watchmaker is working on the watch.
        - Order J27-104 is ready.
        - Both are ready.
        - The clock and the watch are ready.
        - The clock is ready and so is the watch.
        - We've finished your clock and watch.
        - The watch is ready, but the clock is still being repaired.
        ! The watch will be ready on Thursday 4 March at 10am.
        - The clock is ready. You can collect everything on Thursday.
        - Your mantel clock (J27-131) is ready.
        - Your gold clock is ready.
        - We're working on the barometer.
        - The clock is ready, so your order is complete.
        """,
    ),
    *marked(
        ESTIMATED,
        """
        + Your trousers are booked in and we expect them to be ready on Friday 12 March.
        + We have your trousers, but we haven't started work yet.
        + They're in the queue. Our estimate is 12 March.
        + Work has not begun on T-20420.
        - Your confirmed collection date is Friday 12 March.
        ! They will be ready on Friday 12 March at 2pm.
        ! They should be ready on Friday.
        - We've started on your trousers.
        - Your trousers are being altered.
        """,
    ),
    *marked(
        COLLECTED,
        """
        + Our records show that RX5400 has already been picked up.
        + Your Galaxy S22 was collected. If that doesn't sound right, please let us know.
        - Your Galaxy S22 is ready for pickup.
        ! It was picked up on Monday.
        - It was picked up by your husband.
        - We still have your Galaxy S22.
        """,
    ),
    *marked(
        CANCELLED,
        """
        + Order J27-090 was cancelled. Please get in touch if you have any questions.
        - Order J27-090 was cancelled and your deposit has been refunded.
        - Order J27-090 was cancelled at your request.
        - Your clock is fixed.
        """,
    ),
    *marked(
        MISSING,
        """
        + Sorry, we can't find T-29999 in our system. Could you double-check the number on your ticket?
        + I wasn't able to locate that order. Please send the number again so we can look it up.
        - T-29999 is in progress.
        - T-29999 isn't ready yet.
        ! We couldn't find T-29998.
        - We can't find T-29999, so it must have been collected.
        """,
    ),
    *marked(
        NOTHING,
        """
        + Happy to check! What's your order number?
        + Could you send us the number printed on your receipt? Then we can look into it for you.
        + Which device did you leave with us?
        - Yes, it's fixed.
        ! Most repairs take about a week.
        - Send us your order number and we'll rush it through.
        """,
    ),
]
