"""Nothing is lost to a kill, and a backup can be played on."""

import asyncio
import os

from tests.bot.club import control_of, until
from tests.bot.process.host import PADDOCK
from tests.bot.process.kills import NEVER, kill_run
from tests.loopback import text_of


async def test_whole_games_go_on_through_a_kill_and_a_restored_backup(host):
    d = host.d
    d.closed_dms.add(host.bo["id"])
    await host.start()
    await host.begin("royalturtle start computers:1")
    camels = await host.begin("camelup start", host.bo)
    turtles = await host.begin("royalturtle start", host.bo)
    await host.play(camels, 8)
    await host.play(turtles, 4)
    await until(host.workers)
    solo = await host.begin("royalturtle start computers:1")
    saved, [board] = host.table(camels), host.boards(camels)
    await until(lambda: f":{saved.play.public.decision}:roll" in text_of(board))
    roll = control_of(board, "Roll")

    await d.kill()
    await until(lambda: not host.children())
    await host.start()
    who, _ = host.next_move(saved)
    await d.press(who, board, roll, wait=False)
    await until(lambda: host.table(camels).revision > saved.revision)
    await until(lambda: any(seat.moves for seat in host.table(solo).seats))

    copy, saved = d.home / "copy.db", host.table(camels)
    backup = await asyncio.create_subprocess_exec(
        PADDOCK, "backup", copy, cwd=d.home, env=os.environ | {"DATABASE_PATH": str(host.database)}
    )
    await host.play(turtles, 2)
    assert await backup.wait() == 0
    await host.play(camels, 1)
    assert await d.terminate() == 0
    host.database = copy
    await host.start()
    assert host.table(camels) == saved

    for channel in (camels, turtles):
        await host.play(channel)
    await until(lambda: all(host.titled(channel, "Result") for channel in (camels, turtles)))
    assert host.sql("SELECT count(*) FROM results") == [(2,)]
    await until(lambda: not host.boards(camels) + host.boards(turtles))
    assert sum("can’t send you a DM" in text_of(m) for m in d.visible(turtles)) == 1
    assert not d.visible(d.dm_of(host.bo))
    assert "ERROR" not in d.log()
    assert not d.faults


async def test_a_few_kills_under_load():
    tally = await kill_run(2)
    assert tally["moves by people"] > 0
    assert not any(tally[name] for name in NEVER), tally
