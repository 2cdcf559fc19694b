"""A small shop folder, and a caller of the real service."""

import json
from contextlib import contextmanager
from unittest.mock import patch

import numpy as np

from counterfoil.retrieval.v1 import retrieval_pb2 as pb
from counterfoil.retrieval.v1.retrieval_pb2_grpc import RetrievalServiceStub
from counterfoil.rpc import bearer, open_channel, translated_errors
from counterfoil.status.v1 import status_pb2
from counterfoil.status.v1.status_pb2_grpc import StatusServiceStub
from counterfoil.tokens import Audience, Signer, new_key_pair
from counterfoil_retrieval.main import running
from counterfoil_retrieval.models import learned
from tests.support.clock import FakeClock

SIGNING_KEY, PUBLIC_KEY = new_key_pair()

SETTINGS = """
name = "Spoke & Chain"
country = "{country}"
currency = "GBP"

[branches.old-town]
name = "The Old Town"
timezone = "Europe/London"

[branches.harbour]
name = "Harbour"
timezone = "Pacific/Auckland"
"""


def make_shop(folder, country="GB"):
    (folder / "shop.toml").write_text(SETTINGS.format(country=country))
    return folder


def page(body, branch="all", **more):
    lines = {"owner": "Ada Wren", "branch": branch, "updated": "2026-02-01"} | more
    return "---\n" + "".join(f"{key}: {value}\n" for key, value in lines.items()) + f"---\n\n{body}\n"


def save(folder, name, content):
    file = folder / "reference" / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


class Caller:
    def __init__(self, channel, clock):
        self.stub = RetrievalServiceStub(channel)
        self.status = StatusServiceStub(channel)
        self.clock = clock

    def token(self, branch):
        return Signer(SIGNING_KEY).token(Audience.RETRIEVAL, branch, self.clock())

    def call(self, method, request, token):
        with translated_errors("retrieval"):
            return getattr(self.stub, method)(request, metadata=[bearer(token)] if token else [], timeout=120)

    def search(self, query, branch="old-town", limit=0, **more):
        request = pb.SearchRequest(query=query, limit=limit, **more)
        return list(self.call("Search", request, self.token(branch)).passages)

    def sentences(self, query, branch="old-town", limit=0):
        return [sentence for passage in self.search(query, branch, limit) for sentence in passage.sentences]

    def components(self, branch="old-town", token=None):
        with translated_errors("retrieval"):
            request, metadata = status_pb2.ListComponentsRequest(), [bearer(token or self.token(branch))]
            return list(self.status.ListComponents(request, metadata=metadata, timeout=120).components)

    def problems(self, branch="old-town"):
        return {it.name: it.problem for it in self.components(branch) if it.problem}

    def embed(self, texts, branch=""):
        return self.call("Embed", pb.EmbedRequest(texts=texts), self.token(branch))

    def tag(self, *messages):
        """Each is a text, or a text and the turn before it. For each, the log-odds of its words, by tag."""
        pairs = [(it, "") if isinstance(it, str) else it for it in messages]
        words = [pb.Words(words=text.split(), before=before.split()) for text, before in pairs]
        response = self.call("Tag", pb.TagRequest(messages=words), self.token(""))
        rows = (np.array(it.log_odds).reshape(-1, len(response.tags)) for it in response.messages)
        return [dict(zip(response.tags, it.T, strict=True)) for it in rows]

    def match(self, query, *candidates):
        request = pb.MatchRequest(query=query, candidates=[pb.Candidate(parts=it) for it in candidates])
        return list(self.call("Match", request, self.token("")).verdicts)

    def entail(self, pairs):
        inferences = [pb.Inference(premise=premise, hypothesis=hypothesis) for premise, hypothesis in pairs]
        return self.call("Entail", pb.EntailRequest(inferences=inferences), self.token(""))


@contextmanager
def started(folder, **more):
    clock = FakeClock()
    with (
        running(folder, address="127.0.0.1:0", public_key=PUBLIC_KEY, clock=clock, **more) as address,
        open_channel(address) as channel,
    ):
        yield Caller(channel, clock)


@contextmanager
def retrained(name, folder):
    """The manifest names other weights for this model. One that is already loaded stays as it is."""
    manifest = json.loads(learned.MANIFEST.read_text())
    manifest[name]["weights"] = "0" * 16
    (other := folder / "manifest.json").write_text(json.dumps(manifest))
    learned.version_of.cache_clear()
    try:
        with patch.object(learned, "MANIFEST", other):
            yield
    finally:
        learned.version_of.cache_clear()
