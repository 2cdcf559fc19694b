"""On `PYTHONPATH`, this gives the orchestrator a bug that quotes a customer in every way that Python offers."""

import logging
import sys
import threading
import warnings


def fail(words):
    raise LookupError(words)


def plant():
    from counterfoil_orchestrator.workflow.drafting.reader import Reader

    read = Reader.read

    def carelessly(reader, task):
        if "explode" in (words := f"{task.contact}: {task.inputs[-1].text}"):
            for library in ("httpx2", "imapclient", "openai", "sqlalchemy.engine", "twilio", "uvicorn.error"):
                logging.getLogger(library).error(f"Cannot handle {words}")
            warnings.warn(words, stacklevel=1)
            threading.Thread(target=fail, args=[words]).start()
            fail(words)
        return read(reader, task)

    Reader.read = carelessly


if sys.orig_argv[-2:] == ["counterfoil_orchestrator", "serve"]:
    plant()
