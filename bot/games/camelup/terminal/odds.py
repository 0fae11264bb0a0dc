"""`paddock odds`: the exact odds of a Camel Up record or bare position."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from bot.games.camelup.terminal import view as look
from bot.ui.console import Answer, bar, columns, console
from games.camelup.odds import Odds, odds, ticket_worth
from games.camelup.position import position_of, read_position
from games.camelup.state import TICKET_VALUES, Public, Ticket
from games.camelup.track import CAMELS, Camel, has_crossed
from games.document import BadDocument
from games.record import Record

_LONGEST_BAR = 22
_BESIDE_THE_BARS = 28


def answer(source: Record | dict[str, Any]) -> Answer:
    taken: Sequence[Ticket] = ()
    if isinstance(source, dict):
        position = read_position(source)
    else:
        public = _between_moves(source)
        position, taken = position_of(public), public.tickets
    chances = odds(position)
    page: list[RenderableType] = [look.track(position.track, position.tiles)]
    race = _chart("The race", {"Wins": chances.winner, "Loses": chances.loser})
    if has_crossed(position.track):
        page += ["The race is over.", race]
    else:
        leg = _chart("This leg", {"First": chances.first, "Second": chances.second})
        page += [look.dice(position.dice), leg, race, _tickets(chances, taken)]
        page.append(Text("Exact, if the tiles stay for this leg and no others are placed.", "dim"))
    return Answer(asdict(chances), page)


def _between_moves(record: Record) -> Public:
    public: Public = record.last_state().public
    if not public.track:
        raise BadDocument("there are no odds before set-up: the record needs its place step")
    if public.roller is not None:
        raise BadDocument("odds are given between moves: the last roll needs its die step")
    return public


def _chart(title: str, outcomes: Mapping[str, Mapping[Camel, float]]) -> Table:
    table = columns(title, *(header for name in outcomes for header in (f">{name}", "")))
    length = max(1, min(_LONGEST_BAR, (console().width - _BESIDE_THE_BARS) // 2))
    for column, width in zip(table.columns, (8, 6, length, 6, length), strict=True):
        column.min_width = width  # so that the charts line up
    best_first = sorted(CAMELS, key=lambda camel: [-each[camel] for each in outcomes.values()])
    for camel in best_first:
        cells: list[RenderableType] = [look.named(camel)]
        for each in outcomes.values():
            cells += [_percent(each[camel]), bar(each[camel], length, look.COLOURS[camel])]
        table.add_row(*cells)
    return table


def _tickets(chances: Odds, taken: Sequence[Ticket]) -> Table:
    table = columns("Expected coins", *(f">Ticket for {value}" for value in TICKET_VALUES))
    gone = {(ticket.camel, ticket.value) for ticket in taken}
    for camel in sorted(CAMELS, key=lambda camel: -chances.first[camel]):
        left = [value for value in TICKET_VALUES if (camel, value) not in gone]
        cells = [Text("taken", "dim")] * (len(TICKET_VALUES) - len(left))
        for value in left:
            style = "bold" if value == left[0] else "dim"
            cells.append(Text(f"{ticket_worth(chances, camel, value):+z.2f}", style))
        table.add_row(look.named(camel), *cells)
    return table


def _percent(chance: float) -> str:
    """Never rounds what is possible to 0, or what is in doubt to 100."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < round(chance, 9) < 1 else f"{chance:.1%}"
