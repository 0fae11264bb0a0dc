"""`paddock odds`: the odds of a Camel Up record, bare position or typed position."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from math import ceil
from pathlib import Path
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from bot.games.camelup import terminal
from bot.games.camelup.typed_position import read_typed
from bot.ui.notices import explain
from bot.ui.terminal import Output, bar, columns, console
from bot.words import ENGLISH, Catalogues
from games.camelup.bare_position import read_position
from games.camelup.edition import Edition
from games.camelup.odds import Odds, odds, ticket_worth
from games.camelup.state import Position, Public, Ticket
from games.camelup.track import Camel, has_crossed
from games.document import BadDocument
from games.engine import Refusal
from games.record import Record

_LONGEST_BAR = 22
_BESIDE_THE_BARS = 28


def answer(source: Record | dict[str, Any] | str) -> Output:
    taken: Sequence[Ticket] = ()
    if isinstance(source, str):
        position = _typed(source)
    elif isinstance(source, dict):
        position = read_position(source)
    else:
        public = _between_moves(source)
        position, taken = public.position, public.tickets
    chances = odds(position)
    page: list[RenderableType] = [terminal.track(position)]
    race = _chart("The race", {"Wins": chances.winner, "Loses": chances.loser}, chances.margin)
    if has_crossed(position.track):
        page += ["The race is over.", race]
    else:
        leg = _chart("This leg", {"First": chances.first, "Second": chances.second})
        page += [
            terminal.dice(position.dice),
            leg,
            race,
            _tickets(chances, taken, position.edition),
        ]
        page.append(Text(_how_exact(chances.margin), "dim"))
    return Output(asdict(chances), page)


def _typed(text: str) -> Position:
    words = Catalogues(Path(__file__).with_name("locales"))[ENGLISH]
    try:
        return read_typed(text, words)
    except Refusal as refusal:
        raise BadDocument(explain(refusal, None, words).replace("\n", " ")) from None


def _between_moves(record: Record) -> Public:
    public: Public = record.last_state().public
    if not public.track:
        raise BadDocument("there are no odds before set-up: the record needs its place step")
    if public.roller is not None:
        raise BadDocument("odds are given between moves: the last roll needs its die step")
    return public


def _how_exact(margin: float) -> str:
    given = "if the tiles stay for this leg and no others are placed"
    if not margin:
        return f"Exact, {given}."
    points = ceil(margin * 1000) / 10
    return f"The leg is exact, and the race is within ±{points} points (95%), {given}."


def _chart(title: str, outcomes: Mapping[str, Mapping[Camel, float]], margin: float = 0) -> Table:
    table = columns(title, *(header for name in outcomes for header in (f">{name}", "")))
    length = max(1, min(_LONGEST_BAR, (console().width - _BESIDE_THE_BARS) // 2))
    for column, width in zip(table.columns, (8, 6, length, 6, length), strict=True):
        column.min_width = width  # so that the charts line up
    racers = next(iter(outcomes.values()))
    best_first = sorted(racers, key=lambda camel: [-each[camel] for each in outcomes.values()])
    for camel in best_first:
        cells: list[RenderableType] = [terminal.named(camel)]
        for each in outcomes.values():
            chance = each[camel]
            cells += [_percent(chance, margin), bar(chance, length, terminal.COLOURS[camel])]
        table.add_row(*cells)
    return table


def _tickets(chances: Odds, taken: Sequence[Ticket], edition: Edition) -> Table:
    values = edition.ticket_values
    table = columns("Expected coins", *(f">Ticket for {value}" for value in values))
    for camel in sorted(edition.racers, key=lambda camel: -chances.first[camel]):
        gone = sum(ticket.camel is camel for ticket in taken)
        cells = [Text("taken", "dim")] * gone
        for index, value in enumerate(values[gone:]):
            worth = ticket_worth(chances, camel, value)
            cells.append(Text(f"{worth:+z.2f}", "dim" if index else "bold"))
        table.add_row(terminal.named(camel), *cells)
    return table


def _percent(chance: float, margin: float) -> str:
    """Never rounds what is possible to 0, or what is in doubt to 100."""
    is_certain = not margin and round(chance, 9) in (0, 1)
    if is_certain or 0.001 <= chance <= 0.999:
        return f"{chance:z.1%}"
    return "<0.1%" if chance < 0.001 else ">99.9%"
