import pytest

from counterfoil_orchestrator.replies.text.own_words import is_read_whole, own_words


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


@pytest.mark.parametrize("mark", ["> ", ""])
@pytest.mark.parametrize(
    "introduction",
    [
        "On Tuesday, 5 January 2027, 09:12:44 GMT, Spoke & Chain <desk@shop.example>\nwrote:",
        "On 1/5/27 9:12 AM, Desk wrote:",
        "On Tue 5 Jan, Desk wrote:",
        "On 5 Jan 2027, at 09:12, Fix It! wrote:",
        "On Tue, 5 Jan 2027 at 09:12, Fix It! Repairs <\ndesk@shop.example> wrote:",
        ">>> Desk <desk@shop.example> 05/01/2027 09:12 >>>",
        "On Tue, Jan 5, 2027 at 9:12 AM, Desk <desk@shop.example\n> wrote:",
        "Spoke & Chain <\ndesk@shop.example> wrote:",
        "Spoke & Chain <desk@shop.example> wrote:",
        "---- On Tue, 05 Jan 2027 09:12:00 +0000 Desk <desk@shop.example> wrote ----",
        "2027-01-05 9:12 GMT+01:00 Desk <desk@shop.example>:",
        "Am Di., 5. Jan. 2027 um 09:12 Uhr schrieb Spoke & Chain <\ndesk@shop.example>:",
        "Desk <desk@shop.example> schrieb am Di., 5. Jan. 2027, 09:12:",
        "Le mar. 5 janv. 2027 à 09:12, Desk <desk@shop.example> a\nécrit :",
        "El 5 ene 2027, a las 9:12, Desk escribió:",
        "Em ter., 5 de jan. de 2027 às 09:12, Desk <desk@shop.example>\nescreveu:",
        "Il giorno mar 5 gen 2027 alle ore 09:12 Desk <desk@shop.example> ha\nscritto:",
        "Op 5 jan. 2027 om 09:12 heeft Desk <desk@shop.example> het\nvolgende geschreven:",
        "Den 5 jan. 2027 kl. 09:12 skrev Desk <desk@shop.example>:",
        "W dniu 5.01.2027 o 09:12, Desk pisze:",
        "wt., 5 sty 2027 o 09:12 Desk <desk@shop.example> napisał(a):",
        "вт, 5 янв. 2027 г. в 09:12, Desk <desk@shop.example>:",
        "Vào Th 3, 5 thg 1, 2027 lúc 09:12 Desk <desk@shop.example> đã viết:",
        "2027年1月5日(火) 9:12 Desk <desk@shop.example>:",
        "Desk <desk@shop.example> 于2027年1月5日周二 09:12写道：",
        "2027년 1월 5일 (화) 오전 9:12, Desk <desk@shop.example>님이 작성:",
        "-----Ursprüngliche Nachricht-----\nVon: Desk",
        "-------- Message d'origine --------",
        "Von: Desk <desk@shop.example>\nGesendet: Dienstag, 5. Januar 2027 09:12\nAn: Ada",
        "*De :* Desk\n\n*Envoyé :* mardi 5 janvier 2027\n\n*Objet :* 20417",
        "Date: Tue, 5 Jan 2027 09:12\nSubject: 20417\nFrom: desk@shop.example\nTo: ada@example.com",
        "发件人：Desk\n发送时间：2027年1月5日",
    ],
)
def test_history_is_removed_however_its_mail_program_introduces_it(introduction, mark):
    assert own_words(f"Is it ready?\n{introduction}\n\n{mark}Shall we cancel 20417?") == "Is it ready?"


def test_every_answer_between_quotes_is_kept_even_below_a_signature():
    message = (
        "See below.\nThanks\nAda Quill\n\nAm 05.01.27 um 09:12 schrieb Desk:\n> Which colour?\nNavy\n"
        "Desk wrote:\n>> Which order?\n> We need it.\n20933\n\n-- \nAda\nExt 20417"
    )
    assert own_words(message).split() == ["See", "below.", "Navy", "20933"]


@pytest.mark.parametrize(
    "rest",
    [
        " On 5 Jan 2027, Desk <desk@shop.example> wrote: Shall we?",
        "\nDesk <desk@shop.example> schrieb am 5. Jan. 2027:\n> Shall we?",
        "\nOn Tuesday 5 January 2027 09:12:44 you wrote:\n> Shall we?",
        "\nQuoting Desk <desk@shop.example>:\n> Shall we?",
    ],
)
def test_words_that_run_into_an_attribution_are_kept(rest):
    assert own_words(f"is order 1001 ready{rest}") == "is order 1001 ready"


def test_what_links_and_pictures_leave_behind_is_removed():
    assert own_words("Is it <https://x.example/20417> ready?\n[cid:image001.png@01D20417]") == "Is it ready?"


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("Is it ready?\nThanks\nAda Quill\nRef: 20933", "Ref: 20933"),
        ("Is it ready?\nThanks, Ada Quill, ticket 20933", "ticket 20933"),
        ("Is it ready?\nRegards\nAda\n\nP.S. Navy laces", "P.S. Navy laces"),
        ("Is it ready?\nCheers\nAda\nopen sunday?", "open sunday?"),
        ("Is it ready?\nCheers, Ada - also do you sell wax", "also do you sell wax"),
        ("Is it ready?\nOn 5 Jan 2027, The Shop wrote:\n> Shall we dye it?\nYes, do.", "Yes, do."),
        ("Is it ready?\n> On 5 Jan 2027, The Shop wrote: Shall we dye 20417?\nYes, do.", "Yes, do."),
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
        "On 5 January 2027 you wrote:\nready by Friday. Is it?",
        "On 5 January 2027 I left two things:\na clock and a watch",
        "I am away\nFrom: Monday\nTo: Friday\nCan you keep it until then?",
        "My wife wrote:\nis the clock ready",
        "From: Ada <ada@example.com>\nSubject: Clock\n\nIs it ready?",
        "Name: Ada\nFrom: ada@example.com\nDate: 5 January\nMessage: Is it ready?",
    ],
)
def test_words_that_only_resemble_additions_are_kept(message):
    assert own_words(message) == message


@pytest.mark.parametrize(
    ("rest", "is_whole"),
    [
        ("", True),
        ("\n\nKind regards,\nAda Quill", True),
        ("\n\nSent from my Galaxy\n\n> It is ready.", True),
        ("\nThanks\nAda\nWheel came off after 2 days", False),
        ("\nThanks\nAda\n\nGet Outlook for iOS<https://aka.ms/o0ukef>", True),
        (" Sent with the wrong charger.", False),
        ("\nSent with the wrong charger.", False),
        (" Please check the spelling before printing.", False),
        ("\nThanks, Ada - Still Broken", False),
        ("\nRegards\nAda Quill\nDirector | Quill & Co", False),
    ],
)
def test_a_message_is_read_whole_if_its_signature_is_only_a_name(rest, is_whole):
    assert is_read_whole(f"Great.{rest}") == is_whole
