"""Describes the commands in every language, and tells Discord when they have changed."""

import json
import logging
from collections.abc import Callable
from hashlib import sha256
from typing import Any

import discord
from discord.ext import commands

from bot.ui.settings import language_names
from bot.venue import Venue
from bot.words import ENGLISH, Words

log = logging.getLogger(__name__)
_KEY = "commands"


async def register(bot: commands.AutoShardedBot, venue: Venue) -> None:
    application = bot.application_id or 0
    wanted = describe(bot, venue)
    digest = sha256(json.dumps([application, wanted], sort_keys=True).encode()).hexdigest()
    if await venue.store.meta.get(_KEY) == digest:
        # Something else may have replaced them since, under the same token.
        registered = {command.name for command in await bot.tree.fetch_commands()}
        if registered == {command["name"] for command in wanted}:
            return
    await bot.http.bulk_upsert_global_commands(application, wanted)
    await venue.store.meta.set(_KEY, digest)
    log.info("Registered the slash commands")


def describe(bot: commands.AutoShardedBot, venue: Venue) -> list[Any]:
    """Names stay English for everyone. Descriptions and choices come from the catalogues."""
    catalogues = venue.catalogues
    english = catalogues[ENGLISH]
    locales = {
        locale.value: words
        for locale in discord.Locale
        if (words := catalogues[locale.value]) is not english
    }
    # Choices that depend on which games and languages are installed.
    offered: dict[str, Callable[[Words], dict[str, str]]] = {
        "leaderboard-game": lambda words: {n: look.title(words) for n, look in venue.looks.items()},
        "settings-language": lambda words: language_names(catalogues.languages, words),
    }

    def translated(field: str, text: Callable[[Words], str]) -> dict[str, Any]:
        others = {locale: text(words) for locale, words in locales.items()}
        return {field: text(english), f"{field}_localizations": others}

    def visit(node: dict[str, Any], parents: tuple[str, ...]) -> dict[str, Any]:
        path = (*parents, node["name"])
        own = "-".join(path)
        # What games share is described once, under `table`.
        key = (
            f"command-{own}"
            if english.has(f"command-{own}")
            else "-".join(("command-table", *path[1:]))
        )
        values = [choice["value"] for choice in node.get("choices", ())]

        def labels(words: Words) -> dict[Any, str]:
            if own in offered:
                return offered[own](words)
            return {value: words(f"choice-{node['name']}-{value}") for value in values}

        def choice(value: object) -> dict[str, Any]:
            return {"value": value, **translated("name", lambda words: labels(words)[value])}

        node |= translated("description", lambda words: words(key))
        if labels(english):
            node["choices"] = [choice(value) for value in labels(english)]
        if "options" in node:
            node["options"] = [visit(option, path) for option in node["options"]]
        return node

    return [visit(command.to_dict(bot.tree), ()) for command in bot.tree.get_commands()]
