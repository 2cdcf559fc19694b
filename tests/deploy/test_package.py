"""The wheel and the sdist as they are built. An editable install hides a file or a dependency that they lack."""

import ast
import re
import subprocess
import sys
import tarfile
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path
from zipfile import ZipFile

import pytest

from counterfoil_retrieval.pinned_models import BASES
from tests.deploy.deployments import DEPLOY, ROOT
from tests.deploy.test_files import PACKAGES

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
NEEDED_UNIMPORTED = {"onnx", "python-multipart", "tzdata"}
"""By PyTorch's exporter, FastAPI's forms and `zoneinfo`."""


def build(target, source, out):
    command = [sys.executable, "-m", "hatchling", "build", "--target", target, "--directory", out / target]
    subprocess.run(command, cwd=source, check=True)
    return next((out / target).iterdir())


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, so what it has the sdist has too."""
    folder = tmp_path_factory.mktemp("built")
    with tarfile.open(build("sdist", ROOT, folder)) as sdist:
        sdist.extractall(folder / "source", filter="data")
    with ZipFile(build("wheel", next((folder / "source").iterdir()), folder)) as wheel:
        yield wheel


def test_the_wheel_has_every_file_of_every_package_and_nothing_else(wheel):
    files = {
        file.relative_to((ROOT / package).parent).as_posix()
        for package in PACKAGES
        for file in (ROOT / package).rglob("[!.]*")
        if file.is_file() and {"__pycache__", ".counterfoil"}.isdisjoint(file.parts)
    }
    assert {it for it in wheel.namelist() if ".dist-info/" not in it and "/." not in it} == files
    learned = {f"counterfoil_retrieval/models/learned/{it}" for it in ("manifest.json", *(f"{it}.npz" for it in BASES))}
    assert learned | {"counterfoil_orchestrator/replies/languages/en/words.toml"} <= files


def test_the_notice_names_each_base_model_and_goes_with_the_wheel_and_the_image(wheel):
    (notice,) = (wheel.read(it).decode() for it in wheel.namelist() if it.endswith("/NOTICE"))
    assert all(it.repository in notice for it in BASES.values())
    assert "!NOTICE" in (DEPLOY / "Dockerfile.dockerignore").read_text().splitlines()


def test_the_dependencies_are_what_the_packages_import():
    imported = set()
    for file in (file for package in PACKAGES for file in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [it.name for it in node.names]
                imported.update(it.partition(".")[0] for it in names)
    # Pydantic pins its own core.
    imported -= {*sys.stdlib_module_names, *(Path(it).name for it in PACKAGES), "pydantic_core"}
    providers = packages_distributions()
    provided = {it: {name.lower().replace("_", "-") for name in providers.get(it, ())} for it in imported}
    declared = {re.match(r"[\w-]+", it)[0] for it in PROJECT["dependencies"]}
    assert [it for it in provided if declared.isdisjoint(provided[it])] == []
    assert declared.difference(*provided.values()) == NEEDED_UNIMPORTED
