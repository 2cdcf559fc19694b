import json
import os
import socket
import subprocess
import sys

import pytest

from counterfoil.errors import Unavailable
from counterfoil.rpc import open_channel
from counterfoil_retrieval import models
from counterfoil_retrieval.models import files as model_files
from counterfoil_retrieval.models import prepare_models
from counterfoil_retrieval.pinned_models import BASES
from counterfoil_service import vendor_telemetry
from counterfoil_service.clock import system_clock
from counterfoil_service.environment import EXIT_REFUSED
from tests.retrieval.shop import PUBLIC_KEY, Caller, page, retrained, save, started
from tests.support.ports import free_port
from tests.support.waiting import eventually

SERVICE = ["-m", "counterfoil_retrieval"]


@pytest.fixture
def environment(folder):
    (folder / "public.pem").write_bytes(PUBLIC_KEY)
    address = f"127.0.0.1:{free_port()}"
    inherited = {name: value for name, value in os.environ.items() if name not in vendor_telemetry.SWITCHES}
    return inherited | {
        "COUNTERFOIL_SHOP": str(folder),
        "COUNTERFOIL_LISTEN": address,
        "COUNTERFOIL_PUBLIC_KEY_FILE": str(folder / "public.pem"),
    }


def python(environment, *arguments):
    return subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True, check=False)


def is_listening(address):
    host, port = address.split(":")
    with socket.socket() as probe:
        return probe.connect_ex((host, int(port))) == 0


def test_check_prints_problems_without_loading_a_model_or_the_index(folder, environment):
    save(folder, "hours.md", page("We close at 5pm.", "uptown"))
    done = python(environment, "-X", "importtime", *SERVICE, "check")
    problem = json.loads(done.stdout)
    assert (problem["file"], problem["line"], problem["fatal"]) == ("reference/hours.md", 3, False)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert imported & {"markdown_it", "torch", "chromadb"} == {"markdown_it"}


def test_with_a_cached_model_it_serves_without_calling_the_hub_and_stops_when_told(folder, environment):
    prepare_models()
    save(folder, "hours.md", page("We close at 5pm."))
    address = environment["COUNTERFOIL_LISTEN"]
    with socket.create_server(("127.0.0.1", 0)) as hub:
        hub.setblocking(False)
        environment["HF_ENDPOINT"] = f"http://127.0.0.1:{hub.getsockname()[1]}"
        with subprocess.Popen([sys.executable, *SERVICE, "serve"], env=environment) as process:
            try:
                eventually(lambda: is_listening(address) or process.poll() is not None, seconds=180)
                with open_channel(address) as channel:
                    assert Caller(channel, system_clock).sentences("closing time") == ["We close at 5pm."]
            finally:
                process.terminate()
        assert process.returncode == 0
        with pytest.raises(BlockingIOError):
            hub.accept()


def test_a_model_that_cannot_be_had_is_a_clear_error(folder, environment):
    empty_cache = {name: str(folder / "cache") for name in ("HF_HUB_CACHE", "SENTENCE_TRANSFORMERS_HOME")}
    done = python(environment | empty_cache | {"HF_HUB_OFFLINE": "1"}, *SERVICE, "serve")
    assert done.returncode == EXIT_REFUSED
    assert "all-MiniLM-L6-v2 is not on this machine and could not be downloaded" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_checker_is_not_loaded_to_start_or_to_search(folder, monkeypatch):
    loaded, load = [], models._loaded
    monkeypatch.setattr(models, "_loaded", lambda name: loaded.append(name) or load(name))
    save(folder, "hours.md", page("We close at 5pm."))
    with started(folder) as service:
        service.search("hours")
        assert "checker" not in loaded
        service.entail([("We close at 5pm.", "We close.")])
    assert "checker" in loaded


def test_it_does_not_start_without_the_checkers_files(folder, monkeypatch):
    for ready in model_files.prepared("encoder", "matcher"):
        (link := folder / "cache" / ready.parent.name / ready.name).parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(ready)
    monkeypatch.setenv("SENTENCE_TRANSFORMERS_HOME", str(folder / "cache"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(Unavailable, match="nli-deberta-v3-xsmall is not on this machine"), started(folder):
        pass


def test_a_cached_model_of_another_revision_is_not_used(folder, monkeypatch):
    repository = folder / "cache" / f"models--{BASES['encoder'].repository.replace('/', '--')}"
    (snapshot := repository / "snapshots" / ("0" * 40)).mkdir(parents=True)
    for name in model_files._ESSENTIAL_FILES:
        (snapshot / name).touch()
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(snapshot.name)
    monkeypatch.setenv("SENTENCE_TRANSFORMERS_HOME", str(folder / "cache"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(Unavailable, match="all-MiniLM-L6-v2 is not on this machine"):
        prepare_models()


def test_other_weights_are_never_run_from_the_conversion_of_these(folder, monkeypatch):
    for ready in model_files.prepared(*BASES):
        (link := folder / "cache" / ready.parent.name / ready.name).parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(ready)
    monkeypatch.setenv("SENTENCE_TRANSFORMERS_HOME", str(folder / "cache"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    prepare_models()
    with retrained("matcher", folder), pytest.raises(Unavailable, match="ms-marco-MiniLM-L6-v2 is not on this machine"):
        prepare_models()


def test_a_cache_that_cannot_be_written_is_a_clear_error(folder, monkeypatch):
    monkeypatch.setenv("SENTENCE_TRANSFORMERS_HOME", str(folder / "shop.toml" / "cache"))
    with pytest.raises(Unavailable, match="cannot be kept in"):
        prepare_models()


def test_download_progress_comes_in_whole_lines_so_that_ready_starts_its_own(capsys):
    with model_files._progress_in_whole_lines()(total=60_000_000, unit="B", mininterval=0, miniters=1) as bar:
        for _ in range(6):
            bar.update(10_000_000)
    assert capsys.readouterr().err == "  30 of 60 MB\n  60 of 60 MB\n"
