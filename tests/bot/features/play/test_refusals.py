"""Each refusal is private, says what would work, and changes nothing."""

import asyncio
from copy import deepcopy

import pytest

from tests.bot.club import control_of, private
from tests.bot.shortcuts import answer, id_of, nothing_changes, other_than_due, refused
from tests.loopback import CREATE_PUBLIC_THREADS, EMBED, controls

AT_A_TABLE = ("join", "leave", "begin", "board", "hand", "stop", "roll", "bet blue", "odds")


async def test_with_no_table_each_command_says_how_to_open_one(club):
    for command in AT_A_TABLE:
        assert "`/camelup start`" in await refused(club, club.ann, f"camelup {command}")
    assert "`game` option" in await refused(club, club.ann, "replay")


async def test_in_a_lobby(club):
    await club.slash(club.ann, "royalturtle start")
    for who, line, advice in [
        (club.ann, "royalturtle begin", "**Add computer**"),
        (club.ann, "royalturtle join", "`/royalturtle board`"),
        (club.ann, "royalturtle bet duck", "**Begin**"),
        (club.ann, "royalturtle hand", "**Begin**"),
        (club.bo, "royalturtle begin", "Ask **Ann**"),
        (club.bo, "royalturtle leave", "**Join**"),
        (club.bo, "royalturtle stop", "**Join**"),
        (club.bo, "camelup join", "playing Royal Turtle. Use `/royalturtle`"),
        (club.bo, "camelup start", "in a thread"),
    ]:
        assert advice in await refused(club, who, line)
    assert "Pick someone" in await refused(club, club.ann, "royalturtle kick", member=club.cy)


async def test_someone_refused_a_full_lobby_is_not_stored(club):
    await club.slash(club.ann, "royalturtle start")
    for name in "XYZ":
        await club.slash(club.d.add_user(name), "royalturtle join")
    assert "seats 4" in await refused(club, club.bo, "royalturtle join")
    assert await club.store.people.get(id_of(club.bo)) is None


async def test_out_of_turn_and_from_an_onlooker(club):
    await club.begin("camelup start", club.bo)
    due, waiting = await club.due(), await other_than_due(club)
    for who, advice in [(waiting, f"after **{due['username']}**"), (club.cy, "opens your own")]:
        assert advice in await refused(club, who, "camelup roll")
        for label in ("Roll", "Bet Blue", "Predict", "Tile"):
            async with nothing_changes(club):
                assert advice in private(await club.press(who, club.board(), label))
    for command in ("hand", "join", "leave", "stop"):
        assert "watching" in await refused(club, club.cy, f"camelup {command}")
    assert "`/camelup board`" in await refused(club, club.ann, "camelup begin")
    assert "`odds: True`" in await refused(club, club.ann, "camelup odds")


@pytest.mark.parametrize(
    ("locale", "still_held"),
    [("en-US", "Green, Orange, Yellow, White"), ("ko", "초록색, 주황색, 노란색, 흰색")],
)
async def test_an_illegal_camel_up_move_lists_what_is_legal(club, locale, still_held):
    table = await club.begin("camelup start", club.bo)
    camel, space = max(reversed(table.play.public.track), key=lambda placed: placed[1])

    async def refusal(line):
        return await refused(club, await club.due(), f"camelup {line}", locale=locale)

    assert await refusal(f"restack {camel}")
    assert "14, 15, 16" in await refusal(f"tile {space} oasis")
    for line in ("tile 9 oasis", "bet blue", "bet blue", "bet blue", "predict blue winner"):
        await club.slash(await club.due(), f"camelup {line}")
    assert "7, 11" in await refusal("tile 10 mirage")
    assert still_held in await refusal("bet blue")
    assert await refusal("restack blue")
    await club.slash(await club.due(), "camelup predict white winner")
    assert "8, 10" in await refusal("tile 9 oasis")
    assert still_held in await refusal("predict blue loser")


async def test_an_illegal_royal_turtle_move_says_what_is_legal(club):
    club.rng.seed(1)  # deals a hand that lacks an animal
    await club.begin("royalturtle start", club.bo)
    assert "`/royalturtle bet`" in await refused(club, club.ann, "royalturtle play duck 1")
    await club.move()
    await club.move()
    who, table = await club.due(), await club.table()
    assert "`/royalturtle play`" in await refused(club, who, "royalturtle bet duck")
    hand = table.play.secrets[table.player(id_of(who))].hand
    rarest, absent = min(hand, key=hand.count), min({"turtle", "rabbit", "duck", "sheep"} - {*hand})
    most = f"at most {hand.count(rarest)}"
    assert most in await refused(club, who, f"royalturtle play {rarest} 4")
    assert rarest.title() in await refused(club, who, f"royalturtle play {absent} 1")


async def test_a_table_is_not_opened_where_it_could_not_be_shown(club):
    await club.d.deny(EMBED)
    assert "Embed Links" in await refused(club, club.ann, "camelup start")
    await club.d.deny(CREATE_PUBLIC_THREADS)
    assert "Create Public Threads" in await refused(club, club.ann, "camelup start thread:True")


async def twice(club, who, message, label):
    message = deepcopy(message)
    control = control_of(message, label) if isinstance(label, str) else label
    presses = await asyncio.gather(*(club.d.press(who, message, control) for _ in range(2)))
    await club.settle()
    return presses


async def test_a_doubled_press_acts_once(club):
    await twice(club, club.ann, answer(await club.slash(club.ann, "help")), "Play Camel Up")
    await twice(club, club.bo, club.board(), "Join")
    await twice(club, club.ann, club.board(), "Add computer")
    await twice(club, club.ann, club.board(), "Begin")
    assert len((await club.table()).seats) == 3
    who = await club.due()
    await twice(club, who, club.board(), "Roll")
    table = await club.table()
    assert table.seats[table.player(id_of(who))].moves == 1


async def test_a_stale_button_does_not_move_even_when_it_is_the_players_turn_again(club):
    await club.begin("camelup start", club.bo)
    who, old = await club.due(), deepcopy(club.board())
    panel = answer(await club.press(who, club.board(), "Predict"))
    await club.move()
    await club.move()
    async with nothing_changes(club):
        assert "out of date" in private(await club.press(who, old, "Roll"))
        assert "out of date" in private(await club.press(who, panel, "Blue wins"))
    await club.slash(club.cy, "camelup stop", admin=True)
    assert "`/help`" in private(await club.press(who, old, "Roll"))


async def test_one_players_bet_does_not_make_anothers_button_stale(club):
    await club.begin("royalturtle start", club.bo, club.cy)
    for who in (club.ann, club.bo):
        [hand] = club.dms(who)
        await twice(club, who, hand, controls(hand)[0])
    table = await club.table()
    assert table.play.public.due == (table.player(id_of(club.cy)),)
    assert sorted(seat.moves for seat in table.seats) == [0, 1, 1]
