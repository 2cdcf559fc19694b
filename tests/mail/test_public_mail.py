"""Mail from mailgun/talon and sisimai/set-of-emails, read where it lies. It is not part of this repository."""

from email import message_from_bytes, policy
from pathlib import Path

import pytest

from counterfoil_orchestrator.replies.text.history import unquoted
from counterfoil_orchestrator.replies.text.own_words import own_words
from tests.mail.letters import letter, read

PUBLIC = Path(__file__).parents[3] / "shared" / "public"
DELAYS = ("rfc3464-07", "rfc3464-09")
IN_HTML = {"outlook": "Allo! Follow up MIME!"}
"""Where the HTML part says something else than the plain one."""


def files(folder):
    """Where there are none, pytest skips the test."""
    return pytest.mark.parametrize("file", sorted(PUBLIC.glob(f"{folder}/*.eml")), ids=lambda it: it.stem)


@files("email-replies")
def test_only_the_new_text_of_a_reply_is_routed_whether_it_comes_as_plain_text_or_html(file):
    message, labelled = read(file.read_bytes()), file.with_name(f"{file.stem}_reply_text")
    new_text = labelled.read_text() if labelled.exists() else "Hello"
    assert ("\n".join(unquoted(message.text)).split(), message.automatic) == (new_text.split(), "")
    assert own_words(message.text) == "Hello" != message.text
    if html := message_from_bytes(file.read_bytes(), policy=policy.default).get_body(["html"]):
        assert own_words(read(letter(html.get_content(), subtype="html")).text) == IN_HTML.get(file.stem, "Hello")


@files("email-automatic")
def test_auto_replies_bounces_delays_and_ordinary_mail_are_told_apart(file):
    why = read(file.read_bytes()).automatic
    kind = "bounce" if "bounce" in why else "delay" if "delay" in why else "automatic" if why else "ordinary"
    labels = {"rfc3464": "delay" if file.stem in DELAYS else "bounce", "rfc3834": "automatic", "is": "ordinary"}
    assert kind == labels[file.stem.split("-")[0]]
