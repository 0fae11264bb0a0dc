"""What the host sees when `paddock` starts, or cannot."""

import re
import sqlite3
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

from storage.store import Store
from tests.bot.club import until
from tests.loopback import (
    APP,
    ATTACH,
    CONNECT,
    CREATE_PUBLIC_THREADS,
    EMBED,
    READ_HISTORY,
    SEND,
    SEND_IN_THREADS,
    TOKEN,
    VIEW,
)


async def refusal(host, **settings):
    """The one line with which the process gives up."""
    await host.launch(**settings)
    await until(lambda: host.d.process.returncode is not None)
    assert host.d.process.returncode == 1
    [line] = host.d.log().splitlines()
    assert TOKEN not in line
    return line


async def test_a_missing_token(host):
    assert "DISCORD_TOKEN is not set" in await refusal(host, DISCORD_TOKEN=None)
    assert not host.database.exists()


async def test_a_wrong_token(host):
    line = await refusal(host, DISCORD_TOKEN="not.this.one")
    assert "does not accept DISCORD_TOKEN" in line
    assert "not.this.one" not in line


async def test_a_database_that_cannot_be_written(host):
    host.database.touch()
    line = await refusal(host, DATABASE_PATH=str(host.database / "under-a-file.db"))
    assert line.startswith("DATABASE_PATH: Cannot open")


async def test_a_newer_database_is_refused_untouched(host):
    await (await Store.open(host.database)).close()
    with closing(sqlite3.connect(host.database)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = host.database.read_bytes()
    assert re.match("DATABASE_PATH: .* newer Paddock", await refusal(host))
    assert host.database.read_bytes() == before


async def test_a_second_bot_on_the_same_database(host):
    store = await Store.open(host.database)
    try:
        assert (await refusal(host)).startswith("DATABASE_PATH: Another Paddock")
    finally:
        await store.close()


async def test_a_first_start_from_a_dot_env_saved_on_windows(host):
    d = host.d
    text = f'DISCORD_TOKEN = " {TOKEN} "\r\nDATABASE_PATH=my data/games.db \r\n'
    (d.home / ".env").write_bytes(text.encode("utf-8-sig"))
    await host.start(DISCORD_TOKEN=None, DATABASE_PATH=None)
    await host.slash(host.ann, d.add_channel(), "camelup start")
    assert {file.stat().st_mode & 0o777 for file in (d.home / "my data").iterdir()} == {0o600}
    assert await d.terminate() == 0

    [link] = re.findall(r"https://\S+", d.log())
    needed = VIEW | SEND | EMBED | ATTACH | CREATE_PUBLIC_THREADS | SEND_IN_THREADS
    needed |= CONNECT | READ_HISTORY
    assert parse_qs(urlsplit(link).query) == {
        "client_id": [APP],
        "scope": ["bot applications.commands"],
        "permissions": [str(needed)],
    }
    assert TOKEN not in d.log()
    assert not d.faults


async def test_a_stale_token_in_the_shell_is_named_and_nobody_is_told_to_reset_the_good_one(host):
    (host.d.home / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    line = await refusal(host, DISCORD_TOKEN="an.old.one")
    assert "from the environment, which overrides the different one in .env" in line
    assert "Reset" not in line


async def test_a_start_waits_out_an_outage_and_says_why_and_which_database_it_made(host):
    d = host.d
    d.fail(503, on="other", path="/users/@me")
    d.fail(503, on="other", path="/oauth2")
    d.fail(503, on="other", path="/gateway/bot")
    await host.start()
    await host.slash(host.ann, d.add_channel(), "camelup start")
    assert d.log().count("Discord cannot be reached (HTTP 503). Trying again") == 3
    assert f"Created a new, empty database at {host.database}" in d.log()

    await d.gateway.close(4004)
    await until(lambda: d.process.returncode is not None)
    assert d.process.returncode == 1
    assert "does not accept DISCORD_TOKEN" in d.log().splitlines()[-1]
    assert not re.search("Traceback|ERROR|Unclosed", d.log()), d.log()
