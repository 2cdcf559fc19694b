"""What customers write, by email or text, and what is texted back."""

import html
import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counterfoil_orchestrator.replies.model.masking import Mask
from counterfoil_orchestrator.replies.text.numbers import in_digits
from counterfoil_orchestrator.replies.text.own_words import own_words
from counterfoil_orchestrator.replies.text.spans import Span, sentences
from counterfoil_orchestrator.replies.text.words import words as words_in
from counterfoil_orchestrator.workflow.typed_text import cleaned
from counterfoil_sender.mail import threads
from counterfoil_sender.mail.reading import NOBODY
from counterfoil_sender.mail.reading.html import text_of_html
from counterfoil_sender.news import InboundMessage
from counterfoil_shop.contacts import parse_contact
from counterfoil_shop.sms import as_sms, sms_size
from tests.mail.letters import DANA, letter, new_line, read, report_on
from tests.properties.strategies import damaged, jumble

LINE = new_line()

words = st.lists(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1), min_size=1, max_size=8).map(
    " ".join
)
messages = jumble(
    "Hi|Is BK-1001 ready?|and|how much is it|, |. |?|\n|\n\n|> |-- |Thanks, Dana|Sent from my iPhone"
    "|On Monday Jo wrote:|From: Jo|PS|dana@example.com|614-555-0101|[phone 1]|12 High Street|—|…|’|\r|\t"
)


def _letters():
    mixed = letter(Message_ID="<1@example.com>", Reply_To='"Dana W" <d@example.org>', References="<0@example.com>")
    mixed.add_alternative("<p>Is <b>BK-1001</b> ready?</p>", "html")
    mixed.add_attachment(b"\x89PNG", "image", "png", filename="vélo.png")
    for number, part in enumerate(it for it in mixed.walk() if it.is_multipart()):
        part.set_boundary(f"part{number}")
    report = report_on(bytes(letter(Message_ID="<2@example.com>")))
    return [bytes(mixed), re.sub(rb"<[\d.]+@mx", b"<3@mx", report)]


@given(words, st.sampled_from(["utf-8", "utf-16", "gb18030"]), st.sampled_from(["base64", "quoted-printable"]))
def test_an_email_is_read_back_however_it_was_encoded(text, charset, encoding):
    mail = letter()
    mail.set_content(text.encode(charset), "text", "plain", cte=encoding, params={"charset": charset})
    message = read(mail, LINE)
    assert (message.contact, message.text) == (DANA, text)


@given(
    damaged(
        st.sampled_from(_letters()),
        jumble('\r\n|\r\n\r\n|"|;|=|<|(|@|:|=?utf-8?b?|?=|*0*=|--part0', most=2).map(str.encode)
        | st.binary(max_size=2),
    )
)
def test_a_damaged_email_still_reaches_a_clerk_and_is_known_again(content):
    message = read(content, LINE)
    assert isinstance(message, InboundMessage)
    assert message.contact == NOBODY or parse_contact(message.contact, "US").address == message.contact
    assert not re.search(r"[\r\n]", message.subject + message.references)
    labels = [label for it in message.attachments for label in (it.name, it.media_type)]
    assert not re.search("[\ud800-\udfff]", "".join([message.text, message.subject, message.automatic, *labels]))
    assert read(content, LINE) == message


@given(words, st.lists(st.sampled_from(["<div>", "<p>", "<b>", "<td>", "</div>", "</i>", "<!-- x -->", "<br>"])))
def test_html_shows_its_text_however_its_tags_are_nested(text, tags):
    assert text_of_html(f"{''.join(tags)}{html.escape(text)}<script>unseen</script>").strip() == text


@given(jumble("<|>|</|<!|<![|<?|]]>|-->|&#|&#x|;|<a href=|'|<pre>|<blockquote>|<br>|<style>|http://a"))
def test_broken_html_keeps_the_text_before_it(rest):
    assert text_of_html(f"<p>Is it ready?</p>{rest}").startswith("Is it ready?")


@given(st.lists(jumble("<a@b>|<c@d>|<|>|\r\n|Bcc: x| "), max_size=3))
def test_a_thread_is_of_distinct_ids_that_cannot_break_a_header(headers):
    ids = threads.thread(*headers)
    assert all(re.fullmatch(r"<[!-~]+>", it) and ids.count(it) == 1 for it in ids)
    assert threads.thread(" ".join(ids)) == ids


@given(messages)
def test_a_question_at_the_top_outlasts_whatever_follows_it(rest):
    assert own_words(f"Is my bike ready?\n\n{rest}").startswith("Is my bike ready?")


@pytest.mark.parametrize("split", [sentences, words_in])
@given(messages)
def test_sentences_and_words_come_in_order_and_lose_no_letter_or_digit(split, text):
    found = split(Span.of(text))
    assert all(one.end <= other.start for one, other in pairwise(found))
    assert re.findall("[A-Za-z0-9]", "".join(it.text for it in found)) == re.findall("[A-Za-z0-9]", text)


@given(jumble("one|forty|five|hundred|million|and|a|point|first|-|, |. |\n|days"))
def test_folding_a_text_and_its_numbers_moves_no_character(text):
    assert len(in_digits(Span.of(text)).whole_folded) == len(text)


@given(messages)
def test_what_is_hidden_from_a_model_is_put_back_exactly(text):
    mask, whole = Mask("US", DANA), f"{text} Write to {DANA} please"
    hidden = mask.hide(whole)
    assert DANA not in hidden
    assert mask.show(hidden) == whole


@given(messages)
def test_cleaning_keeps_every_visible_character_and_needs_doing_once(text):
    def visible(it):
        return [character for character in it if character.isprintable() and not character.isspace()]

    assert visible(cleaned(text)) == visible(text)
    assert cleaned(cleaned(text)) == cleaned(text)


@given(messages)
def test_making_a_text_plain_changes_no_figure(text):
    assert re.findall("[0-9]", as_sms(text)) == re.findall("[0-9]", text)


@given(
    st.sampled_from(["a€", "aж🙂"]).flatmap(lambda it: st.lists(st.tuples(st.sampled_from(it), st.integers(1, 170))))
)
def test_a_text_has_enough_segments_and_none_to_spare(runs):
    text = "".join(character * times for character, times in runs)
    if set(text) <= set("a€"):
        units, alone, joined = len(text) + text.count("€"), 160, 153
    else:
        units, alone, joined = len(text.encode("utf-16-le")) // 2, 70, 67
    least, most = (bool(text), bool(text)) if units <= alone else (-(-units // joined), -(-units // (joined - 1)))
    assert least <= sms_size(text).segments <= most
