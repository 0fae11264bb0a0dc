import shutil
import sqlite3
from contextlib import closing

from storage.store import Store
from tests.fixtures.databases.make import FOLDER


async def test_accuracies_on_the_old_scale_are_hidden_until_they_are_judged_again(tmp_path):
    file = shutil.copyfile(FOLDER / "schema-6.db", tmp_path / "games.db")
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("UPDATE accuracies SET judged = 1, accuracy = 0.67")
    store = await Store.open(file)
    try:
        guild, person, result = await store.accuracies.next_to_judge()
        game = (await store.results.get(guild, result)).result.game
        before = await store.accuracies.trend(guild, person, game)
        await store.accuracies.set(guild, person, result, 0.4)
        assert before.unjudged and not before.accuracies
        assert (await store.accuracies.trend(guild, person, game)).accuracies == (0.4,)
    finally:
        await store.close()
