"""`[notices]` in `shop.toml`."""

import re
from contextlib import suppress
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator, PositiveInt

from counterfoil_orchestrator.domain.notice import READY
from counterfoil_shop.calendar import Period
from counterfoil_shop.contacts import Channel
from counterfoil_shop.settings_file import Section
from counterfoil_shop.typed_hours import TO, folded, read_hours

_CHANNELS = {"text": Channel.SMS, "phone": Channel.SMS, "e-mail": Channel.EMAIL, "mail": Channel.EMAIL}


def _daytime(quiet_hours: object) -> Period | None:
    """What quiet hours leave of a day, read as opening hours are."""
    written = folded(str(quiet_hours)).removeprefix("from ")
    if written in ("none", "off", "false", ""):
        return None
    with suppress(ValueError):
        evening, morning = re.split(TO, written)
        (daytime,) = read_hours(f"{morning}{'am' * morning[-1:].isdigit()} to {evening}")
        return daytime
    raise ValueError('Give a time in the evening and one in the morning, such as "9pm to 8am", or "none"')


def _listed(days: object) -> object:
    if isinstance(days, str):
        return days.replace(",", " ").split()
    return [days] if type(days) is int else days


def _channel(written: object) -> object:
    name = folded(str(written))
    return _CHANNELS.get(name, name)


class NoticeSettings(Section):
    ready: bool = False
    remind_after_days: Annotated[frozenset[Annotated[int, Field(ge=1, le=365)]], BeforeValidator(_listed)] = frozenset()
    prefer: Annotated[Channel, BeforeValidator(_channel)] = Channel.SMS
    daytime: Annotated[Period | None, PlainValidator(_daytime)] = Field(_daytime("9pm to 8am"), alias="quiet_hours")
    most_waiting: PositiveInt = 25
    """Notices on one branch's desk at a time. The rest wait their turn."""
    look_seconds: Annotated[float, Field(ge=1, le=86_400)] = 60

    @property
    def occasions(self) -> frozenset[int]:
        return self.remind_after_days | {READY} if self.ready else self.remind_after_days
