"""What a developer would build instead: one process, with LangGraph, Chroma and sentence-transformers.

`python -m bench.alternative FOLDER` starts it and prints "Ready". It has no staff, authentication, claim checker or
recheck before sending. Its checkpoints are on disk before each next step, as Counterfoil's commits are.
"""

import csv
import json
import re
import sqlite3
import sys
import uuid
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, TypedDict

import chromadb
import numpy as np
import yaml
from chromadb.config import Settings
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt
from sentence_transformers import CrossEncoder, SentenceTransformer

from counterfoil_retrieval.pinned_models import BASES

CANDIDATES = 5
_EXAMPLES = {
    "look_up": ["Is my order WO-123456 ready?", "Any update on my repair?", "When can I collect my ticket?"],
    "retrieve": ["How do I look after leather shoes?", "Do you offer this service?", "What does the guarantee cover?"],
}
_SAYS = {"Ready": "ready to collect", "On the bench": "being repaired", "Booked in": "booked in"}


class State(TypedDict, total=False):
    branch: str
    contact: str
    text: str
    route: str
    vector: list[float]
    found: str
    draft: str
    receipt: str


class Alternative:
    def __init__(self, folder: Path, sandbox: tuple[str, str] = ("", "")) -> None:
        """`sandbox` is its address and key."""
        self._sandbox = sandbox
        self._embedder = SentenceTransformer(
            BASES["encoder"].repository, revision=BASES["encoder"].revision, local_files_only=True
        )
        self._reranker = CrossEncoder(
            BASES["matcher"].repository, revision=BASES["matcher"].revision, local_files_only=True
        )
        self._routes = {name: self._embed(examples) for name, examples in _EXAMPLES.items()}
        with (folder / "orders.csv").open(newline="") as file:
            self._orders = {row["Ticket"]: row for row in csv.DictReader(file)}
        chroma = chromadb.PersistentClient(folder / ".alternative", Settings(anonymized_telemetry=False))
        self._passages = chroma.get_or_create_collection("passages", embedding_function=None)
        if not self._passages.count():
            self._index(folder / "reference")
        store = sqlite3.connect(folder / ".alternative" / "checkpoints.sqlite", check_same_thread=False)
        store.execute("PRAGMA synchronous = FULL")
        self._graph = self._build().compile(checkpointer=SqliteSaver(store))

    def draft(self, branch: str, contact: str, text: str) -> tuple[str, str]:
        """Runs until the review. Returns the thread, and a draft that is empty if nothing was found."""
        thread = str(uuid.uuid4())
        return thread, self._run(thread, State(branch=branch, contact=contact, text=text))["draft"]

    def approve(self, thread: str) -> str:
        return str(self._run(thread, Command(resume=True))["receipt"])

    def _run(self, thread: str, given: Any) -> Any:
        return self._graph.invoke(given, {"configurable": {"thread_id": thread}}, durability="sync")

    def _build(self) -> Any:
        graph = StateGraph(State)
        for node in (self.route, self.look_up, self.retrieve, self.template, self.review, self.send):
            graph.add_node(node)
        graph.add_conditional_edges("route", lambda state: state["route"], list(_EXAMPLES))
        for edge in [(START, "route"), ("look_up", "template"), ("retrieve", "template"), ("template", "review")]:
            graph.add_edge(*edge)
        return graph.add_edge("send", END)

    def route(self, state: State) -> State:
        (vector,) = self._embed([state["text"]])
        route = max(self._routes, key=lambda name: (self._routes[name] @ vector).max())
        return State(route=route, vector=vector.tolist() if route == "retrieve" else [])

    def look_up(self, state: State) -> State:
        order = self._orders.get("".join(re.findall(r"WO-\d{6}", state["text"].upper())[:1]))
        if not order or order["Store"] != state["branch"]:
            return State(found="")
        when = f" You can collect it from {order['Collection']}." if order["Collection"] else ""
        return State(found=f"Your order {order['Ticket']} is {_SAYS[order['Status']]}.{when}")

    def retrieve(self, state: State) -> State:
        where: Any = {"branch": {"$in": [state["branch"], "all"]}}
        vector = np.array(state["vector"], np.float32)
        (texts,) = self._passages.query(vector, n_results=CANDIDATES, where=where)["documents"] or []
        pairs = [(state["text"], it) for it in texts]
        odds = self._reranker.predict(pairs, activation_fn=lambda logits: logits, show_progress_bar=False)
        return State(found=texts[int(odds.argmax())].partition("\n\n")[2] if odds.max() > 0 else "", vector=[])

    def template(self, state: State) -> State:
        return State(draft=state["found"] and f"Hello,\n\n{state['found']}\n\nKind regards,\nAwl & Last")

    def review(self, state: State) -> Command[Any]:
        return Command(goto="send" if interrupt(state["draft"]) else END)

    def send(self, state: State) -> State:
        address, key = self._sandbox
        body = {"reference": str(uuid.uuid4()), "account": "sandbox", "to": state["contact"], "text": state["draft"]}
        with closing(HTTPConnection(address)) as connection:
            connection.request("POST", "/send", json.dumps(body).encode(), {"Authorization": f"Bearer {key}"})
            return State(receipt=json.load(connection.getresponse())["id"])

    def _embed(self, texts: list[str]) -> Any:
        return self._embedder.encode(texts, normalize_embeddings=True, show_progress_bar=False)

    def _index(self, reference: Path) -> None:
        for file in reference.glob("*.md"):
            _, front_matter, body = file.read_text().split("---\n")
            title, *sections = (it.strip("#\n ") for it in body.split("\n## "))
            texts = [f"{title}: {it}" for it in sections]
            branch = {"branch": yaml.safe_load(front_matter)["branch"]}
            ids = [f"{file.name}-{number}" for number in range(len(texts))]
            self._passages.add(ids, self._embed(texts), [branch] * len(texts), texts)


if __name__ == "__main__":
    Alternative(Path(sys.argv[1]))
    print("Ready", flush=True)
