"""Opens the shop's channels, and finds what is wrong with them."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from counterfoil.errors import CounterfoilError, Invalid
from counterfoil.status.v1.status_pb2 import COMPONENT_KIND_FEED, COMPONENT_KIND_SEND_ACCOUNT
from counterfoil_sender.accounts import WatchedAccount
from counterfoil_sender.adapters import Adapter, Line
from counterfoil_sender.credentials import Credential
from counterfoil_sender.providers import Feed, Webhook
from counterfoil_sender.settings import Settings
from counterfoil_sender.staff_webhook import StaffWebhook, warnings
from counterfoil_sender.status import Component
from counterfoil_sender.store import Store, StoredBookmarks
from counterfoil_service.clock import Clock, system_clock
from counterfoil_shop.accounts import NO_ACCOUNT
from counterfoil_shop.contacts import Channel
from counterfoil_shop.problems import Problem
from counterfoil_shop.settings_file import read_settings, setting_problem


@dataclass(frozen=True)
class _Table:
    path: tuple[str, ...]
    open: Callable[[], Adapter | StaffWebhook]


@dataclass
class Opened:
    accounts: dict[str, WatchedAccount] = field(default_factory=dict)
    feeds: list[tuple[Feed, Component]] = field(default_factory=list)
    webhooks: list[Webhook] = field(default_factory=list)
    components: list[Component] = field(default_factory=list)

    def add_feed(
        self, feed: Feed, name: str, branches: Collection[str], fetches: str, credential: Credential | None = None
    ) -> None:
        component = Component(COMPONENT_KIND_FEED, name, branches, f"{fetches} are held up.", credential)
        self.components.append(component)
        self.feeds.append((feed, component))


def open_channels(settings: Settings, shop_lines: Iterable[Line]) -> Opened:
    opened = Opened()
    for line in shop_lines:
        branches = settings.branches_of(line.name)
        for table in settings.channels[line.name].tables.values():
            adapter = table.open(line)
            if adapter.provider:
                component = Component(
                    COMPONENT_KIND_SEND_ACCOUNT, line.address, branches, "Replies cannot be sent.", adapter.credential
                )
                opened.components.append(component)
                test = adapter.test_sending or adapter.test
                opened.accounts[line.address] = WatchedAccount(adapter.provider, test, component)
            if adapter.feed:
                opened.add_feed(adapter.feed, line.address, branches, table.fetches, adapter.credential)
            if adapter.webhook:
                opened.webhooks.append(adapter.webhook)
    return opened


def lines(settings: Settings, folder: Path, clock: Clock, store: Store | None = None) -> Iterator[Line]:
    """Without a store they remember nothing, which is enough to check them."""
    public_url = str(settings.webhooks.public_url).rstrip("/") if settings.webhooks else ""
    for name in settings.channels:
        address, branch = settings.address_of(name).address, settings.branches_of(name)[0]
        line = Line(name, address, branch, settings, folder, clock, {}, public_url)
        if store:
            awaiting_delivery = partial(store.awaiting_delivery, address)
            line = replace(line, bookmarks=StoredBookmarks(store), awaiting_delivery=awaiting_delivery)
        yield line


def check(folder: Path) -> Iterator[Problem]:
    """What can be seen without calling a provider."""
    settings = read_settings(folder, Settings)
    for table in _tables(settings, folder):
        try:
            table.open()
        except Invalid as error:
            yield setting_problem(folder, table.path, str(error))
    if settings.staff_webhook:
        yield from warnings(settings.staff_webhook, folder)
    for channel in Channel:
        if without := [it for it in settings.branches if settings.account_for(it, channel) == NO_ACCOUNT]:
            remark = f"No channel sends {channel} for {', '.join(without)}, so such replies will be handed back unsent."
            yield setting_problem(folder, ["channels"], remark, fatal=False)


def print_tests(folder: Path, _: list[str]) -> None:
    """One JSON object for each table."""
    for table in _tables(read_settings(folder, Settings), folder):
        try:
            works, detail = True, table.open().test()
        except CounterfoilError as error:
            works, detail = False, str(error)
        print(json.dumps({"setting": ".".join(table.path), "works": works, "detail": detail}))


def _tables(settings: Settings, folder: Path) -> Iterator[_Table]:
    for line in lines(settings, folder, system_clock):
        for key, table in settings.channels[line.name].tables.items():
            yield _Table(("channels", line.name, key), partial(table.open, line))
    if settings.staff_webhook:
        yield _Table(("staff_webhook",), partial(StaffWebhook, settings.staff_webhook, settings, folder, system_clock))
