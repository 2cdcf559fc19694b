"""Which services and quantities a request comes to. The cases are model-labelled."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counterfoil_orchestrator.domain.quote import Service
from counterfoil_orchestrator.replies.quotes.pricing import price
from tests.quotes.lists import LISTS


def cases(text):
    """Each line is a trade, messages parted by >>, and what they come to."""
    return [tuple(line.strip().split(" | ")) for line in text.strip().splitlines()]


def priced(trade, messages):
    return price(messages.split(" >> "), LISTS[trade])


def lines(pricing):
    return " + ".join(f"{line.quantity} {line.service}" for line in pricing.lines) or "-"


CLEAR = """
    shoes | The strap on my granny's handbag is loose, how much to fix? | 1 Handbag strap repair
    shoes | How much for leather half soles? | 1 Half soles, leather
    shoes | hiya whats the price of lether half soels pls | 1 Half soles, leather
    shoes | I'd like toe taps on two pairs of brogues, what would that be? Thanks, Priya | 2 Toe taps
    shoes | Rubber heels on both shoes, men's size 10, bought in 2019. Cost? | 1 Men's heels, rubber
    shoes | My stilettos need reheeling, how much? | 1 Women's heel tips
    shoes | heel tips x3 price | 3 Women's heel tips
    shoes | What do you charge to re-sole walking boots? | 1 Hiking boot resole
    shoes | The zipper on my left boot has broken. How much to replace it? | 1 Boot zip
    shoes | How much for new zips in both boots | 2 Boot zip
    shoes | My zip is broken. How much for just a new slider? | 1 Zip slider
    shoes | price for rubber half soles and toe taps, not the heels | 1 Half soles, rubber + 1 Toe taps
    shoes | The heels are fine but I need rubber half soles | 1 Half soles, rubber
    shoes | I have 3 pairs of loafers. How much for a polish and toe plates? | 3 Shine and condition + 3 Toe taps
    shoes | my shoes are too tight, can you stretch them and how much | 1 Stretching
    shoes | How much to get my trainers cleaned and how long does it take? | 1 Sneaker cleaning
    shoes | cost of cleaning suede boots? | 1 Suede cleaning
    shoes | The strap on my handbag snapped, how much to fix? | 1 Handbag strap repair
    shoes | How much are half soles? >> Leather please | 1 Half soles, leather
    shoes | How much for toe taps? >> sorry, make that two pairs | 2 Toe taps
    shoes | Price for rubber half soles >> I meant a full leather resole | 1 Full resole, leather
    shoes | Price for rubber half soles >> and toe taps too? | 1 Half soles, rubber + 1 Toe taps
    shoes | half soles, leather rather than rubber, how much | 1 Half soles, leather
    shoes | Toe taps, rubber half soles? No, make it a full leather resole | 1 Toe taps + 1 Full resole, leather
    shoes | half a dozen pairs need heel tips, how much | 6 Women's heel tips
    shoes | how much are two sets of toe taps | 2 Toe taps
    shoes | I've got 2 kids and no time! how much for toe taps | 1 Toe taps
    clothes | price to hem two jeans | 2 Jeans hem (original finish)
    phones | iphone13 screen price | 1 iPhone 13 screen
    shoes | You resoled my boots last year. What would stretching cost? | 1 Stretching
    shoes | A friend paid £5 for toe taps, what is your price for toe taps? | 1 Toe taps
    bikes | How much is a basic tune up for my 2021 Trek? | 1 Basic tune-up
    bikes | got a flat tire on my 26 inch bike, how much to fix | 1 Flat repair (incl. tube)
    bikes | what would it cost to true both wheels | 2 Wheel truing
    bikes | new brake pads front and rear, how much? | 2 Brake pad replacement
    bikes | Price to bleed both brakes and put on a new chain? | 2 Hydraulic brake bleed + 1 Chain replacement
    bikes | full service for two bikes? | 2 Full tune-up
    bikes | how much to service my electric bike | 1 E-bike tune-up
    bikes | How much for a new tube for the rear wheel? | 1 Flat repair (incl. tube)
    bikes | how much to get the front brake and derailleur adjusted | 1 Brake adjustment + 1 Derailleur adjustment
    bikes | Just wanted to check the price of a new chian for an 11 speed | 1 Chain replacement
    bikes | what does a safety check cost | 1 Safety check
    bikes | How much to set up both wheels tubeless? | 2 Tubeless setup
    bikes | My back wheel is wobbly. What do you charge to straighten it? | 1 Wheel truing
    bikes | what'd you charge to true the wheel at the front and fit a new chain | 1 Wheel truing + 1 Chain replacement
    bikes | how much for new handlebar tape | 1 Bar tape
    phones | cracked my iphone 13 screen how much | 1 iPhone 13 screen
    phones | How much for a new display on an iPhone 13 Pro? | 1 iPhone 13 Pro screen
    phones | iPhone 12 battery and screen, price please | 1 iPhone battery + 1 iPhone 12 screen
    phones | I have a Samsung Galaxy S21. The screen is smashed. Cost? | 1 Galaxy S21 screen
    phones | how much are 2 screen protectors | 2 Screen protector
    phones | How much for an iPhone screen? >> it's an iPhone 12 | 1 iPhone 12 screen
    phones | How much for an iPhone screen? >> the 13 pro | 1 iPhone 13 Pro screen
    watches | how much for a new battery in my Seiko | 1 Watch battery
    watches | batteries for three watches? | 3 Watch battery
    watches | price of a battery and reseal | 1 Battery and reseal
    watches | what does it cost to service an automatic watch | 1 Mechanical service
    watches | how much to resize my ring | 1 Ring resizing
    clothes | how much to have 2 pairs of pants taken up | 2 Trouser hem
    clothes | Price to hem my jeans and a skirt? | 1 Jeans hem (original finish) + 1 Skirt or dress hem
    clothes | new zipper for a blazer, how much | 1 Jacket zip
    clothes | how much to replace four buttons on a coat | 4 Button
    clothes | what do you charge for shortening the sleeves on a jacket | 1 Shorten jacket sleeves
    clothes | how much to take in the waist on my trousers | 1 Take in waist
"""

AMBIGUOUS = """
    shoes | How much are half soles? | Half soles, rubber + Half soles, leather
    shoes | new heels on my men's leather shoes? | Men's heels, rubber + Men's heels, leather
    shoes | rubber or leather half soles, what are the prices | Half soles, rubber + Half soles, leather
    shoes | price to clean suede trainers | Suede cleaning + Sneaker cleaning
    bikes | how much is a tune up | Basic tune-up + E-bike tune-up + Full tune-up
    phones | iphone screen price? | iPhone 12 screen + iPhone 13 screen + iPhone 13 Pro screen
    phones | iphone 12 and 13 screens, how much | iPhone 12 screen + iPhone 13 screen
    watches | new glass for my watch | Mineral glass + Sapphire glass
"""

UNLISTED = """
    shoes | how much for a new zip on my jacket | -
    shoes | how much for a new zip on my hammock | -
    shoes | price to clean a suede coat | -
    shoes | price to clean my leather boots | -
    shoes | how much for cork half soles | -
    shoes | how much to lower the heels on my stilettos | -
    shoes | how much for an orthopaedic lift | -
    shoes | how much to replace the strap on my handbag | -
    shoes | how much to fix my shoes | -
    shoes | toe taps and a monogram, how much? | 1 Toe taps
    shoes | how much for toe taps and some gilding | 1 Toe taps
    shoes | how much for toe taps, studs and stretching | 1 Toe taps + 1 Stretching
    shoes | How Much For A Zip On My Hammock | -
    shoes | the heel has snapped off my stiletto, how much to fix | -
    bikes | how much to replace brake cables | -
    phones | Galaxy S21+ screen | -
    bikes | how much for a new chain guard | -
    bikes | how much for a new wheel | -
    bikes | what would a new fork cost | -
    bikes | cost to fix a flat on my stroller | -
    bikes | how much to weld my frame | -
    bikes | new chain and cassette? | 1 Chain replacement
    phones | iPhone 13 Pro Max screen price | -
    phones | iPhone 14 screen price | -
    phones | how much for a Pixel 7 battery | -
    watches | new battery for my apple watch | -
    watches | how much is a steel strap | -
    clothes | how much to hem curtains | -
"""

DOUBTFUL = """
    shoes | toe taps on a few pairs, how much | 1 Toe taps
    shoes | how much for new zips on my boots | 1 Boot zip
    shoes | My heels are worn out. How much is a polish? | 1 Shine and condition
    shoes | price for stretching boots at the calf? | 1 Stretching
    shoes | can you do toe taps by friday and how much | 1 Toe taps
    bikes | true both wheels on two bikes, how much | 2 Wheel truing
    shoes | How much for a polish on my brogues, loafers and boots? | 1 Shine and condition
    shoes | How much for ladies' leather heels? | 1 Women's heel tips
    shoes | How much for a zip slider? >> it's for my hammock | 1 Zip slider
    shoes | I have two pairs. One needs toe taps and the other needs a polish | 1 Toe taps + 2 Shine and condition
    bikes | my chain is squeaky, how much? | 1 Chain replacement
    bikes | how much to true a carbon wheel | 1 Wheel truing
    bikes | how much to true my wheels | 1 Wheel truing
    phones | laptop charging port repair cost | 1 Charging port repair
    clothes | new zip on a leather jacket | 1 Jacket zip
    clothes | how much to hem a wedding dress | 1 Skirt or dress hem
"""


@pytest.mark.parametrize(("trade", "messages", "expected"), cases(CLEAR))
def test_a_plain_request_is_priced_with_no_question(trade, messages, expected):
    pricing = priced(trade, messages)
    assert (lines(pricing), pricing.doubts, pricing.cautions) == (expected, (), ())


@pytest.mark.parametrize(("trade", "messages", "expected"), cases(AMBIGUOUS))
def test_a_choice_between_services_is_never_guessed(trade, messages, expected):
    pricing = priced(trade, messages)
    options = " + ".join(option.service for doubt in pricing.doubts for option in doubt.options)
    assert (lines(pricing), options) == ("-", expected)


@pytest.mark.parametrize(("trade", "messages", "expected"), cases(UNLISTED))
def test_work_that_is_not_listed_gets_no_price(trade, messages, expected):
    pricing = priced(trade, messages)
    assert (lines(pricing), [doubt.options for doubt in pricing.doubts]) == (expected, [()])


@pytest.mark.parametrize(("trade", "messages", "expected"), cases(DOUBTFUL))
def test_a_likely_price_comes_with_a_question_for_the_clerk(trade, messages, expected):
    pricing = priced(trade, messages)
    assert (lines(pricing), len(pricing.cautions)) == (expected, 1)


def test_a_trade_with_no_built_in_words_is_priced_from_its_own():
    services = (
        Service("Racket restring", Decimal(25), "each", other_names=("new strings",)),
        Service("Grommet strip", Decimal(9), "each"),
    )
    assert lines(price(["How much for new strings and two grommet strips?"], services)) == (
        "1 Racket restring + 2 Grommet strip"
    )


BY_THE_UNIT = (
    Service("Shorten curtains (per metre)", Decimal(8), "metre"),
    Service("Taper trousers", Decimal(10), "leg"),
    Service("Line curtains", Decimal(30), "panel"),
    Service("Embroidery (per letter)", Decimal(2), "letter"),
    Service("Press shirt", Decimal(3), "garment"),
    Service("Skirt hem", Decimal(15), "each"),
)
UNITS = """
    How much to shorten 2 curtains? | 1 Shorten curtains (per metre) | asked
    How much to shorten my curtain? | 1 Shorten curtains (per metre) | asked
    How much to shorten 3 metres of curtain? | 3 Shorten curtains (per metre) | asked
    How much to taper my trousers? | 1 Taper trousers | asked
    How much to taper 2 pairs of trousers? | 1 Taper trousers | asked
    How much to taper one pair of trousers? | 1 Taper trousers | asked
    taper trousers x2 price | 1 Taper trousers | asked
    How much to line one curtain? | 1 Line curtains | asked
    How much to line 2 curtains? | 1 Line curtains | asked
    How much is embroidery? | 1 Embroidery (per letter) | asked
    How much to press my shirts? | 1 Press shirt | asked
    How much to hem my skirts? | 1 Skirt hem | asked
    How much to taper both legs of my trousers? | 2 Taper trousers | ready
    How much is embroidery of 5 letters? | 5 Embroidery (per letter) | ready
    How much to press my shirt? | 1 Press shirt | ready
    How much to press 3 shirts? | 3 Press shirt | ready
    How much to hem 2 skirts? | 2 Skirt hem | ready
"""


@pytest.mark.parametrize(("message", "expected", "outcome"), cases(UNITS))
def test_a_quantity_is_certain_only_where_it_counts_the_unit(message, expected, outcome):
    pricing = price([message], BY_THE_UNIT)
    assert (lines(pricing), "asked" if pricing.cautions else "ready") == (expected, outcome)


def test_the_clerk_is_told_which_unit_is_uncounted():
    first, second = price(["How much to taper my trousers and shorten my curtains?"], BY_THE_UNIT).cautions
    assert ("per leg" in first, "it is priced per metre" in second) == (True, True)


def test_one_row_is_found_among_thousands():
    parts = ("screen", "battery", "charging port", "speaker")
    services = tuple(Service(f"Galaxy A{n} {part}", Decimal(n), "each") for n in range(1, 600) for part in parts)
    assert lines(price(["new battery for a galaxy a52, how much?"], services)) == "1 Galaxy A52 battery"


WORDS = sorted({word for _, messages, _ in cases(CLEAR) for word in messages.split()})


@given(st.sampled_from(sorted(LISTS)), st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=15))
def test_any_text_gets_listed_prices_or_a_doubt(trade, words):
    pricing = priced(trade, " ".join(words))
    assert pricing.lines or pricing.doubts
    assert {(it.service, it.unit_price) for it in pricing.lines} <= {(it.name, it.price) for it in LISTS[trade]}
    assert all(line.quantity >= 1 for line in pricing.lines)
