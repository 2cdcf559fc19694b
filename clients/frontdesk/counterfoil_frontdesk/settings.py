"""The part of `shop.toml` that the front desk reads."""

from pydantic import BaseModel, field_validator

from counterfoil_shop.settings_file import Section

TRACE_ID = "{trace_id}"


class FrontDesk(Section):
    trace_url: str = ""
    pretend_phone: str = ""
    """The number of a pretend customer, whose phone is then shown beside the desk."""

    @field_validator("trace_url")
    @classmethod
    def _is_a_link_to_a_trace(cls, url: str) -> str:
        if url and not (url.startswith(("http://", "https://")) and TRACE_ID in url):
            raise ValueError(f"should be a web address with {TRACE_ID} in it")
        return url


class Settings(BaseModel):
    frontdesk: FrontDesk = FrontDesk()
