from datetime import date

import pytest

from counterfoil_retrieval.documents import Document, Provenance, Section
from counterfoil_retrieval.models import Encoder
from counterfoil_retrieval.passages import passages_of


def cut(*sections):
    document = Document("reference/a.md", "Care", Provenance("Ada", "all", date(2026, 1, 1)), sections)
    return passages_of(document, Encoder().fits)


@pytest.mark.parametrize(
    "sentences",
    [
        tuple(f"Step {number} is to wipe the frame." for number in range(150)),
        ("Oil it.", "then " * 900 + "stop."),
        ("修理" * 600,),
    ],
    ids=["many sentences", "one endless sentence", "no spaces"],
)
def test_the_model_reads_every_word_of_a_long_section(sentences):
    passages = cut(Section(("Cleaning",), sentences))
    kept = "".join(sentence for it in passages for sentence in it.sentences)
    assert kept.replace(" ", "") == "".join(sentences).replace(" ", "")
    assert len({it.source for it in passages}) == len(passages) > 1
    # Dropping the end moves the vector only if the model read that far.
    texts = [it.wording.text for it in passages]
    shortened = [text[:-5] for text in texts]
    assert (abs(Encoder().embed(texts) - Encoder().embed(shortened)).max(axis=1) > 1e-5).all()


def test_repeated_headings_get_different_sources():
    passages = cut(*(Section(headings, ("Yes.",)) for headings in [(), ("Oil",), ("Oil (2)",), ("Oil",)]))
    assert [it.source.partition("#")[2] for it in passages] == ["Care", "Oil", "Oil (2)", "Oil (3)"]
