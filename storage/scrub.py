"""Writes a table afresh while it is in use, so that no page keeps a copy of a deleted row.

SQLite zeroes a deleted row and any page that it frees. But as it moves rows between a table's
pages, it leaves stale copies in their unused space. `VACUUM` would remove those, but it holds up
every move while it copies the whole history. So one table at a time is copied, a few rows at once,
with triggers to carry over whatever changes meanwhile. Then the copy takes the table's place.
"""

from storage import slices
from storage.slices import Slices

_NEW, _OLD = "scrub_new", "scrub_old"


async def scrub(sql: Slices, table: str) -> None:
    """The table must have a primary key. Only one scrub may run at a time."""
    await _clear_up(sql)  # after one that a crash cut short
    key = await sql.key_of(table)
    names = await sql.run("SELECT name FROM pragma_table_info(?)", (table,))
    columns = ", ".join(f'"{name}"' for (name,) in names)
    [(definition,), *indexes] = await sql.run(
        """SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql IS NOT NULL
        ORDER BY type != 'table'""",
        (table,),
    )
    await sql.run(f"CREATE TABLE {_NEW} {definition[definition.index('(') :]}")
    await _follow_changes(sql, table, key, columns)
    await _copy(sql, table, key, columns)
    await _swap(sql, table)
    for (index,) in indexes:
        await sql.run(index)
    await _clear_up(sql)


async def _follow_changes(sql: Slices, table: str, key: str, columns: str) -> None:
    def of(row: str, names: str) -> str:
        return ", ".join(f"{row}.{name}" for name in names.split(", "))

    remove = {
        row: f"DELETE FROM {_NEW} WHERE ({key}) = ({of(row, key)});" for row in ("OLD", "NEW")
    }
    add = f"{remove['NEW']} INSERT INTO {_NEW} VALUES ({of('NEW', columns)});"
    for event, steps in ("INSERT", add), ("UPDATE", remove["OLD"] + add), ("DELETE", remove["OLD"]):
        await sql.run(f"CREATE TRIGGER scrub_{event} AFTER {event} ON {table} BEGIN {steps} END")


async def _copy(sql: Slices, table: str, key: str, columns: str) -> None:
    last: tuple[object, ...] = ()
    while True:
        after = f"WHERE ({key}) > ({slices.marks(last)})" if last else ""
        some = f"FROM {table} {after} ORDER BY {key} LIMIT {slices.ROWS_AT_ONCE}"
        keys = await sql.run(f"SELECT {key} {some}", last)
        if not keys:
            return
        # The rows that it ignores are those that a trigger has copied already.
        await sql.run(f"INSERT OR IGNORE INTO {_NEW} SELECT {columns} {some}", last)
        last = keys[-1]
        await sql.give_way()


async def _swap(sql: Slices, table: str) -> None:
    await _drop_attached(sql, "tbl_name = ?", table)
    # Otherwise views and other tables' references would follow the old table to its new name.
    await sql.run("PRAGMA legacy_alter_table = ON")
    await sql.run(f"ALTER TABLE {table} RENAME TO {_OLD}")
    await sql.run(f"ALTER TABLE {_NEW} RENAME TO {table}")
    await sql.run("PRAGMA legacy_alter_table = OFF")


async def _clear_up(sql: Slices) -> None:
    await _drop_attached(sql, "name GLOB ?", "scrub_*")
    for (table,) in await sql.run(
        "SELECT name FROM sqlite_master WHERE name IN (?, ?)", (_NEW, _OLD)
    ):
        await sql.give_way()
        await sql.delete(table, "true", {})
        await sql.run(f"DROP TABLE {table}")


async def _drop_attached(sql: Slices, where: str, value: str) -> None:
    """Drops triggers and named indexes."""
    for kind, name in await sql.run(
        f"SELECT type, name FROM sqlite_master WHERE type != 'table' AND sql NOT NULL AND {where}",
        (value,),
    ):
        await sql.run(f"DROP {kind} {name}")
