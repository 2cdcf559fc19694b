"""Tells a branch the state of the index and of each of its reference files."""

from collections import defaultdict

import grpc

from counterfoil.status.v1 import status_pb2 as pb
from counterfoil.status.v1.status_pb2_grpc import StatusServiceServicer
from counterfoil.tokens import Audience, Verifier
from counterfoil_retrieval.index import Index
from counterfoil_retrieval.jobs import GLANCE_SECONDS
from counterfoil_retrieval.library import Library
from counterfoil_retrieval.reading.folder import STILL_READING, ReferenceFolder
from counterfoil_service.clock import Clock
from counterfoil_service.serving import bearer_token
from counterfoil_shop.problems import Problem
from counterfoil_shop.shop import ALL_BRANCHES

MAX_COMPONENTS = 100
MAX_PROBLEMS_OF_A_FILE = 3
INDEX_NAME = "the search index"


class StatusServicer(StatusServiceServicer):
    def __init__(
        self, reference: ReferenceFolder, library: Library, index: Index, verifier: Verifier, clock: Clock
    ) -> None:
        self._reference = reference
        self._library = library
        self._index = index
        self._verifier = verifier
        self._clock = clock

    def ListComponents(
        self, request: pb.ListComponentsRequest, context: grpc.ServicerContext
    ) -> pb.ListComponentsResponse:
        branch = self._verifier.branch(bearer_token(context), Audience.RETRIEVAL, self._clock())
        components = [pb.Component(kind=pb.COMPONENT_KIND_STORE, name=INDEX_NAME, problem=self._index.problem())]
        components += (
            pb.Component(kind=pb.COMPONENT_KIND_FILE, name=path, problem=_summary(problems))
            for path, problems in self._problems_by_file(branch).items()
        )
        return pb.ListComponentsResponse(components=sorted(components, key=lambda it: not it.problem)[:MAX_COMPONENTS])

    def _problems_by_file(self, branch: str) -> dict[str, list[str]]:
        late = self._library.late()
        problems: dict[str, list[str]] = defaultdict(list)
        for file in self._reference.read(GLANCE_SECONDS).files:
            if file.branch in (branch, ALL_BRANCHES):
                problems[file.path] += [STILL_READING] if file.document in late else map(_placed, file.problems)
        return problems


def _placed(problem: Problem) -> str:
    return f"Line {problem.line} of {problem.file}: {problem.message}" if problem.line else problem.message


def _summary(problems: list[str]) -> str:
    more = ["`counterfoil check` lists the rest."] if len(problems) > MAX_PROBLEMS_OF_A_FILE else []
    return " ".join([*problems[:MAX_PROBLEMS_OF_A_FILE], *more])
