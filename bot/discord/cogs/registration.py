"""Describes the commands in every language, and tells Discord when they have changed."""

import asyncio
import json
import logging
from contextlib import suppress
from hashlib import sha256
from typing import Any

from discord import Locale, app_commands
from discord.app_commands import Choice, CommandTree, locale_str

from bot.discord.shards import retry_delays
from bot.discord.transport.errors import CallFailed, Refused, calling_discord
from bot.ui.look import Looks
from bot.ui.settings import language_names
from bot.ui.tournaments.options import start_options
from bot.words import ENGLISH, Catalogues, Words
from storage.errors import WriteFailed
from storage.meta import Meta

log = logging.getLogger(__name__)
SECONDS_AFTER_REFUSAL = 3600
_KEY = "commands"


class CatalogueTranslator(app_commands.Translator):
    """Translates what `describe` has marked. Names stay English for everyone."""

    def __init__(self, catalogues: Catalogues) -> None:
        self._catalogues = catalogues

    async def translate(self, string: locale_str, locale: Locale, context: object) -> str | None:
        words, say = self._catalogues[locale.value], string.extras.get("say")
        return say(words) if say and words.language != ENGLISH else None


async def register(tree: CommandTree, catalogues: Catalogues, looks: Looks, meta: Meta) -> None:
    """Tries until Discord has the commands. Buttons, and the commands it had, work meanwhile."""
    describe(tree, catalogues, looks)
    translator = CatalogueTranslator(catalogues)
    await tree.set_translator(translator)
    for wait in retry_delays():
        await asyncio.sleep(wait)
        try:
            async with calling_discord():
                await _sync_if_changed(tree, translator, meta)
            return
        except Refused as error:
            log.error(
                "Discord refused to register the slash commands: %s. Games go on, with the "
                "commands that it already has. Trying again in an hour.",
                error,
            )
            await asyncio.sleep(SECONDS_AFTER_REFUSAL)
        except CallFailed as error:
            log.warning("The slash commands are not registered yet (%s). Trying again.", error)


async def _sync_if_changed(tree: CommandTree, translator: CatalogueTranslator, meta: Meta) -> None:
    """Discord limits how many commands may be made in a day."""
    wanted = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    summary = json.dumps([tree.client.application_id, wanted], sort_keys=True)
    digest = sha256(summary.encode()).hexdigest()
    if await meta.get(_KEY) == digest:
        # Another program may have replaced them since, under the same token.
        registered = {command.name for command in await tree.fetch_commands()}
        if registered == {command["name"] for command in wanted}:
            return
    await tree.sync()
    with suppress(WriteFailed):  # the next start then registers them again
        await meta.set(_KEY, digest)
    log.info("Registered the slash commands")


def describe(tree: CommandTree, catalogues: Catalogues, looks: Looks) -> None:
    """Gives every command, option and choice its text from the catalogues."""
    english = catalogues[ENGLISH]

    def titles(words: Words) -> dict[str, str]:
        return {name: look.title(words) for name, look in looks.items()}

    # Choices that depend on which games and languages are installed.
    installed: dict[str, Any] = {
        "leaderboard-game": titles,
        "tournament-start-game": titles,
        "settings-language": lambda words: language_names(catalogues.languages, words),
    }
    # Options of the games themselves, which their own catalogues describe.
    borrowed = {f"tournament-start-{name}": each for name, each in start_options(looks).items()}

    def description(*path: str) -> locale_str:
        if own := borrowed.get("-".join(path)):
            return locale_str(own.description(english), say=own.description)
        key = "-".join(("command", *path))
        if not english.has(key):  # what the games share is described once, under `table`
            key = "-".join(("command-table", *path[1:]))
        return locale_str(english(key), say=lambda words: words(key))

    def choices(path: list[str], option: app_commands.Parameter) -> list[Choice[Any]]:
        key = "-".join((*path, option.name))
        name = borrowed[key].option.name if key in borrowed else option.name

        def labels(words: Words) -> dict[Any, str]:
            if offer := installed.get(key):
                return dict(offer(words))
            return {c.value: words(f"choice-{name}-{c.value}") for c in option.choices}

        return [
            Choice(name=locale_str(label, say=lambda words, v=value: labels(words)[v]), value=value)
            for value, label in labels(english).items()
        ]

    for command in tree.walk_commands():
        path = command.qualified_name.split()
        # discord.py has no public way to describe a command after it is made.
        command._locale_description = text = description(*path)
        command.description = text.message
        if isinstance(command, app_commands.Command):
            options = command.parameters
            app_commands.describe(**{o.name: description(*path, o.name) for o in options})(command)
            offered = {o.name: found for o in options if (found := choices(path, o))}
            app_commands.choices(**offered)(command)
