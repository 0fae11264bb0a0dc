"""A game that shared code has never heard of gets all that the other two have."""

import json

from typer.testing import CliRunner

from bot.cli.commands import app
from games.record import read_record
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, last


def board_of(club):
    return next(m for m in reversed(club.d.visible(club.channel)) if m["embeds"])


async def test_it_gets_help_rules_a_lobby_and_computers(club):
    assert "creep or roll" in private(await club.slash(club.ann, "snails rules"))
    await club.press(club.ann, answer(await club.slash(club.ann, "help")), "Play Snails")
    for label in ("Add computer", "Begin"):
        await club.press(club.ann, last(club), label)
    assert "no secrets" in private(await club.slash(club.ann, "snails hand"))
    while await club.due():
        await club.press(club.ann, last(club), "Roll")
    assert "wins!" in read(last(club)) and not club.dms(club.ann)


async def test_it_is_saved_across_a_restart_and_old_buttons_work(club):
    await club.begin("snails start", club.bo)
    assert "slid 2" in private(await club.move())
    await club.restart()
    await club.press(await club.due(), board_of(club), "Creep")
    assert (await club.table()).play.public.scores == (2, 2)


async def test_it_gets_reminders_and_a_move_at_the_deadline(club):
    await club.begin("snails start", club.bo)
    due = await club.due()
    await club.wait(61)
    assert f"<@{due['id']}> Your move!" in read(last(club))
    await club.wait(240)
    assert await club.due() is not due and "timed out" in read(board_of(club))


async def test_it_gets_ratings_a_leaderboard_a_record_and_a_rematch(club):
    table = await club.begin("snails start", club.bo)
    await club.finish()
    standings, winner = last(club), table.names[0]
    assert f"**{winner}** wins" in read(standings) and "Rated game" in read(standings)
    assert f"🥇 **{winner}**" in read(answer(await club.slash(club.cy, "leaderboard snails")))
    assert "Best score: " in private(await club.slash(club.ann, "stats"))
    [file] = answer(await club.slash(club.ann, "replay"))["attachments"]
    record = read_record(json.loads(club.d.files[file["id"]]), {"snails": table.game})
    assert record.last_state().public.scores == (6, 4)
    await club.press(club.bo, standings, "Rematch")
    assert (await club.table()).names == ("Bo", "Ann")


async def test_its_english_stands_in_until_it_has_korean(club):
    await club.slash(club.ann, "snails start", locale="ko")
    assert "Creep two spaces" in read(last(club)) and "참가" in read(last(club))


def test_it_appears_in_the_terminal(tmp_path):
    def paddock(*words):
        return CliRunner().invoke(app, words, catch_exceptions=False).output

    record = {"format": 1, "game": "snails", "players": ["Ann", "Bo"]}
    file = tmp_path / "snails.json"
    file.write_text(json.dumps(record | {"steps": [{"type": "creep", "seat": 0}]}))
    assert "Snails: move 2" in paddock("replay", str(file))
    assert "Bo should" in paddock("advise", str(file))
    assert "odds are for Camel Up" in paddock("odds", str(file))
    assert "Snails: 4 games" in paddock("arena", "snails", "easy", "hard", "--games", "4")
    assert "Snails · Result" in paddock("demo", "snails")
