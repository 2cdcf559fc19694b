"""The stack's shop with notices on. BK-1001 and BK-2001 are ready from the start, and BK-1002 is in the stand."""

from counterfoil_service.messages import enum_value

NOTICES = '[notices]\nready = true\nremind_after_days = [7, 14, 21]\nquiet_hours = "none"\n'
OTHER_PHONE = "+16145550199"


def racer(status="Ready", **cells):
    """An export in which BK-1002 has changed."""
    return {"BK-1002": {"status": status, **cells}}


def raised(shop, **cells):
    """BK-1002 becomes ready after the first look, and this is its notice."""
    assert shop.look() == []
    (notice,) = shop.look(racer(**cells), minutes=1)
    return notice


def occasions(notices):
    return [(it.notice.number, enum_value(it, "kind"), it.notice.after_days) for it in notices]
