import signal
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from counterfoil.errors import Invalid, Unavailable
from counterfoil_retrieval.index.on_server import server_url
from tests.retrieval.shop import make_shop, page, save, started
from tests.support.chroma import chroma_answers, chroma_command
from tests.support.ports import free_port
from tests.support.waiting import eventually


@contextmanager
def chroma(folder, port):
    with subprocess.Popen(chroma_command(folder, port), stdout=subprocess.DEVNULL) as server:
        try:
            eventually(lambda: chroma_answers(port), seconds=120)
            yield server
        finally:
            server.kill()


def test_replicas_share_a_server_and_outlast_its_loss(folder, embedded, caplog):
    def close_at(hour):
        save(folder, "visiting.md", page(f"# Hours\nWe close at {hour}pm."))

    def answers():
        return {sentence for replica in (one, other) for sentence in replica.sentences("closing time")}

    close_at(5)
    on_server = {"chroma_url": f"http://127.0.0.1:{(port := free_port())}"}
    with ExitStack() as replicas:
        with chroma(folder / "first", port):
            one, other = (replicas.enter_context(started(folder, **on_server)) for _ in range(2))
            assert answers() == {"We close at 5pm."}
            close_at(6)
            assert answers() == {"We close at 6pm."}
            assert [sum(f"{hour}pm" in text for text in embedded) for hour in (5, 6)] == [1, 1]
        with pytest.raises(Unavailable, match="Chroma server"):
            answers()
        assert "Check that it is running" in eventually(other.problems)["the search index"]
        with chroma(folder / "empty", port):
            eventually(lambda: not other.problems())
            assert answers() == {"We close at 6pm."}
    assert not (folder / ".counterfoil/retrieval").exists()
    assert ("cannot be used (ConnectError)" in caplog.text, "KeyError" in caplog.text) == (True, False)


def test_replicas_whose_files_differ_each_answer_from_their_own(folder):
    (second := folder / "second").mkdir()
    for shop in (folder, make_shop(second)):
        save(shop, "visiting.md", page("# Hours\nWe close at 5pm."))
    on_server = {"chroma_url": f"http://127.0.0.1:{(port := free_port())}"}
    with chroma(folder / "store", port), started(folder, **on_server) as one, started(second, **on_server) as other:
        save(folder, "visiting.md", page("# Hours\nWe close at 6pm."))
        for _ in range(2):
            assert one.sentences("closing time") == ["We close at 6pm."]
            assert other.sentences("closing time") == ["We close at 5pm."]


def test_a_server_that_stops_answering_is_given_up_on(folder):
    save(folder, "visiting.md", page("# Hours\nWe close at 5pm."))
    port = free_port()
    with chroma(folder / "store", port) as server, started(folder, chroma_url=f"http://127.0.0.1:{port}") as service:
        server.send_signal(signal.SIGSTOP)
        try:
            with pytest.raises(Unavailable, match="ReadTimeout"):
                service.search("closing time")
        finally:
            server.send_signal(signal.SIGCONT)
        assert service.sentences("closing time") == ["We close at 5pm."]


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="counts open files in /proc")
@pytest.mark.parametrize("is_on_server", [True, False], ids=["on a server", "in files"])
def test_edits_leave_no_more_files_open(folder, is_on_server):
    def open_files_after(minutes):
        for minute in minutes:
            save(folder, "visiting.md", page(f"# Hours\nWe close at 5.{minute}pm."))
            assert service.sentences("closing time") == [f"We close at 5.{minute}pm."]
        return len(list(Path(f"/proc/{process}/fd").iterdir()))

    with ExitStack() as stack:
        port = free_port()
        process = stack.enter_context(chroma(folder / "store", port)).pid if is_on_server else "self"
        service = stack.enter_context(started(folder, chroma_url=f"http://127.0.0.1:{port}" if is_on_server else ""))
        before = open_files_after(range(10, 15))
        assert open_files_after(range(15, 40)) < before + 10


@pytest.mark.parametrize("written", ["chroma:8000", "ftp://chroma", "http://me:hunter2@chroma", "http://chroma/api"])
def test_a_bad_url_is_refused(written):
    with pytest.raises(Invalid, match="HOST:PORT"):
        server_url(written)
