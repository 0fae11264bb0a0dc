"""What Camel Up's commands do beyond a plain move: colours, partners and the odds."""

from dataclasses import dataclass
from enum import auto

from bot.discord.actions.lookup import TableFinder
from bot.discord.actions.moves import MoveActions
from bot.discord.context import InteractionContext, Viewer
from bot.games.camelup import panels
from bot.games.camelup.board import odds_are_on
from bot.games.camelup.forecast import Forecast, forecast
from bot.games.camelup.look import LOOK, edition_of
from bot.games.camelup.pieces import named, racers_matching, read_camel
from bot.tables.notation import to_words
from bot.tables.reasons import TableReason
from bot.tables.table import Table
from bot.ui.controls import Control
from bot.ui.message import Message
from bot.ui.scene import plain_names, scene_of
from bot.words import Words
from bot.worker import Worker
from games.camelup.game import CAMEL_UP
from games.camelup.legal import Illegal
from games.camelup.state import Position
from games.engine import Reason, Refusal


class CamelUpReason(Reason):
    ODDS_OFF = auto()
    TWO_PARTNERS = auto()


@dataclass(frozen=True)
class CamelUpActions:
    finder: TableFinder
    moves: MoveActions
    worker: Worker

    async def colours(self, channel: int, typed: str, words: Words) -> dict[str, str]:
        """What a colour option offers: each racer at this channel's table, with its label."""
        table_id = self.finder.tables.at(channel)
        table = await self.finder.tables.get(table_id) if table_id else None
        if table is None or table.game is not CAMEL_UP:
            return {}
        racers = racers_matching(typed, edition_of(table.setup.options), words)
        return {camel.value: named(camel, words) for camel in racers}

    async def move_with_colour(
        self, ctx: InteractionContext, kind: str, typed: str, fields: dict[str, str]
    ) -> None:
        """Makes a move whose camel was typed, in any language."""
        camel = read_camel(typed, ctx.words)
        if camel is None:
            table = await self.finder.find(ctx)
            raise Refusal(Illegal.NOT_IN_RACE, camels=table.play.public.edition.racers)
        await self.moves.move(ctx, to_words(kind, camel=camel, **fields))

    async def partner(
        self, ctx: InteractionContext, member: int | None, computer: int | None
    ) -> None:
        """Makes a partnership, or with nobody named opens the panel that lists the choices."""
        if member is None and computer is None:
            await self.moves.panel(ctx, Control("panel", words=("partner",)))
            return
        if member is not None and computer is not None:
            raise Refusal(CamelUpReason.TWO_PARTNERS)
        table = await self.finder.find(ctx)
        if computer is None:
            matches = [seat.person == member for seat in table.seats]
        else:
            wanted = ctx.words("computer", number=computer)
            matches = [name == wanted for name in plain_names(table, ctx.words)]
        # For someone not at the table this is a seat too many. The rules refuse that, and name
        # those who can be chosen.
        seat = [*matches, True].index(True)
        await self.moves.move(ctx, to_words("partner", partner=seat))

    async def odds(self, ctx: InteractionContext) -> None:
        table = await self.finder.find(ctx)
        if table.game is not CAMEL_UP:
            raise Refusal(TableReason.STALE)
        await self.finder.show_panel(ctx, table, _OddsPanel(self.worker, ctx.viewer).compose)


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
