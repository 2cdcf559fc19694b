"""Pages that are pasted from a shop's website."""

import pytest

from counterfoil_retrieval.reading.markdown import read_markdown
from counterfoil_retrieval.reading.pdf import read_pdf
from counterfoil_retrieval.reading.plain_text import read_plain_text
from counterfoil_retrieval.reading.word import read_word
from tests.retrieval.formats import line, pdf, word
from tests.retrieval.shop import save, started
from tests.retrieval.test_formats import sections

FAQ = "Common questions\n\nHow long does it take?\nAbout a week.\n\nWhere do I park?\nIn the yard."
MENU, FOOTER = "Home  Repairs  Pricing  FAQ  Book Now", "© 2026 Spoke & Chain | Privacy | Terms"


def said(outline):
    return [sentence for it in outline.sections for sentence in it.sentences]


@pytest.mark.parametrize(
    "top",
    [
        MENU,
        "Home Repairs Pricing FAQ Book Now",
        "Home Shop Repairs Trade-in FAQ Contact Us\nSearch Log in Cart",
        "HOME | E-BIKES | OUR STORY | CONTACT US | CART (0)",
        "Home\tTune-ups\tAbout\tContact\tWheel building",
        "Skip to content\nHome\nWheel building\nAbout Us\nContact\n",
        "Skip to main content\n\nMenu\n\n* Home\n* Services\n* Blog\n",
        "Home > Help > Common questions",
        "You are here: Home / Questions",
        f"We use cookies to improve your visit. By continuing, you agree to this.\nAccept\nDecline\n{MENU}",
        "Home\nBridal\nPrices\nContact\n0 items - £0.00\nFAQs",
        "top of page\nLog In\nHome\nShop\nAbout",
    ],
)
def test_a_page_loses_its_menu(top):
    assert read_plain_text(f"{top}\n{FAQ}") == read_plain_text(FAQ)


@pytest.mark.parametrize(
    "bottom",
    [
        FOOTER,
        "Copyright 2019-2026 Spoke & Chain, Ltd. All rights reserved.",
        "(c) 2026 Spoke & Chain · Powered by Shopify",
        "©2026 by Spoke & Chain. Proudly created with Wix.com",
        "Follow us\nFacebook\nInstagram\nX\n\nBack to top",
        "Facebook Instagram TikTok",
        "Subscribe to our newsletter\nEmail\nSubmit\n© 2026, Spoke & Chain Powered by Shopify",
        "Sign up to our newsletter\nEmail address\nSubscribe\nFollow us on Instagram",
        "Quick links\nHome\nWheel building\nContact\nPrivacy Policy\n© Spoke & Chain 2026",
        "Privacy Policy | Terms of Service",
        "This site uses cookies. Got it!",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_page_loses_its_footer(gap, bottom):
    assert read_plain_text(f"{FAQ}{gap}{bottom}") == read_plain_text(FAQ)


@pytest.mark.parametrize(
    ("footer", "kept"),
    [
        ("© 2026 Spoke & Chain | 1 Mill Lane | 0113 496 0000 | Privacy | Terms", "1 Mill Lane, 0113 496 0000."),
        ("© 2026 Spoke & Chain, 1 Mill Lane, Leeds. All rights reserved.", "1 Mill Lane, Leeds."),
        ("© 2026 Spoke & Chain - Closed on Sundays", "Closed on Sundays."),
        ("Privacy | Cash only | Mon-Fri 9am-5pm | Terms | Sitemap", "Cash only, Mon-Fri 9am-5pm."),
        ("Home | About | Privacy | hello@spoke.example", "hello@spoke.example."),
    ],
)
def test_what_a_footer_says_of_the_shop_is_kept_apart_from_the_last_answer(footer, kept):
    *_, last_answer, own = sections(read_plain_text(f"{FAQ}\n\n{footer}"))
    assert (last_answer[1], own[1]) == (["In the yard."], [kept])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Where can I message you?\nFacebook\nInstagram\nTwitter", "Twitter"),
        ("We post offers on:\n- Facebook\n- Instagram\n- TikTok", "TikTok"),
        ("Do you track me?\nOur site uses cookies.", "uses cookies"),
        ("We copy nothing that is under copyright.", "copyright"),
        ("You need (a) a ticket, (b) ID and (c) patience.", "patience"),
        ("Services | Prices | Locations\n--- | --- | ---\nPuncture | £9 | Any", "Prices: £9"),
        ("Plan\tHome\tBusiness\nCall-out\t£20\t£30", "Home: £20"),
        ("Home visits\nWe come to you.", "We come to you"),
    ],
)
def test_the_shops_own_words_are_not_taken_for_a_menu(text, words):
    assert words in " ".join(said(read_plain_text(text)))


@pytest.mark.parametrize(
    ("read", "content"),
    [
        (read_markdown, f"- [Home](/)\n- [Shop](/shop)\n- [Blog](/b)\n\n# FAQ\n**Where?**\nIn the yard.\n\n{FOOTER}"),
        (read_word, word(MENU, "Where?", "In the yard.", FOOTER)),
        (
            read_pdf,
            pdf([line("Home | Shop | Blog"), line("Where?", gap=9), line("In the yard.", gap=9), line(FOOTER, gap=9)]),
        ),
    ],
    ids=["markdown", "word", "pdf"],
)
def test_so_does_a_page_in_any_other_format(read, content):
    ((headings, sentences),) = sections(read(content))
    assert (headings[-1], sentences) == ("Where?", ["In the yard."])


@pytest.mark.parametrize("above", ["Wishlist (2)\nHelp desk", "GBP £ / EUR €", "Mon-Fri 9am-5pm", "We mend bikes."])
@pytest.mark.parametrize("question", ["Q: Do I need to book?", "Do I need to book?"])
@pytest.mark.parametrize("read", [read_plain_text, read_markdown, lambda it: read_word(word(it))])
def test_what_stands_above_a_question_is_no_part_of_its_answer(read, question, above):
    outline = read(f"{above}\n{question}\nNo, just come in whenever the shop is open and we will see to you.")
    headings, answer = sections(outline)[-1]
    assert (headings[-1:], answer[0]) == ((question,), "You do not need to book.")


def test_a_question_that_shares_a_line_with_its_answer_ends_the_answer_above():
    assert sections(read_plain_text("Where do I park?\nIn the yard.\nWhen do I pay? On collection.")) == [
        (("Where do I park?",), ["In the yard."]),
        (("When do I pay?",), ["On collection."]),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Have you ever wondered how long it takes to get to our workshop from\nLeeds or York?\nAbout an hour.",
        "Before you come, check:\nIs it charged?\nIs it backed up?\nThen bring it in.",
        "Guarantee\nRepairs are covered for a year.\nDropped it? That is not covered.",
    ],
)
@pytest.mark.parametrize("read", [read_plain_text, read_markdown])
def test_a_question_within_the_text_divides_nothing(read, text):
    assert len(read(text).sections) == 1


@pytest.mark.parametrize("text", [f"{MENU}\n{FAQ}\n\n{FOOTER}", "We take cards.\n\nPark in the yard."])
def test_a_files_name_changes_no_passage_or_score(folder, text):
    results = []
    with started(folder) as service:
        for name in ("website faq.txt", "FAQ.txt", "Untitled 1.txt", "doc.md", "parking.txt"):
            file = save(folder, name, text)
            results.append([(it.title, it.heading, it.sentences, it.score) for it in service.search("any parking?")])
            file.unlink()
    assert "yard" in results[0][0][2][0]
    assert results == results[:1] * 5
