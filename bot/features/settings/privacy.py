"""/privacy: seeing, copying and erasing what is kept of a person, and erasing old servers."""

import asyncio
import gzip
import json
import logging

from bot.discord.client import Paddock
from bot.discord.context import Context
from bot.discord.transport.uploads import UploadReason
from bot.ui.controls import Control
from bot.ui.message import Button, File, Message, Style, paragraphs
from bot.ui.notices import confirmation
from bot.words import Words
from games.engine import Refusal

log = logging.getLogger(__name__)
KEPT_AFTER_REMOVAL = 30 * 86400
LARGEST_PLAIN_COPY = 8_000_000
"""In bytes. A larger copy is compressed, since Discord takes no file of more than 10 MiB."""


async def privacy(ctx: Context) -> None:
    person = await ctx.runtime.store.people.get(ctx.who.id)
    await ctx.reply.panel(panel(person is None or person.dms, ctx.words))


async def pressed(ctx: Context) -> None:
    runtime, words = ctx.runtime, ctx.words
    match ctx.control.arg(0):
        case "copy":
            await _copy(ctx)
        case "on" | "off" as choice:
            await runtime.store.people.set_dms(ctx.who.id, words.language, choice == "on")
            await privacy(ctx)
            for table in await runtime.tables.holding(ctx.who.id):
                runtime.sync.request(table.id)
        case "erase":
            warning, label = words("privacy-erase-warning"), words("button-erase-confirm")
            await ctx.reply.panel(confirmation("privacy", warning, label, words))
        case "confirmed":
            await _erase(ctx)
        case _:
            await privacy(ctx)


async def erase_removed_servers(bot: Paddock) -> None:
    runtime = bot.runtime
    if not (runtime.clock.is_running and bot.is_ready()):
        return  # until READY, nothing says which servers have invited the bot back
    long_ago = runtime.clock.wall() - KEPT_AFTER_REMOVAL
    for guild in await runtime.store.servers.removed_before(long_ago):
        for service in runtime.services:
            for each in service.ids(guild):
                await service.lose_channel(each)
                await service.delete(each)
        runtime.clock.of(guild).forget()
        await runtime.save_progress()  # which no longer holds the server's id
        await runtime.store.privacy.erase_server(guild)
        log.info("Erased the data of a server that removed the bot 30 days ago")


def panel(dms: bool, words: Words) -> Message:
    def button(name: str, style: Style = Style.PLAIN) -> Button:
        return Button(
            words(f"button-privacy-{name}"), Control("privacy", args=(name,)), style=style
        )

    return Message(
        title=words("privacy-title"),
        body=paragraphs(
            words("privacy-body"), words("privacy-dms-on" if dms else "privacy-dms-off")
        ),
        rows=((button("copy"), button("off" if dms else "on"), button("erase", Style.DANGER)),),
    )


async def _copy(ctx: Context) -> None:
    if not ctx.reply.pictures:
        raise Refusal(UploadReason.CANNOT_ATTACH)
    person = ctx.who.id
    data = await ctx.runtime.store.privacy.export(person)
    for service in ctx.runtime.services:
        own = {each.id: service.about(each, person) for each in await service.holding(person)}
        data[service.kind] = [held | own.get(int(held["id"]), {}) for held in data[service.kind]]
    file = await asyncio.to_thread(_as_file, data)
    await ctx.reply.private(Message(ctx.words("privacy-copy-note"), file=file))


async def _erase(ctx: Context) -> None:
    # In this order, or a new round could seat them again, or a table finish and store them.
    for service in ctx.runtime.services:
        await service.erase(ctx.who.id)
    is_whole = await ctx.runtime.store.privacy.erase_person(ctx.who.id, ctx.runtime.clock.wall())
    await ctx.reply.panel(Message(ctx.words("privacy-erased" if is_whole else "privacy-hidden")))


def _as_file(data: object) -> File:
    name, text = "my-paddock-data.json", json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(text) > LARGEST_PLAIN_COPY:
        return File(f"{name}.gz", gzip.compress(text))
    return File(name, text)
