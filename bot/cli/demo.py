"""`paddock demo`: a game against computers in the terminal, at a table like any in Discord."""

import asyncio
import re
import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory

from rich.markdown import Markdown
from rich.panel import Panel

from bot.background import Background
from bot.cli import odds
from bot.cli.messages import MISUSED, fail
from bot.games.registry import GAMES, LOOKS, TERMINAL_VIEWS, locale_folders
from bot.tables import deadlines, lobby, turns
from bot.tables.clock import Clock
from bot.tables.computers import Computers
from bot.tables.due_queue import DueQueue
from bot.tables.notation import move_words, read_fields, to_words
from bot.tables.reasons import TableReason
from bot.tables.repository import TableRepository
from bot.tables.scheduler import Scheduler
from bot.tables.service import TableService
from bot.tables.table import OptionValue, Person, Seat, Setup, Table
from bot.ui.console import console
from bot.ui.guide import rules_page
from bot.ui.log import told
from bot.ui.message import Message, lines, paragraphs
from bot.ui.names import bold
from bot.ui.refusals import explain
from bot.ui.scene import scene_of
from bot.ui.standings import standings
from bot.words import ENGLISH, Catalogues, Words
from bot.worker import Worker
from games.document import BadDocument
from games.engine import Level, Move, Refusal
from storage.store import Store

PAUSE = 0.6
"""Seconds before a computer moves, so that a person can follow."""


def demo(game: str, options: dict[str, OptionValue], computers: int = 2) -> None:
    seats = GAMES[game].seats
    if computers + 1 not in seats:
        fail(f"{game} takes {seats[0] - 1} to {seats[-1] - 1} computers", MISUSED)
    with TemporaryDirectory() as folder, asyncio.Runner() as runner:
        store = runner.run(Store.open(Path(folder, "demo.db")))
        session = _Demo(game, options, store, runner)
        try:
            session.play(computers, is_person=sys.stdin.isatty())
        except (EOFError, KeyboardInterrupt):
            console().print()
        finally:
            session.close()
            runner.run(store.close())


class _Demo:
    """Reads the keyboard between runs of the event loop, so that Ctrl-C works at the prompt."""

    def __init__(
        self, game: str, options: dict[str, OptionValue], store: Store, runner: asyncio.Runner
    ) -> None:
        self._look = LOOKS[game]
        self._words = Catalogues(*locale_folders())[ENGLISH]
        self._me = Person(1, self._words("demo-player"))
        self._store = store
        self._run = runner.run
        self._clock = Clock()
        self._options = options
        self._rng, timers = SystemRandom(), DueQueue()
        self._tables = TableRepository(store.tables, GAMES, self._clock)
        self._service = TableService(self._tables, timers, self._clock, lambda _: None)
        self._computers = computers = Computers(Worker(), self._rng, background := Background())
        self._scheduler = Scheduler(
            self._tables, self._service, timers, self._clock, self._rng, computers, background
        )

    def play(self, computers: int, is_person: bool) -> None:
        table = self._run(self._service.open(self._lobby(computers)))
        table = self._run(self._service.change(table.id, lobby.begin, self._me, self._rng))
        pitch = self._look.pitch(table.setup.options, self._words)
        welcome = self._words("demo-welcome", name=bold(self._me.name)) if is_person else ""
        _show(self._look.framed(Message(body=paragraphs(pitch, welcome)), self._words))
        self._tell(table)
        while table.is_open:
            if deadlines.awaited(table):
                table = self._ask(table) if is_person else self._move(table, self._advice(table))
            else:
                if is_person:
                    self._run(asyncio.sleep(PAUSE))
                self._clock.stop(deadlines.wake_at(table))
                self._run(self._scheduler.wake(table.id))
                table = self._tables.latest(table)
            self._tell(table)
        if finished := self._run(self._store.results.get(table.guild, table.id)):
            _show(self._look.board(scene_of(table, self._words, pictures=False)))
            _show(standings(finished, self._look, self._words, pictures=False)._replace(footer=""))

    def close(self) -> None:
        self._computers.close()

    def _lobby(self, computers: int) -> Table:
        return Table(
            id=self._tables.new_id(),
            game=self._look.game,
            guild=1,
            channel=1,
            audience=1,
            language=ENGLISH,
            setup=Setup(options=self._options),
            seats=(Seat(person=self._me.id, name=self._me.name), *[Seat()] * computers),
            since=self._clock.now(),
        )

    def _ask(self, table: Table) -> Table:
        words, view = self._words, table.play.view(table.player(self._me.id))
        scene = scene_of(table, words, pictures=False)
        _show(self._look.board(scene))
        if self._look.has_secrets(view):
            _show(self._look.hand(scene, view))
        menu, chosen = _Menu(table.game.name, table.game.moves(view), words), table.setup.options
        _print(menu.prompt())
        while True:
            match input("> ").lower().split():
                case ["quit" | "exit" | "q"]:
                    raise EOFError
                case [] | ["help" | "?"]:
                    _print(menu.prompt())
                case ["rules"]:
                    for page in range(len(self._look.rules_for(chosen))):
                        _show(rules_page(self._look, page, words, pictures=False, chosen=chosen))
                    _print(menu.prompt())
                case ["odds"] if menu.has_odds:
                    _show_odds(table)
                case [kind, *values]:
                    try:
                        return self._move(table, menu.read(kind, values))
                    except Refusal as refusal:
                        is_typo = refusal.reason is TableReason.NO_SUCH_MOVE
                        _print(menu.correction(kind) if is_typo else explain(refusal, table, words))

    def _advice(self, table: Table) -> tuple[str, ...]:
        seat = table.player(self._me.id)
        return move_words(table.record().advise(seat, Level.NORMAL, self._rng))

    def _move(self, table: Table, words: tuple[str, ...]) -> Table:
        return self._run(
            self._service.change(table.id, turns.move, self._me, words, None, self._rng)
        )

    def _tell(self, table: Table) -> None:
        scene, events = scene_of(table, self._words, pictures=False), table.recent[-1]
        _print(told(self._look, scene, events))
        # A game's last event is its final payout, which the standings are about to show.
        for event in events if table.is_open else events[:-1]:
            if event.is_payout:
                _show(self._look.payout(scene, event))


class _Menu:
    """The legal moves as one types them, such as `tile 5 oasis`."""

    def __init__(self, game: str, moves: Sequence[Move], words: Words) -> None:
        self.has_odds = odds.has_odds(game)
        self._seat_fields: Collection[str] = getattr(TERMINAL_VIEWS[game], "SEAT_FIELDS", ())
        self._words = words
        self._kinds: dict[str, dict[str, list[str]]] = {}
        """For each kind of move, the values that each of its fields takes."""
        for move in moves:
            kind, *fields = move_words(move)
            offered = self._kinds.setdefault(kind, {})
            for name, value in read_fields(fields).items():
                typed = self._renumbered(name, str(value), 1)
                if typed not in offered.setdefault(name, []):
                    offered[name].append(typed)

    def prompt(self) -> str:
        usages = (f"- {self._usage(kind)}" for kind in self._kinds)
        more = self._words("demo-odds") if self.has_odds else ""
        return paragraphs(lines(self._words("demo-prompt"), *usages), more)

    def read(self, kind: str, values: Sequence[str]) -> tuple[str, ...]:
        """Checks the form alone, and leaves it to the rules to say why a move is not allowed."""
        fields = self._kinds.get(kind)
        if fields is None or len(fields) != len(values):
            raise Refusal(TableReason.NO_SUCH_MOVE)
        typed = zip(fields, values, strict=True)
        return to_words(kind, **{name: self._renumbered(name, value, -1) for name, value in typed})

    def correction(self, kind: str) -> str:
        if kind in self._kinds:
            return self._words("demo-usage", usage=self._usage(kind))
        return self._words("demo-not-on-offer", kinds=", ".join(f"**{k}**" for k in self._kinds))

    def _usage(self, kind: str) -> str:
        return " ".join((f"**{kind}**", *map("/".join, self._kinds[kind].values())))

    def _renumbered(self, field: str, value: str, shift: int) -> str:
        """A move counts seats from 0, and the board counts them from 1."""
        is_seat = field in self._seat_fields and value.isdecimal()
        return str(int(value) + shift) if is_seat else value


def _show_odds(table: Table) -> None:
    try:
        for paragraph in odds.of_record(table.record()).page:
            console().print(paragraph, "")
    except BadDocument as fault:
        console().print(str(fault))


def _markdown(text: str) -> Markdown:
    """Rewrites Discord's dialect: its small print, its one-line quotes and its line breaks."""
    return Markdown(re.sub(r"(?m)^(-#|>) ", "", text).replace("\n", "  \n"))


def _width() -> int:
    return min(console().width, 80)


def _print(text: str) -> None:
    console().print(_markdown(text), width=_width())


def _show(message: Message) -> None:
    body = _markdown(f"{message.body}\n\n{message.footer}")
    console().print(Panel(body, title=message.title, title_align="left", width=_width()))
