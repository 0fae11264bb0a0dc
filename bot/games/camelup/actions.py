"""What Camel Up's commands do beyond a plain move: colours, partners and the odds."""

from enum import auto

from bot.discord.context import Context, Viewer
from bot.discord.lookup import find_table, show_panel
from bot.discord.runtime import Runtime
from bot.features.play import moves
from bot.games.camelup import panels, real_table
from bot.games.camelup.board import odds_are_on
from bot.games.camelup.forecast import Forecast, forecast
from bot.games.camelup.look import LOOK, edition_of
from bot.games.camelup.pieces import named, racers_matching, read_camel
from bot.games.camelup.typed_position import read_typed
from bot.tables.notation import to_args
from bot.tables.table import Phase, Table, TableReason
from bot.ui.message import Message, channel_url
from bot.ui.scene import plain_names, scene_of
from bot.words import Words
from bot.worker import Worker
from games.camelup.game import CAMEL_UP
from games.camelup.legal import Illegal
from games.camelup.state import Position
from games.engine import Reason, Refusal


class CamelUpReason(Reason):
    ODDS_OFF = auto()
    PLAYING_WITHOUT_ODDS = auto()
    TWO_PARTNERS = auto()


async def colours(runtime: Runtime, channel: int, typed: str, words: Words) -> dict[str, str]:
    """What a colour option offers: each racer at this channel's table, with its label."""
    table_id = runtime.tables.at(channel)
    table = await runtime.tables.get(table_id) if table_id else None
    if table is None or table.game is not CAMEL_UP:
        return {}
    racers = racers_matching(typed, edition_of(table.setup.options), words)
    return {camel.value: named(camel, words) for camel in racers}


async def move_with_colour(ctx: Context, kind: str, typed: str, fields: dict[str, str]) -> None:
    """Makes a move whose camel was typed, in any language."""
    camel = read_camel(typed, ctx.words)
    if camel is None:
        table = await find_table(ctx)
        raise Refusal(Illegal.NOT_IN_RACE, camels=table.play.public.edition.racers)
    await moves.move(ctx, to_args(kind, camel=camel, **fields))


async def partner(ctx: Context, member: int | None, computer: int | None) -> None:
    """Makes a partnership, or with nobody named opens the panel that lists the choices."""
    if member is None and computer is None:
        await moves.panel(ctx, "partner")
        return
    if member is not None and computer is not None:
        raise Refusal(CamelUpReason.TWO_PARTNERS)
    table = await find_table(ctx)
    if computer is None:
        matches = [seat.person == member for seat in table.seats]
    else:
        wanted = ctx.words("computer", number=computer)
        matches = [name == wanted for name in plain_names(table, ctx.words)]
    # For someone not at the table this is a seat too many. The rules refuse that, and name
    # those who can be chosen.
    seat = [*matches, True].index(True)
    await moves.move(ctx, to_args("partner", partner=seat))


async def show_odds(ctx: Context) -> None:
    table = await find_table(ctx)
    if table.game is not CAMEL_UP:
        raise Refusal(TableReason.STALE)
    await show_panel(ctx, table, _OddsPanel(ctx.runtime.worker, ctx.viewer).compose)


async def show_typed_odds(ctx: Context, typed: str) -> None:
    """Gives the odds of a typed position, unless it could be that of a game with odds off."""
    for table in await ctx.runtime.tables.holding(ctx.who.id):
        is_playing = table.phase is Phase.PLAYING and table.is_played_by(ctx.who.id)
        if is_playing and table.game is CAMEL_UP and not odds_are_on(scene_of(table, ctx.words)):
            link = channel_url(table.guild, table.channel)
            raise Refusal(CamelUpReason.PLAYING_WITHOUT_ODDS, link=link)
    position = read_typed(typed, ctx.words)
    found = await ctx.runtime.worker.run(forecast, position)
    await ctx.reply.private(real_table.odds(position, found, ctx.words, ctx.reply.pictures))


class _OddsPanel:
    """Keeps someone's odds up to date. It works them out again only when the position changes."""

    def __init__(self, worker: Worker, viewer: Viewer) -> None:
        self._worker = worker
        self._viewer = viewer
        self._last: tuple[Position, Forecast] | None = None

    async def compose(self, table: Table) -> Message:
        if not table.is_open:
            raise Refusal(TableReason.TABLE_CLOSED)
        words = self._viewer.words
        scene = scene_of(table, words, self._viewer.pictures)
        if not odds_are_on(scene):
            raise Refusal(CamelUpReason.ODDS_OFF)
        position = scene.public.position
        if self._last is None or self._last[0] != position:
            self._last = position, await self._worker.run(forecast, position)
        return LOOK.framed(panels.odds(scene, self._last[1]), words, words("camelup-button-odds"))
