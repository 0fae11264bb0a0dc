import asyncio
import os
import shutil
import time
from pathlib import Path

from storage import status
from tests.bot.club import until
from tests.bot.process.host import PADDOCK

FIXTURE = Path(__file__).parents[2] / "fixtures/databases/schema-6.db"


async def ask(host):
    env = os.environ | {"DATABASE_PATH": str(host.database)}
    process = await asyncio.create_subprocess_exec(
        PADDOCK, "status", env=env, stdout=asyncio.subprocess.PIPE
    )
    said, _ = await process.communicate()
    return process.returncode, said.decode()


async def test_it_exits_0_only_while_the_bot_is_online(host):
    code, said = await ask(host)
    assert code == 1 and "is not online" in said and not host.database.exists()
    shutil.copy(FIXTURE, host.database)
    await host.start()
    await until(lambda: status.read_note(host.database, time.time()).online_as)
    code, said = await ask(host)
    assert code == 0 and "is online as Bot" in said and "Online as Bot" in host.d.log()
    assert "Last backup: 20" in said and "Open tables: " in said
    assert not status.read_note(host.database, time.time() + status.SILENT_FOR + 1).online_as
    await host.d.terminate()
    assert (await ask(host))[0] == 1


def test_it_counts_the_last_weeks_games_and_people(tmp_path):
    database = shutil.copy(FIXTURE, tmp_path / "games.db")
    assert status.count(database, 1_800_000_000 + 86400) == (4, 2, 3)
    assert status.count(database, 1_800_000_000 + 2 * status.WEEK) == (4, 0, 0)
