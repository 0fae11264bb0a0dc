"""Fails when a migration adds a table that the copy of one's data, or an erasure, would miss."""

import re

import pytest

from storage.connection import Sql
from storage.erasure import FEATURES
from storage.tournaments import SavedTournament, Standing, TournamentResult
from tests.storage.helpers import ANN, BOB, GUILD, NOW, execute, finish, seat

ABOUT_NOBODY = {"meta", "erasures", "season_backlog", "puzzles", "erasure_marks", "uptime"}
"""Any other table must say, by its columns or references, whose its rows are."""
DISCORDS_OWN = {"person", "guild", "channel", "name", "snapshot", "posts"}
IN_TEXT = {"snapshot", "posts"}
"""Columns that may mention anyone."""


@pytest.fixture
def schema(store, path):
    """For each table, its columns and the tables that it refers to."""
    return {
        table: {
            name
            for (name,) in execute(
                path,
                f"""SELECT name FROM pragma_table_info('{table}')
                UNION SELECT "table" FROM pragma_foreign_key_list('{table}')""",
            )
        }
        for (table,) in execute(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    }


@pytest.fixture
async def statements(store, monkeypatch):
    """All SQL that is run from now on, less the rewriting of whole tables, which changes no row."""
    await finish(store, seat(ANN, 2), seat(BOB, 1))
    await store.people.enrol(ANN, "en")
    await fill_the_rest(store)
    seen, begin = [], Sql.__init__

    def note(statement):
        if "WHERE" in statement:
            seen.append(statement)

    def traced(sql, sqlite):
        sqlite.set_trace_callback(note)
        begin(sql, sqlite)

    monkeypatch.setattr(Sql, "__init__", traced)
    return seen


async def fill_the_rest(store):
    """Rows without which an erasure would have no reason to touch their tables."""
    await store.puzzles.answer(ANN, 1, "roll", True)
    line = Standing(0, ANN, "Ann", 1, 3, 1, 0.5, True)
    result = TournamentResult(1, GUILD, 2, "camelup", NOW, 1, True, (line,))
    await store.tournaments.save(SavedTournament(1, GUILD, "{}"), result)
    await finish(store, seat(ANN, 2), seat(BOB, 1), finished_at=0)  # a past season's title


def named(statements, verbs):
    return set(re.findall(rf"\b(?:{verbs})\s+(\w+)", " ".join(statements)))


def having(schema, marks):
    return {table for table, own in schema.items() if own & marks}


def personal(schema):
    return having(schema, {"person", "member", "members", *IN_TEXT})


def test_every_table_says_whose_it_is(schema):
    owned = personal(schema) | having(schema, {"guild", "server", *schema})
    assert schema.keys() - owned == ABOUT_NOBODY & schema.keys()


def test_every_table_that_may_hold_an_id_or_a_name_is_written_afresh(schema):
    identifying = {table for feature in FEATURES for table in feature.identifying}
    assert {"members"} < having(schema, DISCORDS_OWN) <= identifying


async def test_a_copy_reads_every_table_about_a_person(store, schema, statements):
    await store.privacy.export(ANN)
    assert personal(schema) - named(statements, "FROM|JOIN") == set()


async def test_a_persons_erasure_changes_every_table_about_them(store, schema, statements):
    await store.privacy.erase_person(ANN, NOW)
    assert personal(schema) - named(statements, "DELETE FROM|UPDATE") == set()


async def test_a_servers_erasure_deletes_from_every_table_but_those_about_nobody(
    store, schema, statements
):
    await store.privacy.erase_server(GUILD)
    assert schema.keys() - named(statements, "DELETE FROM") - ABOUT_NOBODY == set()
