"""Tells watchers and workers of each committed change."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from counterfoil_orchestrator.domain.task import Task

Listener = Callable[[Task], None]


class Changes:
    def __init__(self) -> None:
        self._listeners: set[Listener] = set()
        self._lock = threading.Lock()

    @contextmanager
    def listening(self, listener: Listener) -> Iterator[None]:
        """`listener` runs on the committing thread, so it must not block."""
        with self._lock:
            self._listeners.add(listener)
        try:
            yield
        finally:
            with self._lock:
                self._listeners.discard(listener)

    def publish(self, task: Task) -> None:
        with self._lock:
            listeners = tuple(self._listeners)
        for listener in listeners:
            listener(task)


class Mailbox:
    """The latest revision of each changed task, so that a slow reader never makes a queue grow."""

    def __init__(self) -> None:
        self._unread: dict[str, Task] = {}
        self._closed = False
        self._news = threading.Condition()

    def put(self, task: Task) -> None:
        with self._news:
            if task.revision >= self._unread.get(task.id, task).revision:
                self._unread[task.id] = task
                self._news.notify()

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._news.notify()

    def __iter__(self) -> Iterator[Task]:
        while True:
            with self._news:
                self._news.wait_for(lambda: self._unread or self._closed)
                if self._closed:
                    return
                task = self._unread.pop(next(iter(self._unread)))
            yield task
