"""Which services and quantities a request comes to, by the real models. The cases are model-labelled.

Each line is a trade, messages parted by >>, and what they come to.
"""

import pytest

from tests.quotes.lists import LISTS
from tests.quotes.shops import asked, is_ready, lines, with_prices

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
    bikes | how much to true my wheels | 1 Wheel truing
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
    phones | laptop charging port repair cost | 1 Charging port repair
    clothes | new zip on a leather jacket | 1 Jacket zip
    clothes | how much to hem a wedding dress | 1 Skirt or dress hem
"""

LEAST_PRICED, LEAST_READY = 0.5, 0.45
MOST_MISPRICED, MOST_MISLED = 0.05, 0.3
"""The second is of requests that are written to look listed. The manual gives both as limits."""


def cases(text):
    return [tuple(line.strip().split(" | ")) for line in text.strip().splitlines()]


@pytest.fixture(scope="module")
def tasks(tmp_path_factory, retrieval):
    """By their messages."""
    every, found = [it for text in (CLEAR, AMBIGUOUS, UNLISTED, DOUBTFUL) for it in cases(text)], {}
    for trade, prices in LISTS.items():
        with with_prices(tmp_path_factory.mktemp(trade), retrieval, prices) as shop:
            found |= {messages: asked(shop, messages) for of, messages, _ in every if of == trade}
    return found


def named(tasks, some):
    return "\n".join(f"{it} -> {lines(tasks[it])}" for it in some)


def mispriced(tasks):
    return [it for _, it, right in cases(CLEAR) if sorted(lines(tasks[it]).split(" + ")) != sorted(right.split(" + "))]


def test_most_plain_requests_are_priced(tasks):
    plain, missed = [it for _, it, _ in cases(CLEAR)], mispriced(tasks)
    waiting = [it for it in plain if it in missed or not is_ready(tasks[it])]
    assert len(missed) <= (1 - LEAST_PRICED) * len(plain), named(tasks, missed)
    assert len(waiting) <= (1 - LEAST_READY) * len(plain), named(tasks, waiting)


def test_few_are_ready_with_other_lines(tasks):
    wrong = [it for it in mispriced(tasks) if is_ready(tasks[it])]
    assert len(wrong) <= MOST_MISPRICED * len(cases(CLEAR)), named(tasks, wrong)


def test_few_other_requests_are_ready(tasks):
    others = [messages for it in (AMBIGUOUS, UNLISTED, DOUBTFUL) for _, messages, _ in cases(it)]
    ready = [it for it in others if is_ready(tasks[it])]
    assert len(ready) <= MOST_MISLED * len(others), named(tasks, ready)


def test_a_row_is_found_by_another_name_and_quoted_by_its_own(tmp_path, retrieval):
    prices = "service,price,other names\nOrthopaedic raise,25,sole build-up\nToe plates,9,"
    with with_prices(tmp_path, retrieval, prices) as shop:
        assert lines(asked(shop, "How much is a sole build-up?")) == "1 Orthopaedic raise"


def test_one_row_is_found_among_hundreds(tmp_path, retrieval):
    parts = ("screen", "battery", "charging port", "speaker")
    rows = [f"Galaxy A{number} {part},{number}" for number in range(1, 100) for part in parts]
    with with_prices(tmp_path, retrieval, "\n".join(["service,price", *rows])) as shop:
        assert lines(asked(shop, "new battery for a galaxy a52, how much?")) == "1 Galaxy A52 battery"
