"""`paddock demo`: a game against computers in the terminal, at a table like any in Discord."""

import sys
import time
from random import SystemRandom

from bot.cli.messages import MISUSED, fail
from bot.cli.prompt import Prompt, say, show
from bot.games.registry import GAMES, LOOKS, locale_folders
from bot.tables import deadlines, lobby, saving, turns
from bot.tables.notation import move_args
from bot.tables.table import OptionValue, Person, Seat, Setup, Table
from bot.ui.log import told
from bot.ui.message import Message, paragraphs
from bot.ui.names import bold
from bot.ui.result import standings
from bot.ui.scene import scene_of
from bot.ui.terminal import console
from bot.words import ENGLISH, Catalogues
from games.engine import Level, Refusal
from storage.results import FinishedGame

PAUSE = 0.6
"""Seconds before a computer moves, so that a person can follow."""


def demo(game: str, options: dict[str, OptionValue], computers: int = 2) -> None:
    seats = GAMES[game].seats
    if computers + 1 not in seats:
        fail(f"{game} takes {seats[0] - 1} to {seats[-1] - 1} computers", MISUSED)
    try:
        _Demo(game, is_person=sys.stdin.isatty()).play(Setup(options=options), computers)
    except (EOFError, KeyboardInterrupt):
        console().print()


class _Demo:
    """Runs one table through the bot's own transitions, with no clock and nothing saved."""

    def __init__(self, game: str, is_person: bool) -> None:
        self._look = LOOKS[game]
        self._is_person = is_person
        self._words = Catalogues(*locale_folders())[ENGLISH]
        self._me = Person(1, self._words("demo-player"))
        self._rng = SystemRandom()

    def play(self, setup: Setup, computers: int) -> None:
        look, words, me = self._look, self._words, self._me
        seats = (Seat(person=me.id, name=me.name), *[Seat()] * computers)
        place = {"id": 1, "guild": 1, "channel": 1, "audience": 1, "since": 0}
        table = Table(game=look.game, language=ENGLISH, setup=setup, seats=seats, **place)
        table = lobby.begin(table, 0, me, self._rng)
        welcome = words("demo-welcome", name=bold(me.name)) if self._is_person else ""
        show(
            look.framed(Message(body=paragraphs(look.pitch(setup.options, words), welcome)), words)
        )
        self._tell(table)
        while table.is_open:
            table = (
                self._own_move(table) if deadlines.awaited(table) else self._computers_move(table)
            )
            self._tell(table)
        finished = FinishedGame(saving.to_result(table, 0), None, (None,) * len(seats))
        show(look.board(scene_of(table, words, pictures=False)))
        show(standings(finished, look, words, pictures=False)._replace(footer=""))

    def _own_move(self, table: Table) -> Table:
        seat = table.player(self._me.id)
        if not self._is_person:
            advice = move_args(table.record().advise(seat, Level.NORMAL, self._rng))
            return turns.move(table, 0, self._me, advice, None, self._rng)
        prompt = Prompt(table, seat, self._look, self._words)
        prompt.show_turn()
        while True:
            try:
                return turns.move(table, 0, self._me, prompt.read_move(), None, self._rng)
            except Refusal as refusal:
                prompt.explain(refusal)

    def _computers_move(self, table: Table) -> Table:
        time.sleep(PAUSE * self._is_person)
        chosen = table.record().advise(table.play.public.due[0], table.setup.difficulty, self._rng)
        return turns.advance(table, 0, chosen, self._rng)

    def _tell(self, table: Table) -> None:
        scene, events = scene_of(table, self._words, pictures=False), table.recent[-1]
        say(told(self._look, scene, events))
        # A game's last event is its final payout, which the standings are about to show.
        for event in events if table.is_open else events[:-1]:
            if event.is_payout:
                show(self._look.payout(scene, event))
