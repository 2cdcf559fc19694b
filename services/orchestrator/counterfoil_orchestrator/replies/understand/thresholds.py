"""How sure the local reader must be. They are set on `evals/suites/racket-shop`, which training has not seen."""

from typing import NamedTuple

SURE_OF_A_NEED = 0.85
SURE_OF_A_CONCERN = 0.95
"""For a complaint or a change to be handed off whatever the language model makes of it."""
LIKELY_CONCERN = 0.7
"""Below it, one that stands beside a question is put to the clerk as a doubt, and the question is answered."""
SURE_OF_THANKS = 0.97
"""To close a task unread. A closed complaint is the worst mistake that the desk can make."""
SURE_OF_EVERY_WORD = 0.95
"""For a standing approval."""
RUNNER_UP = 0.05
SUSPECTED = 0.3
"""Of a need that no words were finally given to. A clerk is asked."""
SUSPECTED_OPT_OUT = 0.15
"""A false alarm costs a clerk one tap, and a miss is a message that was not wanted."""
OPT_OUT_BY_ITSELF = 0.5
"""Of one sentence of several. Out of its context, many a harmless one raises a suspicion."""
UNSURE_OF_A_MARK = (0.25, 0.75)
LEFT_OUT = 0.03
"""Of a whole order number beside one that is meant. A clerk is asked, since a reply would leave it out."""
FOR_A_PRICE = (0.02, 0.9)
"""Below the first no row answers a question, and above the second a passage seldom does."""


class Weights(NamedTuple):
    """Of a regression from the verdicts to the chance that a pick is right. `training.calibration` fits it."""

    log_odds: float
    likeness: float
    rival: float
    constant: float


class Bar(NamedTuple):
    chance: float
    verdict: float
    """The matcher's alone. Nearness and a lack of rivals would answer for a cello with what is said of violins."""


OF_A_PASSAGE, OF_A_ROW = Weights(0.66, 13.84, -0.38, -5.58), Weights(0.92, 10.69, -0.65, -3.18)
SURE_OF_A_PASSAGE, LIKELY_PASSAGE = (Bar(0.75, 0.75), Bar(0.95, 0.55)), (Bar(0.6, 0.3),)
SURE_OF_A_ROW, LIKELY_ROW = (Bar(0.85, 0.5), Bar(0.95, 0)), (Bar(0.75, 0.5),)
"""Either bar will do. A wrong price in a draft is one that the shop has not offered, so a row needs more."""
RIVAL = 0.8
"""Of a second passage, for it to be held against the first."""
OWN_ANSWERS = 0.5
"""Of a branch's own passage, for it to override one for all."""
LACKS_THE_ITEM, LACKS_THE_WORK = 0.4, 0.65
"""The first only asks the customer. The second lists prices to choose among."""
POSSIBLE = 0.015

LIKE_AN_ACCEPTED_QUESTION, SAME_QUESTION = 0.6, 0.95
"""Cosines."""
TAUGHT, TAUGHT_SURELY, TAUGHT_AGAINST_THE_READER, SAME_EXAMPLE = 0.57, 0.7, 0.75, 0.85
"""How well a need must fit a shop's own examples. They are set on the invented routes in `tests/routes`."""
