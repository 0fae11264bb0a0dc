"""Describes the commands in every language, and tells Discord when they have changed."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any, TypeAlias

from discord import Locale, app_commands
from discord.app_commands import Choice, CommandTree, locale_str
from discord.app_commands import TranslationContextLocation as Location

from bot.discord.slash import OptionExtras
from bot.discord.supervisor import retry_delays
from bot.discord.transport.errors import CallFailed, Refused, calling_discord
from bot.words import ENGLISH, Catalogues, Words
from storage.database import Meta
from storage.errors import WriteFailed

log = logging.getLogger(__name__)
SECONDS_AFTER_REFUSAL = 3600
_KEY = "commands"
Say: TypeAlias = Callable[[Words], str]


class CatalogueTranslator(app_commands.Translator):
    """Translates what `describe` has marked. Names stay English for everyone."""

    def __init__(self, catalogues: Catalogues) -> None:
        self._catalogues = catalogues

    async def translate(
        self, string: locale_str, locale: Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        words, say = self._catalogues[locale.value], string.extras.get("say")
        if words.language == ENGLISH:
            return None
        if context.location in (Location.command_description, Location.group_description):
            say = context.data.extras["say"]
        return say(words) if say else None


async def register(tree: CommandTree, catalogues: Catalogues, meta: Meta) -> None:
    """Tries until Discord has the commands. Buttons, and the commands it had, work meanwhile."""
    digest = _digest(tree, describe(tree, catalogues), catalogues)
    await tree.set_translator(CatalogueTranslator(catalogues))
    for wait in retry_delays():
        await asyncio.sleep(wait)
        try:
            async with calling_discord():
                await _sync_if_changed(tree, digest, meta)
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


def _digest(tree: CommandTree, texts: list[Say], catalogues: Catalogues) -> str:
    """Changes whenever what Discord is told of the commands does."""
    facts: list[object] = [tree.client.application_id, tree.allowed_contexts.to_array()]
    for command in tree.walk_commands():
        contexts = command.allowed_contexts and command.allowed_contexts.to_array()
        facts += (command.qualified_name, command.default_permissions, contexts)
        for o in command.parameters if isinstance(command, app_commands.Command) else ():
            facts += (o.display_name, o.type, o.required, o.autocomplete, o.channel_types)
            facts += (o.min_value, o.max_value, [choice.value for choice in o.choices])
    for language, words in sorted(catalogues.languages.items()):
        facts += (language, [say(words) for say in texts])
    return sha256(repr(facts).encode()).hexdigest()


async def _sync_if_changed(tree: CommandTree, digest: str, meta: Meta) -> None:
    """Discord limits how many commands may be made in a day."""
    if await meta.get(_KEY) == digest:
        # Another program may have replaced them since, under the same token.
        registered = {command.name for command in await tree.fetch_commands()}
        if registered == {command.name for command in tree.get_commands()}:
            return
    await tree.sync()
    with suppress(WriteFailed):  # the next start then registers them again
        await meta.set(_KEY, digest)
    log.info("Registered the slash commands")


def describe(tree: CommandTree, catalogues: Catalogues) -> list[Say]:
    """Gives every command, option and choice its text from the catalogues, and lists the texts."""
    english, texts = catalogues[ENGLISH], list[Say]()

    def marked(say: Say) -> locale_str:
        texts.append(say)
        return locale_str(say(english), say=say)

    def description(*path: str) -> locale_str:
        key = "-".join(("command", *path))
        if not english.has(key):  # what the games share is described once, under `table`
            key = "-".join(("command-table", *path[1:]))
        return marked(lambda words: words(key))

    def choices(option: app_commands.Parameter, extras: OptionExtras) -> list[Choice[Any]]:
        def labels(words: Words) -> Mapping[Any, str]:
            if extras.labels:
                return extras.labels(words)
            return {c.value: words(f"choice-{option.name}-{c.value}") for c in option.choices}

        def choice(value: Any) -> Choice[Any]:
            return Choice(name=marked(lambda words: labels(words)[value]), value=value)

        return [choice(value) for value in labels(english)]

    for command in tree.walk_commands():
        path = command.qualified_name.split()
        text = description(*path)
        command.description, command.extras = text.message, command.extras | text.extras
        if isinstance(command, app_commands.Command):
            described, offered = {}, {}
            for option in command.parameters:
                extras = command.extras.get("options", {}).get(option.name, OptionExtras())
                own = extras.description
                described[option.name] = marked(own) if own else description(*path, option.name)
                if found := choices(option, extras):
                    offered[option.name] = found
            app_commands.describe(**described)(command)
            app_commands.choices(**offered)(command)
    return texts
