import re

import pytest

from bot.tables.history import History, recent_moves
from bot.ui.log import PAGE, since_last_turn
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, refused
from tests.bot.ui.played import EN, LOOKS, played
from tests.loopback import controls


def numbers(text):
    return [int(number) for number in re.findall(r"^`(\d+)`", text, re.MULTILINE)]


def panels(club, who):
    return [m for m in club.d.visible(club.channel, who) if m.get("only_for")]


@pytest.mark.parametrize("game", LOOKS)
def test_the_history_is_the_replay_whether_read_at_once_or_move_by_move(game):
    histories = History()
    for count, table in enumerate(played(game)):
        moves = histories.of(table)
        assert len(moves) == count + 1
        assert recent_moves(table) == moves[-len(table.recent) :]
    assert moves == History().of(table)
    assert [event for move in moves for event in move.events] == table.record().replay()[1]


def test_what_happened_since_my_turn_starts_with_my_own_move():
    table = played("camelup", choose=lambda moves, rng: moves[0])[4]
    said = since_last_turn(table, table.play.public.due[0], LOOKS["camelup"], EN)
    due = table.play.public.due[0]
    assert re.findall(r"\*\*(Ann|Bo|Cy)\*\*", said) == [*table.names[due:], *table.names[:due]]


async def test_the_log_opens_at_my_last_move_and_pages_back_to_the_first(club):
    await club.begin("camelup start", club.bo, club.cy)
    for _ in range(13):
        await club.move(kind="roll")
    who = await club.due()
    opened = await club.press(who, club.board(), "Log")
    before, _, since = private(opened).partition("Since your last turn")
    assert numbers(since) == [12, 13]
    assert numbers(before.replace("-# ", "")) == list(range(4, 12))
    page, seen = answer(opened), set(range(4, 14))
    while "Earlier" in [control["label"] for control in controls(page)]:
        page = answer(await club.press(who, page, "Earlier"))
        seen |= set(numbers(read(page)))
    assert seen == set(range(1, 14))
    assert numbers(private(await club.press(who, page, "Later")))[0] == PAGE


async def test_an_onlookers_log_shows_the_latest_moves_and_follows_the_game(club):
    await club.begin("camelup start", club.bo)
    for _ in range(PAGE + 1):
        await club.move(kind="roll")
    await club.slash(club.cy, "camelup log", locale="ko")
    await club.move(kind="roll")
    [panel] = panels(club, club.cy)
    assert numbers(read(panel)) == list(range(3, PAGE + 3))
    assert "· 진행 내역" in read(panel)


async def test_the_log_is_whole_after_a_restart(club):
    await club.begin("camelup start", club.bo)
    for _ in range(6):
        await club.move(kind="roll")
    await club.restart()
    assert numbers(private(await club.slash(club.cy, "camelup log"))) == [1, 2, 3, 4, 5, 6]


async def test_a_lobby_has_no_log(club):
    await club.slash(club.ann, "camelup start")
    assert "has not begun" in await refused(club, club.ann, "camelup log")
