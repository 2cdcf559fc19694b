"""The promises in deploy/, as far as they can be read from its files."""

import re
import shlex
import tomllib
from pathlib import Path, PurePosixPath

import pytest

from counterfoil import tls
from counterfoil.addresses import host_and_port
from counterfoil.local_shop import LocalShop
from counterfoil_cli.deploying.keys import CA, CERTIFICATE, KEY
from counterfoil_cli.launcher.databases import DATABASE_VARIABLES
from counterfoil_cli.launcher.services import SERVICES, serving_environment
from counterfoil_retrieval import models
from counterfoil_retrieval.pinned_models import BASES
from counterfoil_service.exposure import ALLOW_PLAINTEXT
from tests.cli.harness import Desk
from tests.deploy.deployments import COMPOSE, DEPLOY, PLATFORMS, ROOT, manifests

NAME = "app.kubernetes.io/name"
DOCKERFILE = (DEPLOY / "Dockerfile").read_text()
PACKAGES = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"][
    "packages"
]

each_service = pytest.mark.parametrize(("platform", "name"), [(it, name) for it in PLATFORMS for name in PLATFORMS[it]])


def port_of(container):
    return host_and_port(container.variables["COUNTERFOIL_LISTEN"])[1]


@each_service
def test_a_service_is_given_its_own_secrets_and_nobody_elses(platform, name):
    container = PLATFORMS[platform][name]
    assert container.secrets_of == {name}
    files = {PurePosixPath(it) for variable, it in container.variables.items() if variable.endswith("_FILE")}
    assert {str(it.parent) for it in files} == {"/run/keys"}
    assert {it.name for it in files} <= {CERTIFICATE, KEY, CA, "database-url", *SERVICES[name].secrets}
    assert bool(DATABASE_VARIABLES & set(container.variables)) == (name in ("orchestrator", "sender"))
    assert "/shop/.counterfoil" in container.is_writable or (platform, name) == ("kubernetes", "orchestrator")


@each_service
def test_no_service_can_change_where_the_sender_takes_its_passwords(platform, name):
    is_writable = PLATFORMS[platform][name].is_writable
    assert not is_writable.get("/shop/shop.toml", is_writable["/shop"])
    assert is_writable["/shop"] == (name == "orchestrator")


@each_service
def test_a_service_is_told_all_that_the_launcher_would_tell_it(platform, name):
    others = PLATFORMS[platform]
    addresses = {it: f"{it}:{port_of(others[it])}" if it in others else "" for it in SERVICES}
    told = others[name].variables
    for variable, value in serving_environment(name, LocalShop(Path("nowhere")), addresses).items():
        if "SANDBOX" in variable and "sandbox" not in others:
            continue
        if value.startswith(str(Path("nowhere/.counterfoil").absolute())):
            assert told[variable] == f"/run/keys/{Path(value).name}"
        elif re.fullmatch(r"COUNTERFOIL_\w+_ADDRESS", variable):
            assert told[variable] == value
    assert name == "sandbox" or [Path(told[it]).name for it in tls.VARIABLES] == [CERTIFICATE, KEY, CA]
    assert platform == "compose" or ALLOW_PLAINTEXT not in told


@each_service
def test_a_service_is_run_and_probed_under_its_own_name(platform, name):
    container = PLATFORMS[platform][name]
    assert container.arguments == ["service", "run", name]
    assert {tuple(it) for it in container.probes} == {("counterfoil", "service", "probe", name)}


def test_every_variable_that_is_named_is_read():
    source = "".join(file.read_text() for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    read = set(re.findall(r'"COUNTERFOIL_(\w+)"', source)) | set(re.findall(r'variable\("(\w+)"', source))
    read |= {f"{it}_FILE" for it in re.findall(r'secret\("(\w+)"', source)}
    read |= {f"{it.upper()}_ADDRESS" for needs in SERVICES.values() for it in needs.calls}
    read |= {it.removeprefix("COUNTERFOIL_") for it in DATABASE_VARIABLES}
    files = [ROOT / "docs/deploying.md", *(it for it in DEPLOY.rglob("[!.]*") if it.is_file())]
    assert {it for file in files for it in re.findall(r"COUNTERFOIL_(\w+)\b(?!\*)", file.read_text())} - read == set()


def test_in_compose_only_the_sender_has_a_way_out_and_nothing_is_published_beyond_loopback():
    def leads_out(network):
        masquerades = network.get("driver_opts", {}).get("com.docker.network.bridge.enable_ip_masquerade") != "false"
        return masquerades and not network.get("internal")

    services, networks = COMPOSE["services"], COMPOSE["networks"]
    assert [name for name in services if any(leads_out(networks[it]) for it in services[name]["networks"])] == [
        "sender"
    ]
    assert {port.partition(":")[0] for it in services.values() for port in it.get("ports", ())} == {"127.0.0.1"}


def test_in_compose_a_service_shares_a_network_with_what_it_calls_and_a_store_with_nothing_else():
    def neighbours(name):
        own = set(COMPOSE["services"][name]["networks"])
        return {other for other, it in COMPOSE["services"].items() if own & set(it["networks"])} - {name}

    assert all(set(needs.calls) <= neighbours(name) for name, needs in SERVICES.items())
    assert neighbours("postgresql") == {"orchestrator", "sender", "upkeep"}
    assert neighbours("chroma") == {"retrieval"}
    assert neighbours("sandbox") == {"sender", "mailpit"}


def test_in_kubernetes_the_only_links_are_the_calls_and_the_senders_way_out():
    pods, policies = PLATFORMS["kubernetes"], {name: it["spec"] for name, it in manifests("NetworkPolicy").items()}
    everyone = policies.pop("every-pod")
    assert (everyone["podSelector"], everyone["policyTypes"]) == ({}, ["Ingress", "Egress"])
    assert "ingress" not in everyone
    assert all("namespaceSelector" in peer for rule in everyone["egress"] for peer in rule["to"])

    def rules(direction, side, kind):
        return [
            (policy["podSelector"]["matchLabels"][NAME], peer[kind], port["port"])
            for policy in policies.values()
            for rule in policy.get(direction, ())
            for peer in rule[side]
            for port in rule["ports"]
            if kind in peer
        ]

    calls = {(name, it, port_of(pods[it])) for name in pods for it in SERVICES[name].calls if it in pods}
    assert {(own, it["matchLabels"][NAME], port) for own, it, port in rules("egress", "to", "podSelector")} == calls
    assert {(it["matchLabels"][NAME], own, port) for own, it, port in rules("ingress", "from", "podSelector")} == calls
    assert {own for own, *_ in rules("egress", "to", "ipBlock")} == {"sender"}
    for name, service in manifests("Service").items():
        labels = manifests("Deployment")[name]["spec"]["template"]["metadata"]["labels"]
        assert service["spec"]["selector"] == labels == {NAME: name}
        assert service["spec"]["ports"][0]["port"] == port_of(pods[name])


def test_the_image_is_not_root_and_is_built_from_every_package_and_model(monkeypatch):
    assert re.findall(r"^USER (\d+)", DOCKERFILE, re.MULTILINE) == ["10001"]
    let_in = re.findall(r"^!(.+)", (DEPLOY / "Dockerfile.dockerignore").read_text(), re.MULTILINE)
    assert all(any(Path(package).is_relative_to(it) for it in let_in) for package in PACKAGES)
    prepared = set()
    monkeypatch.setattr(models, "prepared", lambda *names: prepared.update(names))
    exec(re.search(r'RUN python -c "(.+?)"', DOCKERFILE)[1])
    assert prepared == set(BASES)


def test_the_units_command_is_understood(tmp_path):
    [line] = re.findall(r"^ExecStart=(.+)", (DEPLOY / "counterfoil.service").read_text(), re.MULTILINE)
    program, *words, _ = shlex.split(line)
    assert Path(program).name == "counterfoil"
    assert "shop.toml" in Desk(tmp_path).refusal(*words, str(tmp_path))
