"""Fills a database with running games, far faster than people could."""

import asyncio
import time
from collections.abc import Callable, Sequence
from random import Random

from benchmarks.stage import Json, remember_dms
from bot.tables import lobby, saving, turns
from bot.tables.table import Person, Seat, Setup, Table
from games.engine import AnyGame
from storage.store import Store
from tests.loopback import GUILD, Discord

NOW = time.time() - 60
"""As if the bot had been down for a minute."""


def played(game: AnyGame, rng: Random, until: Callable[[Table], bool]) -> Table:
    """A two-seat game of random moves, stopped where `until` holds."""
    while True:
        seats = (Seat(person=1, name="A"), Seat(person=2, name="B"))
        table = Table(
            id=0,
            game=game,
            guild=int(GUILD),
            channel=0,
            audience=0,
            language="en",
            setup=Setup(),
            seats=seats,
            since=NOW,
        )
        table = lobby.begin(table, NOW, Person(1, "A"), rng)
        while table.is_open:
            if until(table):
                return table.but(payouts=0)  # as if those so far had been posted
            moves = game.moves(table.play.view(table.play.public.due[0]))
            table = turns.advance(table, NOW, rng.choice(moves[:3]), rng)


async def stock(
    d: Discord, templates: Sequence[Table], count: int, saved_at: float = NOW
) -> list[tuple[str, Json]]:
    """Stores `count` tables as delivered. Gives each one's channel, and who is to move there."""
    people = [d.add_user(f"Player{n}") for n in range(200)]
    store, due, rows = await Store.open(d.home / "games.db"), [], []
    for number in range(count):
        template, channel = templates[number % len(templates)], d.add_channel()
        pair = Random(number).sample(people, 2)
        seats = tuple(
            Seat(person=int(who["id"]), name=who["username"], moves=20, own_moves=20)
            for who in pair
        )
        table = template.but(
            id=number + 1, channel=int(channel), audience=int(channel), seats=seats
        )
        rows.append(saving.to_row(table, saved_at))
        due.append((channel, pair[table.play.public.due[0]]))
    await asyncio.gather(*map(store.tables.save, rows))
    await store.tables.mark_delivered(dict.fromkeys(range(1, count + 1), 0))
    await store.close()
    remember_dms(d, people)
    return due
