"""`paddock demo`: a game against computers in the terminal, at a table like any in Discord."""

import asyncio
import sys
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory

from bot.background import Background
from bot.cli.messages import MISUSED, fail
from bot.cli.prompt import Prompt, say, show
from bot.games.registry import GAMES, LOOKS, locale_folders
from bot.tables import deadlines, lobby, turns
from bot.tables.clock import Clock
from bot.tables.computers import Computers
from bot.tables.due_queue import DueQueue
from bot.tables.notation import move_words
from bot.tables.repository import TableRepository
from bot.tables.scheduler import Scheduler
from bot.tables.service import TableService
from bot.tables.table import OptionValue, Person, Seat, Setup, Table
from bot.ui.log import told
from bot.ui.message import Message, paragraphs
from bot.ui.names import bold
from bot.ui.scene import scene_of
from bot.ui.standings import standings
from bot.ui.terminal import console
from bot.words import ENGLISH, Catalogues
from bot.worker import Worker
from games.engine import Level, Refusal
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
    """Runs one table. The event loop stops while the keyboard is read, so that Ctrl-C works."""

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
        show(self._look.framed(Message(body=paragraphs(pitch, welcome)), self._words))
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
            show(self._look.board(scene_of(table, self._words, pictures=False)))
            show(standings(finished, self._look, self._words, pictures=False)._replace(footer=""))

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
        prompt = Prompt(table, table.player(self._me.id), self._look, self._words)
        prompt.show_turn()
        while True:
            try:
                return self._move(table, prompt.read_move())
            except Refusal as refusal:
                prompt.explain(refusal)

    def _advice(self, table: Table) -> tuple[str, ...]:
        seat = table.player(self._me.id)
        return move_words(table.record().advise(seat, Level.NORMAL, self._rng))

    def _move(self, table: Table, words: tuple[str, ...]) -> Table:
        return self._run(
            self._service.change(table.id, turns.move, self._me, words, None, self._rng)
        )

    def _tell(self, table: Table) -> None:
        scene, events = scene_of(table, self._words, pictures=False), table.recent[-1]
        say(told(self._look, scene, events))
        # A game's last event is its final payout, which the standings are about to show.
        for event in events if table.is_open else events[:-1]:
            if event.is_payout:
                show(self._look.payout(scene, event))
