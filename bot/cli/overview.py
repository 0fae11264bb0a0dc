"""Where a recorded game stands, for a person to read."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from bot.cli.messages import player
from bot.games.registry import TERMINAL_VIEWS
from bot.ui.console import columns
from games.engine import AnyState
from games.record import Record


def overview(record: Record, state: AnyState) -> list[RenderableType]:
    look, public = TERMINAL_VIEWS[record.game.name], state.public
    if public.finished:
        winners = " and ".join(player(record.players, seat) for seat in public.winners)
        stage = f"{winners} {'wins' if len(public.winners) == 1 else 'share the win'}"
    else:
        stage = look.stage(public)
    heading = Text.assemble((look.TITLE, "bold"), f": {stage}")
    return [heading, *look.board(public), _standings(record, state)]


def _standings(record: Record, state: AnyState) -> Table:
    look, public = TERMINAL_VIEWS[record.game.name], state.public
    holdings = [look.holdings(state, seat) for seat in range(public.players)]
    table = columns(">Seat", "Player", f">{look.SCORE}", "", look.HOLDINGS if any(holdings) else "")
    table.columns[3].no_wrap = True
    notes = dict.fromkeys(public.due, Text("to move", "cyan"))
    notes |= dict.fromkeys(public.winners, Text("winner", "bold green"))
    for seat in sorted(range(public.players), key=lambda seat: -public.scores[seat]):
        name, score = player(record.players, seat), public.scores[seat]
        table.add_row(str(seat), name, str(score), notes.get(seat), holdings[seat])
    return table
