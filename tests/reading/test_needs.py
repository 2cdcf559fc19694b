"""From the odds for each word to a message's needs, remarks and doubts."""

import pytest

from counterfoil_orchestrator.domain.enquiry import Intent
from tests.reading.readers import read_marked, routes


def test_each_need_has_its_own_words_and_is_looked_up_with_what_was_said_around_it():
    reading = read_marked("Hi, it's Jo. [status: Is it done?] [question: Where can I park?] Thanks")
    assert [(it.route, it.text, it.stage) for it in reading.needs] == [
        ("status", "Is it done?", "classifier"),
        ("faq", "Where can I park?", "classifier"),
    ]
    assert reading.needs[1].asked == "Hi, it's Jo. Where can I park? Thanks"
    assert (reading.doubts, [it.runners_up for it in reading.needs]) == ((), [(), ()])


@pytest.mark.parametrize(
    ("message", "texts"),
    [
        ("[question: Is there parking?] [question: Do you take cards?]", ["Is there parking?", "Do you take cards?"]),
        ("[quote: How much for soles] and [quote: new heels?]", ["How much for soles", "new heels?"]),
        ("[quote: How much for a zip], [quote: a hem]", ["How much for a zip", "a hem"]),
        ("[quote: How much for soles and heels?]", ["How much for soles and heels?"]),
        ("[question: Dad is frail] and [question: slow. Any steps?]", ["Dad is frail and slow. Any steps?"]),
        ("[quote: My zip broke.] [quote: How much?]", ["My zip broke. How much?"]),
        ("[status: Is it done?] Sorry to nag. [status: Any news?]", ["Is it done? Sorry to nag. Any news?"]),
    ],
)
def test_two_things_asked_are_two_needs_but_a_description_stays_with_its_question(message, texts):
    assert [it.text.rstrip(",") for it in read_marked(message).needs] == texts


def test_a_price_may_borrow_its_item_from_another_price_or_the_subject():
    message = {"subject": "Pixel 8", "text": "[quote: How much for a screen] and [quote: <two> batteries?]"}
    screen, batteries = read_marked(message).needs
    assert (screen.borrowed, batteries.borrowed) == ("Pixel 8 two batteries?", "Pixel 8 How much for a screen")
    assert (screen.count, batteries.count) == ("", "two")


def test_only_a_need_that_leans_borrows_the_last_turn():
    ours = "A Pixel 8 screen is £90."
    leaning, alone = (read_marked(it, after=ours).needs[0] for it in ("[quote+: battery?]", "[quote: iPad battery?]"))
    assert (leaning.own_words, leaning.asked, alone.asked) == ("battery?", f"battery? || {ours}", "iPad battery?")


def test_a_customer_who_types_the_mark_that_parts_borrowed_words_loses_none_of_their_own():
    (need,) = read_marked("[quote: Pixel 8 || screen || how much?]").needs
    assert (need.own_words, need.borrowed) == ("Pixel 8 || screen || how much?", "")


@pytest.mark.parametrize(
    ("rival", "runners_up"),
    [("balance=0.02", ()), ("balance=0.4", (Intent.BALANCE,)), ("question=0.4", ())],
)
def test_a_need_is_unsure_if_it_may_be_something_that_would_be_answered_otherwise(rival, runners_up):
    (need,) = read_marked(f"[quote {rival}: How much is it?]").needs
    assert (need.route, need.runners_up) == ("quote", runners_up)


@pytest.mark.parametrize(
    ("rest", "doubt"),
    [
        ("[none complaint=0.45: The last one creaks.]", "The customer may be unhappy."),
        ("[none change=0.45: Navy would suit.]", "The customer may want something changed or booked."),
        ("[none deadline=0.45: I fly soon.]", "The customer may have a deadline."),
        ("Who won the cup final?", 'The customer also wrote "Who won the cup final?"'),
        ("[foreign: Merci bien]", "Part of the message may be a sales pitch, or in another language."),
    ],
)
def test_what_may_matter_and_was_given_no_need_is_a_doubt(rest, doubt):
    assert read_marked(f"[status: Is my steel watch done?] {rest}").doubts == (doubt,)


@pytest.mark.parametrize("intent", ["deadline", "dispute", "visit"])
def test_a_remark_stands_beside_a_need_and_alone_is_for_a_person(intent):
    beside, alone = (read_marked(f"{it} [{intent}: on Friday]") for it in ("[status: Done?]", "[thanks: Ta]"))
    assert (routes(beside), [(it.intent, it.text) for it in beside.remarks]) == (["status"], [(intent, "on Friday")])
    assert routes(alone) == ["unclear"]


@pytest.mark.parametrize("marked", ["[thanks: Thanks, it caught fire]", "[status: Done? The other one is DANGEROUS]"])
def test_a_word_for_harm_adds_a_complaint_whatever_the_reader_made_of_it(marked):
    need = read_marked(marked).needs[-1]
    assert (need.route, need.intent, need.stage) == ("complaint", Intent.HURT, "rules")


@pytest.mark.parametrize(
    ("beside", "route"), [("[question: Free today?]", "no_reply"), ("[complaint: You broke it]", "complaint")]
)
def test_a_question_within_a_sales_pitch_is_no_need_but_a_complaint_is(beside, route):
    reading = read_marked(f"[spam: We get shops to the top of every search.] {beside}")
    assert routes(reading) == [route]


@pytest.mark.parametrize("message", ["", " \n", "> only a quotation", "Hello there"])
def test_a_message_with_no_need_is_unclear(message):
    assert routes(read_marked(message)) == ["unclear"]


@pytest.mark.parametrize(
    ("chat", "found", "doubts"),
    [(0.4, ["status"], ("The customer may be unhappy.",)), (0.2, ["status", "complaint"], ())],
)
def test_a_faint_complaint_beside_a_question_about_an_order_is_put_to_the_clerk(chat, found, doubts):
    reading = read_marked(f"[status: Is it done?] [complaint spam={chat}: The last one took a while]")
    assert (routes(reading), reading.doubts) == (found, doubts)


@pytest.mark.parametrize(("also", "is_sure"), [("hours=0.2", True), ("balance=0.2", False), ("hours=0.4", False)])
def test_a_little_of_a_neighbours_intent_casts_no_doubt_on_a_need(also, is_sure):
    status, _ = read_marked(f"[status {also}: Is it done?] [hours: Are you open on Friday?]").needs
    assert bool(status.runners_up) != is_sure
