import pytest

from counterfoil_orchestrator.replies.text.own_words import own_words
from counterfoil_sender.mail.reading import MAX_TEXT, NOBODY, attachments
from tests.mail.letters import DANA, DESK, letter, read

HEAD = f"From: {DANA}\r\n".encode()


@pytest.mark.parametrize(
    ("content_type", "body", "text"),
    [
        (b"text/plain; charset=windows-1252", b"It\x92s \xa345", "It’s £45"),
        (b"text/plain; charset=ISO-2022-JP", "時計".encode("iso-2022-jp"), "時計"),
        (b"text/plain", "Größe".encode(), "Größe"),
        (b"text/plain; charset=us-ascii", "Größe".encode(), "Größe"),
        (b"text/plain; charset=no-such-thing", b"Ready?", "Ready?"),
        (b"text/plain; charset=utf-7", b"a+2AA-b", "a?b"),
        (b"multipart/mixed; boundary=missing", b"Ready?", "Ready?"),
        (b"text/plain; format=Flowed", b"Is it \r\nready?\r\n> We \r\n> wait\r\n>> a \r\n-- \r\nDana",
         "Is it ready?\n> We wait\n>> a \n-- \nDana"),
        (b"text/plain; format=flowed; delsp=yes", b"BK-10 \r\n01  \r\nready?", "BK-1001 ready?"),
    ],
)  # fmt: skip
def test_text_is_read_as_its_part_declares(content_type, body, text):
    assert read(HEAD + b"Content-Type: " + content_type + b"\r\n\r\n" + body).text == text


@pytest.mark.parametrize("written", [b"=?iso-8859-1?q?Gr=F6?=\r\n =?utf-8?b?w59l?=", "Größe".encode()])
def test_a_subject_is_decoded(written):
    assert read(HEAD + b"Subject: " + written + b"\r\n\r\n").subject == "Größe"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        (
            "<head><title>x</title><style>p{}</style></head>Is\n<b>BK</b>-1001&nbsp;ready?<!-- c -->",
            "Is BK-1001 ready?",
        ),
        ("<div>a</div><div><br></div><div>b<br>c</div><p>d</p>e", "a\n\nb\nc\nd\n\ne"),
        ("<table><tr><td>Order<td>BK-1001<tr><td>x</table>", "Order BK-1001\nx"),
        ("a<blockquote>b<blockquote>c</blockquote></blockquote>d", "a\n> b\n> > c\nd"),
        ('a<blockquote style="margin:0 0 0 40px;border:none">b</blockquote>', "a\nb"),
        ('a<hr><div id="divRplyFwdMsg">From: x</div><div>b</div>', "a\n> From: x\n> b"),
        ('a<div class="yahoo_quoted">b</div><span style="display: none">c</span><script>d</script>', "a\n> b"),
        ('<a href="https://x.example/p">photo</a><pre>a\nb</pre>', "photo <https://x.example/p>\na\nb"),
        ("<![if !supportLists]>1.<![ endif ]--> a<![foo]>", "1. a"),
        pytest.param("<font>" * 5000 + "a", "a", id="unclosed"),
    ],
)
def test_html_becomes_text_with_its_quotes_marked(html, text):
    assert read(letter(html, subtype="html")).text == text


def test_html_past_the_limit_says_that_there_is_more():
    text = read(letter(f"Ready?<!--{' ' * 1_000_000}-->More", subtype="html")).text
    assert (text[:6], "More" in text, "too long to show" in text) == ("Ready?", False, True)


def test_an_empty_plain_part_gives_way_to_the_html():
    mail = letter(" ")
    mail.add_alternative("<p>Ready?</p>", "html")
    assert read(mail).text == "Ready?"


def test_text_on_both_sides_of_a_photo_is_read_and_attached_text_is_not():
    mail = letter("Before")
    mail.add_attachment(b"\xff\xd8", "image", "jpeg", disposition="inline")
    mail.add_attachment("After", disposition="inline")
    mail.add_attachment("Cancel it", filename="..\\größe.txt")
    mail.add_attachment(letter("Refund me"))
    message = read(mail)
    assert message.text == "Before\n\nAfter"
    assert [it.name for it in message.attachments] == ["attachment.jpg", "größe.txt", "attachment.eml"]
    assert b"Refund me" in message.attachments[-1].content


def test_files_past_a_limit_are_listed_with_the_reason_and_smaller_ones_still_kept(monkeypatch):
    monkeypatch.setattr(attachments, "MAX_BYTES", 100)
    mail = letter("")
    for size in [60, 41, *[1] * 120]:
        mail.add_attachment(bytes(size), "image", "png")
    first, large, *rest = read(mail).attachments
    assert (len(first.content), large.content, large.size, "25 MB" in large.left_out) == (60, b"", 41, True)
    assert [bool(it.content) for it in rest] == [True] * 19 + [False] * 80
    assert (rest[-1].name, "20 files" in rest[19].left_out) == ("22 more", True)


def test_a_text_too_long_for_the_desk_is_attached_whole():
    text = "word " * MAX_TEXT + "end"
    message = read(letter(text))
    assert (len(message.text), message.attachments[0].content) == (MAX_TEXT, text.encode())


def test_a_mail_that_cannot_be_parsed_reaches_a_clerk_as_a_file():
    nested = b"".join(b"Content-Type: multipart/mixed; boundary=%d\r\n\r\n--%d\r\n" % (it, it) for it in range(1000))
    message = read(HEAD + nested)
    assert (message.contact, message.attachments[0].content) == (DANA, HEAD + nested)
    assert "could not be read" in message.automatic


@pytest.mark.parametrize(
    ("headers", "contact", "is_answered"),
    [
        ('From: "Whitlock, Dana" <Dana@Example.com>', DANA, True),
        (f"From: =?utf-8?q?=3Ceve=40example.com=3E=2C?= <{DANA}>", DANA, True),
        (f"From: dana@work.example <{DANA}>", DANA, True),
        (f"From: no-reply@forms.example\r\nReply-To: {DANA}", DANA, True),
        (f"From: {DESK}\r\nReply-To: {DANA}", DANA, True),
        (f"From: {DANA}\r\nReply-To: {DESK}", DANA, True),
        (f"From: {DANA}\r\nReply-To: nonsense\r\nMessage-ID: <", DANA, True),
        (f"From: {DESK}", DESK, False),
        ("From: no-reply@forms.example", "no-reply@forms.example", False),
        ("Subject: From nobody", NOBODY, False),
    ],
)
def test_the_contact_is_where_a_reply_would_be_read(headers, contact, is_answered):
    message = read(f"{headers}\r\n\r\nReady?".encode())
    assert (message.contact, not message.automatic) == (contact, is_answered)


def test_the_thread_ends_with_the_mails_own_id():
    mail = letter(References="<1@a> <2@a>", In_Reply_To="<2@a>", Message_ID="<3@a>")
    assert read(mail).references == "<1@a> <2@a> <3@a>"


def test_a_second_delivery_has_the_same_id_and_another_mail_never_has():
    def id_of(*content, route=b"", **headers):
        return read(route + bytes(letter(*content, **{"Message_ID": "<1@a>"} | headers))).provider_id

    assert id_of() == id_of(route=b"Received: by another.example\r\n")
    dated = [id_of(Message_ID=None, Date=f"{day} Mar 2026 10:00 +0000") for day in (1, 2)]
    assert len({id_of(), id_of("Other words"), id_of(sender="eve@example.com"), id_of(Message_ID="<2@a>"), *dated}) == 6


def test_answers_between_html_quotes_are_the_customers_own_words():
    html = "On 5 Jan 2027, Desk wrote:<blockquote>BK-1002?</blockquote>No, BK-1001<blockquote>Colour?</blockquote>Navy"
    assert own_words(read(letter(html, subtype="html")).text) == "No, BK-1001\nNavy"
