"""Finds a time zone from what someone has typed, in any of the bot's languages."""

import asyncio
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import discord

from bot.discord.runtime import Runtime
from bot.discord.slash import MOST_SUGGESTIONS
from bot.words import Words

_COMMON = (
    *("UTC", "Asia/Seoul", "Asia/Tokyo", "Asia/Shanghai", "Asia/Singapore", "Asia/Kolkata"),
    *("Europe/London", "Europe/Paris", "Europe/Berlin", "America/New_York", "America/Chicago"),
    *("America/Denver", "America/Los_Angeles", "America/Sao_Paulo", "Australia/Sydney"),
)
"""Suggested first. The catalogues give each the other names by which people know it."""


async def suggest(runtime: Runtime, interaction: discord.Interaction, typed: str) -> dict[str, str]:
    """Each is shown with its present time, so that a wrong one stands out."""
    words, now = runtime.catalogues[interaction.locale.value], runtime.clock.wall()
    part, names = _folded(typed), await asyncio.to_thread(_names, words)
    found = [zone for zone, own in names.items() if any(part in name for name in own)]
    found.sort(key=lambda zone: part not in names[zone])
    return {zone: described(zone, now) for zone in found[:MOST_SUGGESTIONS]}


async def named(typed: str, words: Words) -> str | None:
    """The zone whose whole name, city or other name was typed."""
    names = await asyncio.to_thread(_names, words)
    return next((zone for zone, own in names.items() if _folded(typed) in own), None)


def described(zone: str, now: float) -> str:
    return f"{zone} ({datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M})"


@cache
def _names(words: Words) -> dict[str, set[str]]:
    """Leaves out names such as `EST` and `Etc/GMT+9`, which do not mean what they seem to."""
    places = {zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")}
    names = {}
    for zone in (*_COMMON, *sorted(places - {*_COMMON})):
        city = zone.rpartition("/")[2]
        others = words.in_every_language(f"zone-{city}") if zone in _COMMON else []
        names[zone] = set(map(_folded, (zone, city, *",".join(others).split(",")))) - {""}
    return names


def _folded(text: str) -> str:
    return "".join(text.casefold().replace("_", " ").split())
