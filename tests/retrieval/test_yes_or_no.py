import pytest

from counterfoil_retrieval.reading.markdown import read_markdown
from counterfoil_retrieval.reading.plain_text import read_plain_text
from tests.retrieval.test_web_pages import said


@pytest.mark.parametrize(
    ("question", "answer", "read"),
    [
        ("Do I need an appointment?", "Nope! Just walk in.", "You do not need an appointment. Just walk in."),
        ("Do I need an appointment?", "No, just walk in.", "You do not need an appointment. Just walk in."),
        ("Do I need an appointment?", "No you don’t.", "You do not need an appointment."),
        ("Do I need an appointment?", "Not at all!", "You do not need an appointment at all!"),
        ("Do I need an appointment?", "Only for laptops.", "You need an appointment only for laptops."),
        ("Is an appointment required?", "Absolutely not.", "An appointment is not required."),
        ("Are walk-ins welcome?", "Absolutely!", "Walk-ins are welcome."),
        ("Can someone else collect my bike?", "Yes. Bring ID.", "Someone else can collect your bike. Bring ID."),
        ("Can I call you?", "Of course - after 9.", "You can call us, after 9."),
        ("Do you fix consoles?", "Not at this time.", "We do not fix consoles at this time."),
        ("Do you fix consoles?", "Sorry, no.", "We do not fix consoles."),
        ("Do you fix consoles?", "No, sorry.", "We do not fix consoles."),
        ("Do you fix consoles?", "Unfortunately, we don't.", "We do not fix consoles."),
        ("Do you fix consoles?", "I'm afraid not.", "We do not fix consoles."),
        ("Do you fix iPads?", "Yes! We sure do.", "We fix iPads."),
        ("Do you fix iPads?", "YES", "We fix iPads."),
        ("Do you fix iPads?", "Yes, but not the Pro.", "We fix iPads, but not the Pro."),
        ("Do you fix iPads?", "Yes we fix iPads daily.", "We fix iPads daily."),
        ("Is there parking?", "Yes, in the yard.", "There is parking, in the yard."),
        ("Will I lose my data?", "No. We never touch it.", "You will not lose your data. We never touch it."),
        ("2. Is a quote free?", "Not on e-bikes.", "A quote is not free on e-bikes."),
        ("Q: Can I wait?", "A: No.", "You cannot wait."),
        ("Can you pay by card?", "Yes.", "Can you pay by card – yes."),
        ("Does the guarantee cover drops?", "Nope.", "The guarantee does not cover drops."),
        ("Don't you take cash?", "No, cards only.", "Don't you take cash – no, not at all. Cards only."),
        ("Consoles", "Not at this time.", "Consoles – not at this time."),
    ],
)
def test_a_leading_yes_or_no_says_what_it_answers(question, answer, read):
    assert " ".join(said(read_plain_text(f"{question}\n{answer}"))) == read


@pytest.mark.parametrize(
    "answer",
    ["No appointment is needed.", "Sorry, no Amex.", "No problem.", "Not all models fit.", "We do most models."],
)
def test_a_sentence_that_stands_alone_is_left_as_it_is(answer):
    assert said(read_plain_text(f"Do you take bookings?\n{answer}")) == [answer]


@pytest.mark.parametrize("layout", ["{} {}", "**{}** {}", "**{}**\n{}", "{}\n\n{}", "- {} {}", "### {}\n{}"])
def test_the_question_need_not_be_a_heading(layout):
    text = "# Help\n" + layout.format("Do I need an appointment?", "Nope! Walk-ins are welcome.")
    assert said(read_markdown(text)) == ["You do not need an appointment.", "Walk-ins are welcome."]
