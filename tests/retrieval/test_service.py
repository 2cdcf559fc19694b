from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import numpy as np
import pytest

from counterfoil.errors import Denied, Invalid, Unauthenticated
from counterfoil.retrieval.v1 import retrieval_pb2 as pb
from counterfoil.tokens import Audience, Signer, new_key_pair
from counterfoil_retrieval.models.learned import digest_of_file, weights_of
from tests.retrieval.shop import SIGNING_KEY, make_shop, page, save, started

VISITING = """# Visiting

## Opening hours
We are open from 9am to 5.30pm. We are closed on Sunday.

## Parking
Leave your car behind St. Anne's church.
"""
INFERENCE = pb.Inference(premise="It is ready.", hypothesis="It is done.")
CANDIDATE = pb.Candidate(parts=["Parking"])
FILLER = " ".join(f"Step {number} is to wipe the frame with a dry cloth." for number in range(60))


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    folder = make_shop(tmp_path_factory.mktemp("shop"))
    save(folder, "branches/old-town.md", page(VISITING, "old-town", valid_until="2026-12-31"))
    save(folder, "branches/harbour.md", page("# Harbour\n## Ferry\nThe ferry stops at our door.", "harbour"))
    save(folder, "care.md", page(f"# Care\n## Cleaning\n{FILLER} Store lithium batteries half charged in winter."))
    save(folder, "warranty.md", page("# Warranty\n## Wheels\nSix months.\n## Brakes\nThree months."))
    save(folder, "prices.md", page("\n".join(f"## Part {number}\nIt costs £{number}." for number in range(60))))
    save(folder, "broken.md", page("## Parking\nPark anywhere.", "nowhere"))
    with started(folder) as caller:
        yield caller


def test_the_best_passage_comes_first_with_its_provenance(service):
    best, *others = service.search("What time do you close?")
    assert 1 >= best.score > others[0].score >= others[-1].score >= 0
    assert best == pb.Passage(
        source="reference/branches/old-town.md#Opening hours",
        title="Visiting",
        heading="Opening hours",
        sentences=["We are open from 9am to 5.30pm.", "We are closed on Sunday."],
        owner="Ada Wren",
        branch="old-town",
        updated="2026-02-01",
        valid_until="2026-12-31",
        score=best.score,
        private=True,
        verdict=best.verdict,
    )


def test_a_passage_is_found_by_its_title_and_heading(service):
    best = service.search("warranty on brakes")[0]
    assert (best.sentences, best.branch, best.valid_until) == (["Three months."], "all", "")


def test_the_end_of_a_long_section_can_be_found(service):
    best = service.search("storing a lithium battery over winter")[0]
    assert best.sentences[-1] == "Store lithium batteries half charged in winter."
    assert best.source.startswith("reference/care.md#Cleaning (")


def test_no_other_branchs_passage_is_returned_even_for_its_own_words(service):
    words = "The ferry stops at our door."
    assert service.search(words, "harbour")[0].sentences == [words]
    assert {it.branch for it in service.search(words, "old-town", limit=50)} == {"old-town", "all"}


def test_a_passage_that_is_read_has_a_verdict_on_itself_and_on_each_sentence(service):
    found = service.search("Are you open on Sunday?", limit=20)
    hours = found[0].verdict
    assert (hours.answers > 0.5, hours.likeness > 0.2, len(hours.quoted)) == (True, True, 2)
    assert hours.quoted[1] > hours.quoted[0]
    assert not found[-1].HasField("verdict")
    assert service.search("Do you sell gift vouchers?")[0].verdict.answers < 0.5


def test_named_sources_follow_the_best_once_each_however_little_they_match(service):
    hours, part = "reference/branches/old-town.md#Opening hours", "reference/prices.md#Part 59"
    best, named = service.search("opening hours", limit=1, sources=[part, hours, part, "reference/none.md#None", ""])
    assert (best.source, named.source, named.sentences) == (hours, part, ["It costs £59."])
    assert (named.score, named.HasField("verdict")) == (0, False)


@pytest.mark.parametrize("public_elsewhere", [False, True])
def test_naming_a_source_does_not_reach_another_branch_or_a_file_that_is_left_out(service, public_elsewhere):
    sources = ["reference/branches/harbour.md#Ferry", "reference/broken.md#Parking"]
    assert service.search("parts", "harbour", limit=1, sources=sources)[-1].source == sources[0]
    found = service.search("ferry", sources=sources, public_elsewhere=public_elsewhere)
    assert {it.source for it in found}.isdisjoint(sources)


def test_a_bad_file_is_left_out(service):
    assert "Park anywhere." not in service.sentences("Park anywhere.", limit=50)


@pytest.mark.parametrize(("limit", "count"), [(0, 5), (1, 1), (50, 50), (1000, 50)])
def test_the_limit_has_a_default_and_a_ceiling(service, limit, count):
    assert len({it.source for it in service.search("parts", limit=limit)}) == count


def test_calls_at_the_same_time_each_get_their_own_answer(service):
    asked = [("ferry", "harbour", "Ferry"), ("where do I park?", "old-town", "Parking")] * 12
    with ThreadPoolExecutor(8) as pool:
        headings = list(pool.map(lambda it: service.search(*it[:2])[0].heading, asked))
    assert headings == [heading for *_, heading in asked]


def test_embedding_needs_no_branch_and_gives_unit_vectors_in_order(service):
    texts = [f"{'very ' * (number * 7 % 20)}flat tyre" for number in range(20)]
    response = service.embed(texts)
    vectors = np.array([it.values for it in response.vectors])
    assert response.model == f"sentence-transformers/all-MiniLM-L6-v2+{digest_of_file(weights_of('encoder'))}"
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert np.allclose(vectors, [service.embed([text]).vectors[0].values for text in texts], atol=1e-5)
    assert not service.embed([]).vectors


def test_tagging_needs_no_branch_and_says_what_each_word_is_for(service):
    (tags,) = service.tag("Is order WO-10421 ready yet ? Also , do you take credit cards ?")
    assert {len(it) for it in tags.values()} == {14}
    assert tags["number"].argmax() == 2
    assert (tags["status"][3] > tags["question"][3], tags["question"][12] > tags["status"][12]) == (True, True)


def test_messages_are_tagged_in_order_and_alike_together_or_alone(service):
    messages = [
        "yes please",
        ("yes please", "Shall we go ahead ?"),
        "",
        "拉链 🙂 \u200b [SEP]",
        "is it ready " * 9,
        "ok",
    ]
    together, alone = service.tag(*messages), [service.tag(it)[0] for it in messages]
    assert [len(it["change"]) for it in together] == [2, 2, 0, 4, 27, 1]
    for one, other in zip(together, alone, strict=True):
        assert np.allclose(list(one.values()), list(other.values()), atol=1e-3)
    assert together[1]["change"].mean() > together[0]["change"].mean()
    assert service.tag() == []


def test_matching_needs_no_branch_and_judges_each_candidate_in_order(service):
    paying = ["Paying", "Prices include tax.", "We take Visa and Mastercard."]
    candidates = [["Parking", "Use the yard."], paying, ["Wheel truing"], [], [""], ["", "", "🙂"]]
    verdicts = service.match("Can I pay by card?", *candidates)
    assert [it.answers > 0.5 for it in verdicts[:3]] == [False, True, False]
    assert [len(it.quoted) for it in verdicts] == [1, 2, 0, 0, 0, 2]
    assert verdicts[1].quoted[1] > verdicts[1].quoted[0]
    assert all(0 <= it.answers + it.lacks_item + it.lacks_work <= 1.000001 for it in verdicts)
    alone = [service.match("Can I pay by card?", it)[0].answers for it in candidates]
    assert alone == pytest.approx([it.answers for it in verdicts], abs=1e-4)
    assert service.match("Can I pay by card?") == []


def test_entailment_needs_no_branch_and_judges_each_inference_in_order(service):
    expected = {
        "The shop is closed on Sunday, all day long.": "follows",
        "The shop is open on Sunday.": "contradicted",
        "The owner has a brother who lives in Spain.": "open",
    }
    response = service.entail([("The shop is closed all day on Sunday.", it) for it in expected])
    chances = [{name: getattr(it, name) for name in expected.values()} for it in response.judgements]
    assert [max(it, key=it.get) for it in chances] == list(expected.values())
    assert [sum(it.values()) for it in chances] == pytest.approx([1, 1, 1], abs=1e-5)
    assert response.model == f"cross-encoder/nli-deberta-v3-xsmall+{digest_of_file(weights_of('checker'))}"
    assert not service.entail([]).judgements


def test_the_longest_texts_allowed_are_judged_and_searched(service):
    longest = "open " * 4000
    assert len(service.entail([(longest, longest)]).judgements) == len(service.search(longest, limit=1)) == 1
    assert len(service.match(longest, [longest])) == 1
    assert len(service.tag(longest)[0]["hours"]) == 4000


@pytest.mark.parametrize("branch", ["", "all", "nowhere"])
def test_searching_needs_a_branch_of_this_shop(service, branch):
    with pytest.raises(Denied):
        service.search("parking", branch)


@pytest.mark.parametrize(
    ("method", "message"),
    [
        ("Search", pb.SearchRequest(query="parking")),
        ("Embed", pb.EmbedRequest(texts=["hi"])),
        ("Tag", pb.TagRequest(messages=[pb.Words(words=["hi"])])),
        ("Match", pb.MatchRequest(query="hi", candidates=[CANDIDATE])),
        ("Entail", pb.EntailRequest(inferences=[INFERENCE])),
    ],
)
@pytest.mark.parametrize(
    ("key", "audience", "age_seconds", "reason"),
    [
        pytest.param(None, Audience.RETRIEVAL, 0, "TOKEN_MISSING", id="missing"),
        pytest.param(new_key_pair()[0], Audience.RETRIEVAL, 0, "TOKEN_INVALID", id="forged"),
        pytest.param(SIGNING_KEY, Audience.RETRIEVAL, 61, "TOKEN_EXPIRED", id="expired"),
        pytest.param(SIGNING_KEY, Audience.LOOKUP, 0, "TOKEN_INVALID", id="for another service"),
    ],
)
def test_a_call_without_a_valid_token_is_refused(service, method, message, key, audience, age_seconds, reason):
    token = key and Signer(key).token(audience, "old-town", service.clock() - timedelta(seconds=age_seconds))
    with pytest.raises(Unauthenticated) as refusal:
        service.call(method, message, token)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    ("method", "message", "field"),
    [
        ("Search", pb.SearchRequest(query=" \n"), "query"),
        ("Search", pb.SearchRequest(query="a" * 20_001), "query"),
        ("Search", pb.SearchRequest(query="parking", limit=-1), "limit"),
        ("Search", pb.SearchRequest(query="parking", sources=["a"] * 51), "sources"),
        ("Search", pb.SearchRequest(query="parking", sources=["a" * 20_001]), "sources"),
        ("Tag", pb.TagRequest(messages=[pb.Words(words=["a"])] * 257), "messages"),
        ("Tag", pb.TagRequest(messages=[pb.Words(words=[""] * 20_002)]), "messages"),
        ("Tag", pb.TagRequest(messages=[pb.Words(words=["a"], before=["a" * 20_000])]), "messages"),
        ("Match", pb.MatchRequest(query="a" * 20_001), "query"),
        ("Match", pb.MatchRequest(query="a", candidates=[CANDIDATE] * 257), "candidates"),
        ("Match", pb.MatchRequest(query="a", candidates=[pb.Candidate(parts=["a" * 10_000] * 2)]), "candidates"),
        ("Embed", pb.EmbedRequest(texts=["a"] * 257), "texts"),
        ("Embed", pb.EmbedRequest(texts=["a" * 20_001]), "texts"),
        ("Entail", pb.EntailRequest(inferences=[INFERENCE] * 257), "inferences"),
        ("Entail", pb.EntailRequest(inferences=[INFERENCE, pb.Inference(premise="a" * 20_001)]), "inferences"),
        ("Entail", pb.EntailRequest(inferences=[pb.Inference(hypothesis="a" * 20_001)]), "inferences"),
    ],
)
def test_a_request_past_a_limit_is_refused_by_field(service, method, message, field):
    with pytest.raises(Invalid) as refusal:
        service.call(method, message, service.token("old-town"))
    assert refusal.value.field == field
