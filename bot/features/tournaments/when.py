"""Reads a time as people type it, in English or Korean, and refuses one that could mean two.

dateparser reads dates and lengths of time. It also guesses ("friday at 8" is a day in August), so
the hour and the weekday are taken out first, and it is given only what is left.
"""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from enum import auto
from typing import Any

from games.engine import Reason, Refusal

MOST_DAYS_AHEAD = 60

_TIMESTAMP = re.compile(r"<t:(-?\d{1,13})(?::[a-z])?>")
_SYNONYMS = {
    r"(?<![a-z])([ap])\.m\b\.?": r"\1m",
    r"(?<=\d)([ap])\b": r"\1m",
    r"\b(\d\d?)\.(\d\d)(?= ?[ap]m)": r"\1:\2",
    r"(?<=\d)t(?=\d)": " ",
    r"\bday after tomorrow\b|(내일 ?)?모레": " 2일 후 ",
    r"\b(12 ?)?noon\b|정오": "12:00",
    r"\bhalf an hour\b": "30 minutes",
    "뒤에?|후에": "후",
    "한 ?시간": "1시간",
    "두 ?시간": "2시간",
    "세 ?시간": "3시간",
    r"(시간?) ?반": r"\1 30분",
    r"\b(at|on|every|o['’]clock)\b|매주|(?<=[일시분\d])에|[,@]": " ",
}
_HOUR = re.compile(
    r"(?<![\d:./-])(\d\d?)(?::(\d\d)(?::00)?|\s*시(?!간)(?:\s*(\d\d?)\s*분)?|(?=\s*[ap]m\b))(?![\d:])"
)
_BARE_HOUR = re.compile(r"(?<![\d:./-])(\d\d?)(?![\d:./-])")
_MORNING = re.compile(r"(?<![a-z])am\b|\b(in the |this )?morning\b|오전|아침|새벽")
_AFTERNOON = re.compile(r"(?<![a-z])pm\b|\b(in the |this )?(afternoon|evening)\b|오후|저녁|낮")
_NIGHT = re.compile(r"\b(to)?night\b|밤")
_WEEKDAYS = [
    re.compile(rf"\b({english})\b\.?|{korean}요일|\(?\b{korean}\b\)?")
    for english, korean in zip(
        (
            *("mon(days?)?", "tue(s|sdays?)?", "wed(s|nesdays?)?", "thu(rs?|rsdays?)?"),
            *("fri(days?)?", "sat(urdays?)?", "sun(days?)?"),
        ),
        "월화수목금토일",
        strict=True,
    )
]
_NEXT_WEEK = re.compile(r"\bnext week\b|다음 ?주|담주")
_THIS_WEEK = re.compile(r"\bthis( week)?\b|이번 ?주?")
_ZONE = re.compile(r"(?<![a-z])(?:(kst|jst)|(?:utc|gmt)([+-](?:1[0-4]|0?\d))?)$")
_LENGTH = re.compile(
    r"^in |(후|later|from now|ago|전)$|\d ?(h|hrs?|hours?|m|mins?|minutes?|시간|분)$"
)
_NUMERIC_DATE = re.compile(r"(?:(\d{4})[./-] ?)?(\d\d?)[./-] ?(\d\d?)(?:[./-] ?(\d{4}))?\.?")
_ONE_DAY = re.compile(
    r"today|tomorrow|오늘|내일|\d ?(월|days?\b|weeks?\b|일 ?후|주 ?후)|[a-z]{3}.* \d|\d.* [a-z]{3}"
)


class WhenReason(Reason):
    WHEN_UNREADABLE = auto()
    WHEN_NO_HOUR = auto()
    WHEN_AM_OR_PM = auto()
    WHEN_WHICH_DAY = auto()
    WHEN_CLOCKS_CHANGE = auto()
    WHEN_PAST = auto()
    WHEN_TOO_FAR = auto()


def read_when(typed: str, now: float, zone: tzinfo) -> int:
    """The Unix time that was meant. Raises `Refusal`. It is slow, so call it in a thread."""
    try:
        at = _read(" ".join(typed.casefold().split()), datetime.fromtimestamp(now, zone))
    except (ValueError, OverflowError):
        raise Refusal(WhenReason.WHEN_UNREADABLE) from None
    if at <= now:
        raise Refusal(WhenReason.WHEN_PAST, time=f"<t:{int(at)}:F>")
    if at > now + MOST_DAYS_AHEAD * 86400:
        raise Refusal(WhenReason.WHEN_TOO_FAR, days=MOST_DAYS_AHEAD)
    return int(at)


def _read(text: str, now: datetime) -> float:
    if stamp := _TIMESTAMP.fullmatch(text):
        return int(stamp[1])
    with suppress(ValueError):
        if (exact := datetime.fromisoformat(text.upper())).tzinfo:
            return exact.timestamp()
    if re.search(r"midnight|자정|\b24(:00|시(?!간))", text):
        raise Refusal(WhenReason.WHEN_WHICH_DAY)
    for pattern, plain in _SYNONYMS.items():
        text = re.sub(pattern, plain, text).strip()
    if zone := _ZONE.search(text):
        offset = timedelta(hours=9 if zone[1] else int(zone[2] or 0))
        text, now = _without(zone, text), now.astimezone(timezone(offset))
    if _LENGTH.search(text) and not _HOUR.search(text):
        # In UTC, since two hours are two hours even if the clocks change meanwhile.
        start = now.astimezone(UTC).replace(tzinfo=None)
        return _parse(text, start, PARSERS=["relative-time"]).replace(tzinfo=UTC).timestamp()
    hour, rest = _hour(text, now)
    local = datetime.combine(_day(rest, hour, now), hour, now.tzinfo)
    if local.utcoffset() != local.replace(fold=1).utcoffset():
        raise Refusal(WhenReason.WHEN_CLOCKS_CHANGE)
    return local.timestamp()


def _hour(text: str, now: datetime) -> tuple[time, str]:
    """The time of day, and the text without it."""
    is_am, is_pm, is_night = (bool(each.search(text)) for each in (_MORNING, _AFTERNOON, _NIGHT))
    text = _NIGHT.sub(lambda word: " today " if word[1] else " ", text)
    found = _HOUR.search(text)
    if not found and not re.search(r"\d", _BARE_HOUR.sub("", text, 1)):
        # In "friday 8" the number can only be an hour. In "march 8" it is not one.
        others = re.sub(r"\d+|next|today|tomorrow|오늘|내일", "", _weekday(text)[1])
        found = None if _half_removed(others) else _BARE_HOUR.search(text)
    if not found:
        _day(_half_removed(text), time.max, now)  # raises if it is not even a day
        raise Refusal(WhenReason.WHEN_NO_HOUR)
    digits, *minutes = found.groups()
    hour, rest = int(digits), _half_removed(_without(found, text))
    if (is_am and (is_pm or hour > 12)) or (hour == 0 and is_pm):
        raise Refusal(WhenReason.WHEN_AM_OR_PM, hour=hour)
    # Friday night at 1, and Friday at 12am, are on Saturday to some and on Friday to others.
    if (is_night and (hour < 6 or hour == 12)) or (is_am and hour == 12):
        raise Refusal(WhenReason.WHEN_WHICH_DAY)
    is_24_hour = digits.startswith("0") or hour > 11 or re.match(r"\d{4}-.* \d\d:", text)
    if not (is_am or is_pm or is_night or is_24_hour):
        raise Refusal(WhenReason.WHEN_AM_OR_PM, hour=hour)
    hour += 12 * (hour < 12 and (is_pm or is_night) and not is_am)
    return time(hour, int(next(filter(None, minutes), 0))), rest


def _day(text: str, hour: time, now: datetime) -> date:
    today, (weekday, rest) = now.date(), _weekday(text)
    if weekday is None:
        return _date(rest, today)
    ahead = timedelta(weekday - today.weekday())
    if _NEXT_WEEK.fullmatch(rest) or rest == "next":
        # To some it is the first to come, and to others the one after. Nor do all start the week
        # on the same day.
        if (rest == "next" and ahead.days > 0) or (rest != "next" and today.weekday() == 6):
            raise Refusal(WhenReason.WHEN_WHICH_DAY)
        return today + ahead + timedelta(7)
    if not rest or _THIS_WEEK.fullmatch(rest):
        has_passed = ahead.days < 0 or (not rest and not ahead and hour <= now.time())
        return today + ahead + timedelta(7 * has_passed)
    if (day := _date(rest, today)).weekday() != weekday:
        raise Refusal(WhenReason.WHEN_WHICH_DAY)
    return day


def _date(text: str, today: date) -> date:
    """Without a year, it is the nearest such date."""
    if not text:
        return today
    if numbers := _NUMERIC_DATE.fullmatch(text):
        month, day = int(numbers[2]), int(numbers[3])
        if not numbers[1] and month != day and max(month, day) <= 12:
            raise Refusal(WhenReason.WHEN_WHICH_DAY)
        month, day = (month, day) if numbers[1] else sorted((month, day))
        found = date(int(numbers[1] or numbers[4] or today.year), month, day)
    elif _ONE_DAY.search(text):
        start = datetime.combine(today, time())
        if (parsed := _parse(text, start, REQUIRE_PARTS=["day", "month"])).time() != time():
            raise ValueError(text)
        found = parsed.date()
    else:
        raise ValueError(text)
    is_next_years = (today - found).days > 182 and not re.search(r"\d{4}", text)
    return found.replace(year=found.year + is_next_years)


def _weekday(text: str) -> tuple[int | None, str]:
    """The first that is named, from 0 for Monday, and the text without it."""
    for number, pattern in enumerate(_WEEKDAYS):
        if found := pattern.search(text):
            return number, _without(found, text)
    return None, text


def _parse(text: str, start: datetime, **settings: Any) -> datetime:
    import dateparser  # only now, since most bots never need it

    future = "future" if "PARSERS" in settings else "current_period"
    own: Any = {"RELATIVE_BASE": start, "PREFER_DATES_FROM": future, "TIMEZONE": "UTC", **settings}
    found = dateparser.parse(text, languages=["en", "ko"], settings=own)
    if found is None or found.tzinfo:  # a zone's letters, such as CST, can stand for several
        raise ValueError(text)
    return found


def _half_removed(text: str) -> str:
    """Without the words that say which half of the day is meant."""
    return " ".join(_MORNING.sub(" ", _AFTERNOON.sub(" ", text)).split())


def _without(found: re.Match[str], text: str) -> str:
    return " ".join(f"{text[: found.start()]} {text[found.end() :]}".split())
