"""A group's `backtrail.toml`: its members, its weeks and its time zone."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from datetime import date, datetime, time, tzinfo
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from backtrail.core.errors import BacktrailError
from backtrail.core.reader import read_text
from backtrail.locales import Message
from backtrail.study.members import Roster, as_pattern
from backtrail.study.titles import key_of_name

CONFIG = "backtrail.toml"
USUAL_ZONE = "Asia/Seoul"
_MAX_BYTES = 1 << 20
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # comes along from a page or a chat


class Week(NamedTuple):
    name: str
    due: datetime | None  # in the group's time zone. Without one, nobody is late
    problems: tuple[str, ...]  # by their keys; see titles.py


class Group(NamedTuple):
    roster: Roster
    weeks: list[Week]
    notes: list[Message]

    def week(self, name: str) -> Week:
        if found := next((each for each in self.weeks if each.name == name), None):
            return found
        names = ", ".join(each.name for each in self.weeks)
        key = "grade.unknown_week" if names else "grade.no_weeks"
        raise BacktrailError(Message(key, name=name, names=names, file=CONFIG))

    def current_week(self, now: datetime) -> Week | None:
        """The next that is due, or else the last."""
        coming = [(each.due, each) for each in self.weeks if each.due and each.due >= now]
        return min(coming)[1] if coming else next(reversed(self.weeks), None)


def read_group(folder: Path) -> Group:
    path = folder / CONFIG
    try:
        text = read_text(path, _MAX_BYTES) if path.is_file() else ""
        settings = tomllib.loads(_FENCE.sub("", text).replace("\N{NO-BREAK SPACE}", " "))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BacktrailError(Message("grade.bad_config", path=str(path), why=str(error))) from None
    try:
        zone = _zone(settings.pop("timezone", USUAL_ZONE))
        roster = Roster(dict(_members(settings.pop("members", {}))))
        tables = settings.pop("weeks", [])
        weeks = _weeks(tables, zone)
    except BacktrailError as error:
        raise BacktrailError(Message("check.in_file", path=str(path), cause=error.cause)) from None
    unknown = dict.fromkeys([*settings, *(f"weeks.{key}" for table in tables for key in table)])
    return Group(roster, weeks, [Message("grade.unknown_key", file=CONFIG, key=x) for x in unknown])


def _zone(name: object) -> tzinfo:
    try:
        return ZoneInfo(str(name))
    except (LookupError, ValueError, OSError):
        raise BacktrailError(Message("grade.bad_zone", name=str(name))) from None


def _members(table: object) -> Iterator[tuple[str, list[str]]]:
    for name, value in table.items() if isinstance(table, dict) else [("members", None)]:
        patterns = [value] if isinstance(value, str) else value
        if not isinstance(patterns, list) or not all(isinstance(x, str) for x in patterns):
            raise BacktrailError(Message("grade.bad_member", name=name))
        yield name, [*map(as_pattern, patterns)]


def _weeks(tables: object, zone: tzinfo) -> list[Week]:
    """It takes the keys that it knows out of the tables."""
    if not isinstance(tables, list) or not all(isinstance(each, dict) for each in tables):
        raise BacktrailError(Message("grade.bad_weeks"))
    weeks: dict[str, Week] = {}
    for number, table in enumerate(tables, 1):
        try:
            week = _week(table, zone)
            if weeks.setdefault(week.name, week) is not week:
                raise BacktrailError(Message("grade.week_twice", name=week.name))
        except BacktrailError as error:
            cause = Message("grade.in_week", number=number, cause=error.cause)
            raise BacktrailError(cause) from None
    return [*weeks.values()]


def _week(table: dict[str, Any], zone: tzinfo) -> Week:
    name, due, listed = (table.pop(key, None) for key in ("name", "due", "problems"))
    if type(name) not in (str, int) or name == "":
        raise BacktrailError(Message("grade.bad_week_name"))
    if not (isinstance(listed, list) and listed and all(type(x) in (str, int) for x in listed)):
        raise BacktrailError(Message("grade.bad_problems"))
    keys = dict.fromkeys(key_of_name(str(each)) for each in listed)
    return Week(str(name), None if due is None else _moment(due, zone), tuple(keys))


def _moment(due: object, zone: tzinfo) -> datetime:
    """A day lasts to its end. People put quotes around dates too."""
    try:
        if isinstance(due, str):
            due = datetime.fromisoformat(due) if ":" in due else date.fromisoformat(due)
        if isinstance(due, datetime):
            return due.astimezone(zone) if due.tzinfo else due.replace(tzinfo=zone)
        if isinstance(due, date):
            return datetime.combine(due, time.max, zone)
    except (ValueError, OverflowError):
        pass
    raise BacktrailError(Message("grade.bad_due", value=str(due)))
