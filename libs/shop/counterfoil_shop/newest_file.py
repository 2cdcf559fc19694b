"""Which file a setting such as "Ticket Report *.xlsx" stands for."""

import glob
import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from itertools import product
from pathlib import Path

SAVED_TOGETHER_SECONDS = 10
"""Files this close in time were copied or restored together, so their times say nothing of their order."""

_UNFINISHED = (".crdownload", ".download", ".part", ".partial", ".tmp")
_YEAR_FIRST = r"20\d\d[-_. ]?[01]\d[-_. ]?[0-3]\d"
_DAY_OR_MONTH = r"(?:\d\d?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)"
_DATE = re.compile(rf"(?i)(?<!\d)(?:{_YEAR_FIRST}|{_DAY_OR_MONTH}[-_. ]{_DAY_OR_MONTH},?[-_. ]20\d\d)")
_FORMATS = ("%Y%m%d", "%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%b %d %Y", "%d %B %Y", "%B %d %Y")


def is_pattern(name: str) -> bool:
    return "*" in name or "?" in name


def newest_file(folder: Path, pattern: str, besides: str = "") -> str:
    """By the date in its name, and then by when it was saved. The pattern itself if it is none, or nothing matches."""
    names = glob.glob(pattern.replace("[", "[[]"), root_dir=folder) if is_pattern(pattern) else []  # noqa: PTH207
    saved: dict[str, float] = {}
    for name in names:
        with suppress(OSError):  # it has just been renamed
            if _is_finished(file := folder / name) and file != folder / besides:
                saved[name] = file.stat().st_mtime
    if not saved:
        return pattern
    day, at = max((_day(name, at), at) for name, at in saved.items())
    latest = (it for it in saved if _day(it, saved[it]) == day and at - saved[it] < SAVED_TOGETHER_SECONDS)
    return max(latest, key=lambda it: (list(map(int, re.findall(r"\d+", it))), saved[it]))


def pattern_for(name: str) -> str:
    """What finds the next export too, if this one's name has a date or a browser's "(1)"."""
    path = Path(name)
    changing = _DATE.search(path.stem) or re.search(r" ?\(\d+\)$", path.stem)
    return path.with_stem(path.stem[: changing.start()] + "*").as_posix() if changing else name


def _is_finished(file: Path) -> bool:
    """Office keeps a "~$" file beside an open one, and Firefox an empty one beside its download."""
    is_temporary = file.name.startswith("~$") or file.suffix.lower() in _UNFINISHED
    return file.is_file() and not (is_temporary or file.with_name(f"{file.name}.part").exists())


@lru_cache(maxsize=10_000)
def _day(name: str, saved: float) -> date:
    """Of a range, its end. Of the two readings of 01-02-2027, the later that had come when the file was saved."""
    days, saved_on = [], datetime.fromtimestamp(saved, UTC).date()
    for written, shape in product(_DATE.findall(name), _FORMATS):
        with suppress(ValueError):
            days.append(datetime.strptime(re.sub(r"[\W_]+", " ", written), shape).date())  # noqa: DTZ007
    return max((it for it in days if it <= saved_on + timedelta(days=1)), default=min(days, default=saved_on))
