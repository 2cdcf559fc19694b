import pytest

from counterfoil_orchestrator.replies.routing import own_words


@pytest.mark.parametrize(
    "added",
    [
        "\n\nKind regards,\nAda Quill\nDirector | Quill & Co\n20417 Harbor Blvd, Dayton OH 45402\n937-555-0142",
        "\r\n\r\n-- \r\nAda\r\nExt 20417\r\nNeed a mortgage? Call us today!",
        " Best wishes, Ada Quill, Suite 20417",
        "\n\nSent from my Galaxy",
        "\n\nThis message and its attachments are confidential. Any use is forbidden.\nCompany 20417.",
        "\n\nOn Tue, 5 Jan 2027 at 09:12, The Shop <\ndesk@shop.example> wrote:\n> Shall we cancel 20417?",
        "\n\nOn 5 Jan 2027, The Shop wrote:\nShall we cancel 20417?",
        "\n\n-----Original Message-----\nShall we cancel 20417?",
        "\n________________\nFrom: The Shop\nSent: Tuesday\n\nShall we cancel 20417?",
    ],
)
def test_what_was_added_to_the_message_is_removed(added):
    assert own_words("Is it ready?" + added) == "Is it ready?"


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("Is it ready?\nThanks\nAda Quill\nRef: 20933", "Ref: 20933"),
        ("Is it ready?\nThanks, Ada Quill, ticket 20933", "ticket 20933"),
        ("Is it ready?\nRegards\nAda\n\nP.S. Navy laces", "P.S. Navy laces"),
        ("Is it ready?\nCheers\nAda\nopen sunday?", "open sunday?"),
        ("Is it ready?\nCheers, Ada - also do you sell wax", "also do you sell wax"),
        ("Is it ready?\nOn 5 Jan 2027, The Shop wrote:\n> Shall we dye it?\nYes, do.", "Yes, do."),
    ],
)
def test_what_the_customer_wrote_further_down_is_kept(message, kept):
    assert own_words(message).replace("\n\n", "\n") == f"Is it ready?\n{kept}"


@pytest.mark.parametrize(
    "message",
    [
        "Thanks\nis it ready",
        "Do you accept any liability for lost items?",
        "The charger I sent with my phone is missing.",
        "On 5 January I left a clock. Is it ready?",
    ],
)
def test_words_that_only_resemble_additions_are_kept(message):
    assert own_words(message) == message
