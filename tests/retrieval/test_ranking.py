import calendar

import pytest

from counterfoil_retrieval.models import Matcher
from counterfoil_retrieval.offline import rank_corpus

FACTS = {
    "guarantee": ("Guarantee", "Our work is covered for six months."),
    "collecting": ("Collecting", "Bring your ticket when you come for a repair."),
    "dogs": ("Animals", "Pets are welcome inside."),
    "cards": ("Paying by card", "We take Visa and Mastercard."),
    "cash": ("Paying by cash", "We take notes and coins."),
    "parking": ("Parking", "Leave your car in the yard."),
}
PASSAGES = [{"_id": key, "title": title, "text": text, "branch": "all"} for key, (title, text) in FACTS.items()]


def ranked(passages, *questions, branch="north"):
    return list(rank_corpus(passages, [{"_id": text, "text": text, "branch": branch} for text in questions]))


@pytest.fixture
def read(monkeypatch):
    """How many passages the real matcher reads, for each query."""
    counts, match = [], Matcher.match

    def recording(self, query, candidates):
        counts.append(len(candidates))
        return match(self, query, candidates)

    monkeypatch.setattr(Matcher, "match", recording)
    return counts


def test_a_passage_is_found_by_a_misspelling_a_related_word_or_its_heading():
    expected = {
        "is there a guarantie": "guarantee",
        "mastrcard ok?": "cards",
        "can my dog come in": "dogs",
        "parking": "parking",
    }
    assert {it.id: it.passages[0] for it in ranked(PASSAGES, *expected)} == expected


def test_a_part_number_is_found_among_more_lookalikes_than_are_taken_by_meaning():
    parts = [{"id": str(number), "text": f"We stock {number} mm bearings."} for number in range(10, 50)]
    wanted = {"id": "wanted", "text": "Our supplier has closed, so nobody can order a KX4217 any more this year."}
    (result,) = ranked([*parts, wanted], "Do you stock bearing KX4217?")
    assert result.passages[0] == "wanted"


def test_the_matcher_reads_only_the_passages_in_contention(read):
    alike = [{"id": day, "text": f"We open at nine on {day}."} for day in calendar.day_name]
    ranked([*PASSAGES, *alike], "Where can I leave my car?", "When do you open?")
    assert read == [1, 4]


def test_a_question_on_another_subject_scores_lower_and_abstains_but_is_still_ranked():
    near, far, wordless = ranked(PASSAGES, "Can I pay by card?", "Who won the football?", "?")
    assert 1 >= near.score > far.score >= 0
    assert (near.abstained, far.abstained, near.score > wordless.score) == (False, True, True)
    assert set(far.passages) == set(wordless.passages) == set(FACTS)


def test_a_corpus_keeps_its_branches_apart_and_names_a_long_text_once():
    passages = [
        {"id": "long#1", "text": "The ferry stops here. " * 100, "branch": "north"},
        {"id": "south", "text": "The ferry stops here.", "branch": "south"},
        {"id": "blank", "text": "", "branch": "north"},
    ]
    queries = [{"id": it, "text": "ferry", "branch": it} for it in ("north", "south", "west")]
    north, south, west = rank_corpus(passages, queries)
    assert (north.passages, south.passages, west.passages) == (("long#1",), ("south",), ())
    assert (west.score, west.abstained) == (0, True)
