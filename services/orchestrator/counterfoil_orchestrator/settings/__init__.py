"""The parts of `shop.toml` that the orchestrator reads."""

from datetime import UTC, datetime, time, timedelta
from decimal import Decimal

from pydantic import BaseModel, Field, PositiveFloat, PositiveInt

from counterfoil_orchestrator.domain.quiet_hours import QuietHours
from counterfoil_orchestrator.domain.quote import Tax
from counterfoil_orchestrator.settings.model import ModelSettings
from counterfoil_orchestrator.settings.notices import NoticeSettings
from counterfoil_shop.accounts import NO_ACCOUNT, ShopWithChannels
from counterfoil_shop.contacts import Channel
from counterfoil_shop.order_numbers import IdFormats
from counterfoil_shop.settings_file import Section


class Limits(Section):
    steps: PositiveInt = 20
    """Steps that Counterfoil may take on a task before a person acts again."""
    lookups: PositiveInt = 3
    """Tries at a source that is down, while drafting."""
    rechecks: PositiveInt = 8
    """Tries at a source that is down, before sending."""
    send_attempts: PositiveInt = 6
    messages: PositiveInt = 20
    """Messages from one contact in one enquiry."""
    retry_seconds: PositiveFloat = 1
    """The first wait before trying anything again. Each further wait is twice as long, up to 64 times this."""
    deadline_minutes: PositiveInt = 240
    approval_minutes: PositiveInt = 60
    evidence_minutes: PositiveInt = 5
    """Opening a task reads its evidence again if it is older than this."""
    target_minutes: PositiveInt = 30
    """The time to approval that reports compare with."""
    session_hours: PositiveInt = 12
    calls_per_minute: PositiveInt = 120_000
    """For each member of staff, at each replica."""
    anonymous_calls_per_minute: PositiveInt = 1_200
    """For each way of signing in, and for calls whose token is not valid."""

    @property
    def first_delay(self) -> timedelta:
        return timedelta(seconds=self.retry_seconds)

    @property
    def deadline(self) -> timedelta:
        return timedelta(minutes=self.deadline_minutes)


class Retention(Section):
    days: int = Field(strict=True, ge=1, le=36_500)
    """How long a task is kept once it has ended."""

    def cutoff(self, now: datetime) -> datetime:
        """It moves once a day, since erasing even one task ends in rewriting the whole store."""
        return datetime.combine(now.astimezone(UTC).date() - timedelta(days=self.days), time.min, UTC)


class OrderNumbers(BaseModel):
    """The rest of `[orders]` is lookup's."""

    id_formats: IdFormats
    columns: dict[str, object] = {}

    @property
    def has_names(self) -> bool:
        return "name" in self.columns

    @property
    def has_money(self) -> bool:
        return "balance" in self.columns or "estimate" in self.columns


class QuoteTerms(BaseModel):
    """The rest of `[quotes]` is lookup's."""

    approval_over: Decimal | None = None
    tax: Tax | None = None


class StaffWebhook(BaseModel):
    """All that is in `[staff_webhook]` is the sender's. Here it only matters that there is one."""


class Settings(ShopWithChannels):
    orders: OrderNumbers
    limits: Limits = Limits()
    quotes: QuoteTerms = QuoteTerms()
    staff_webhook: StaffWebhook | None = None
    notices: NoticeSettings = NoticeSettings()
    model: ModelSettings | None = None
    retention: Retention | None = None

    def notice_channels(self, branch: str) -> list[Channel]:
        """Those on which the branch can send, with the preferred one first."""
        usable = (it for it in Channel if self.account_for(branch, it) != NO_ACCOUNT)
        return sorted(usable, key=lambda it: it is not self.notices.prefer)

    def notice_occasions(self, branch: str) -> frozenset[int]:
        return self.notices.occasions if self.notice_channels(branch) else frozenset()

    def quiet_hours(self, branch: str) -> QuietHours | None:
        daytime = self.notices.daytime
        return daytime and QuietHours(daytime.closes, daytime.opens, self.branches[branch].timezone)
