"""How sure the local reader must be. They are set on `evals/suites/racket-shop`, which training has not seen."""

from typing import NamedTuple

SURE_OF_A_NEED = 0.85
SURE_OF_A_CONCERN = 0.95
"""For a complaint or a change to be handed off whatever the language model makes of it."""
SURE_OF_THANKS = 0.97
"""To close a task unread. A closed complaint is the worst mistake that the desk can make."""
SURE_OF_EVERY_WORD = 0.95
"""For a standing approval."""
RUNNER_UP = 0.05
SUSPECTED = 0.3
"""Of a need that no words were finally given to. A clerk is asked."""
SUSPECTED_OPT_OUT = 0.15
"""A false alarm costs a clerk one tap, and a miss is a message that was not wanted."""
UNSURE_OF_A_MARK = (0.25, 0.75)


class Weights(NamedTuple):
    """Of a logistic regression, fitted on `training/held-out`, from the verdicts to the chance that a pick is right."""

    log_odds: float
    likeness: float
    rival: float
    constant: float


OF_A_PASSAGE, OF_A_ROW = Weights(0.72, 12.75, -0.4, -5.06), Weights(0.91, 12.11, -0.66, -4.03)
SURE_OF_A_PASSAGE, LIKELY_PASSAGE = 0.85, 0.35
SURE_OF_A_ROW, LIKELY_ROW = 0.85, 0.55
"""A wrong price in a draft is one that the shop has not offered, so a row needs more than a passage."""
RIVAL = 0.8
"""Of a second passage, for it to be held against the first."""
OWN_ANSWERS = 0.5
"""Of a branch's own passage, for it to override one for all."""
LACKS_A_DETAIL = 0.4
POSSIBLE = 0.015

LIKE_AN_ACCEPTED_QUESTION, SAME_QUESTION = 0.6, 0.95
"""Cosines."""
TAUGHT_BESIDE_A_PERSON, TAUGHT, TAUGHT_AGAINST_THE_READER = 0.3, 0.45, 0.65
"""How well a need must fit the shop's own examples, by how much rests on it and how sure the reader was."""
SAME_EXAMPLE = 0.8
