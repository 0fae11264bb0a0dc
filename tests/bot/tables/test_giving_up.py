"""Once two people have each moved, whoever is losing cannot avoid the loss."""

import pytest

from bot.tables import deadlines, turns
from games.ratings import places
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, hurry, id_of, lobby_options, refused
from tests.bot.ui.played import view_due
from tests.loopback import GUILD, MANAGE_MESSAGES, MEMBER
from tests.loopback.permissions import BAN_MEMBERS

MODERATOR = {"permissions": int(MEMBER) | MANAGE_MESSAGES}
CLOCK = 30


async def contest(club, *others, channel=None, **extra):
    """Gives the leader and the trailer of a game of Ann and Bo that is well under way."""
    table = await club.begin(
        f"camelup start clock:{CLOCK}", club.bo, *others, channel=channel, **extra
    )

    def scores(table):
        return [table.play.public.scores[table.seat_of(id_of(p))] for p in (club.ann, club.bo)]

    def play(table, now):
        while sum(seat.moves for seat in table.seats) < 6 or not (
            others or len(set(scores(table))) > 1
        ):
            view = view_due(table)
            table = table.with_seat(view.seat, own_moves=table.seats[view.seat].own_moves + 1)
            table = turns.advance(table, now, table.game.moves(view)[0], club.rng)
        return table

    anns, bos = scores(await club.runtime.tables.change(table.id, play))
    await club.settle()
    return (club.ann, club.bo) if anns > bos else (club.bo, club.ann)


async def stall(club, who, channel=None):
    """They miss two deadlines, while everyone else moves."""
    while (table := await club.table(channel)).seats[table.seat_of(id_of(who))].is_here:
        if await club.due(channel) is who:
            await club.wait(CLOCK + 1)
        else:
            await club.move(channel, "roll")


async def erase(club, who):
    panel = answer(await club.slash(who, "privacy", club.d.dm_of(who)))
    for label in ("Erase my data", "Yes, erase"):
        await club.press(who, panel, label)


async def newest(club):
    await club.wait(0)  # computers finish a game that cannot go on
    [summary] = await club.store.results.recent(int(GUILD), 1)
    return await club.store.results.get(int(GUILD), summary.id)


async def assert_won(club, who):
    finished = await newest(club)
    seats = finished.result.seats
    [winner] = [index for index, place in enumerate(places(seats)) if place == 1]
    assert finished.practice is None and seats[winner].person == id_of(who)
    assert [change.after > change.before for change in finished.ratings if change].count(True) == 1
    assert finished.ratings[winner].after > finished.ratings[winner].before


async def assert_rated_by_score(club):
    finished = await newest(club)
    assert finished.practice is None
    assert not any(seat.gave_up for seat in finished.result.seats)


@pytest.mark.parametrize("way", ["stall", "leave", "erase", "leave the server", "ban"])
async def test_whoever_gives_up_loses_even_if_their_computer_scores_more(club, way):
    quitter, stayer = await contest(club)
    match way:
        case "stall":
            await stall(club, quitter)
        case "leave":
            await club.slash(quitter, "camelup leave")
        case "erase":
            await erase(club, quitter)
        case "leave the server":
            club.d.leave(quitter)
            await stall(club, quitter)
        case "ban":
            await club.d.ban(quitter)
            await club.wait(11)
    assert "Odds are off" in private(await club.slash(stayer, "camelup odds"))
    assert "Hints are for" in private(await club.slash(stayer, "camelup hint"))
    await hurry(club)
    await assert_won(club, stayer)
    assert club.find(f"**{stayer['username']}** wins")


async def test_leaving_and_joining_near_the_end_leaves_the_game_rated(club):
    leader, trailer = await contest(club)
    await club.slash(trailer, "camelup leave")

    def computer_has_played(table, now):
        index = table.seat_of(id_of(trailer))
        return table.with_seat(index, moves=table.seats[index].moves + 99)

    await club.runtime.tables.change((await club.table()).id, computer_has_played)
    await club.slash(trailer, "camelup join")
    await hurry(club)
    await assert_won(club, leader)


@pytest.mark.parametrize(
    "then", ["leave", "stop", "erase the loser", "replace", "expire", "restart"]
)
async def test_a_loss_by_leaving_stands_whatever_happens_next(club, then):
    leader, trailer = await contest(club)
    await club.slash(trailer, "camelup leave")
    await club.due()
    match then:
        case "leave" | "stop":
            assert "the result counts" in private(await club.slash(leader, f"camelup {then}"))
        case "erase the loser":
            await erase(club, trailer)
            await club.slash(leader, "camelup leave")
        case "replace":
            await club.wait(deadlines.IDLE_UNTIL_PAUSED + deadlines.ANYONE_MAY_REPLACE + 1)
            await club.press(trailer, answer(await club.slash(trailer, "camelup start")), "End it")
        case "expire":
            await club.wait(deadlines.IDLE_UNTIL_PAUSED + deadlines.PAUSED_LIFE + 1)
        case "restart":
            await club.slash(leader, "camelup leave")
            await club.restart()
    await assert_won(club, leader)
    assert len(club.find("computers played it out")) == 1


async def test_when_everyone_walks_away_the_first_to_go_ranks_last(club):
    leader, trailer = await contest(club, club.cy)
    await club.slash(leader, "camelup leave")
    await stall(club, club.cy)
    await club.slash(trailer, "camelup leave")
    await club.wait(deadlines.PAUSED_LIFE + 1)
    seats = (await newest(club)).result.seats
    order = {seat.person: place for seat, place in zip(seats, places(seats), strict=True)}
    assert order == {id_of(trailer): 1, id_of(club.cy): 2, id_of(leader): 3}


@pytest.mark.parametrize("others", [0, 1])
async def test_leaving_and_joining_buys_no_time(club, others):
    await contest(club, *[club.cy] * others)
    who, deadline = await club.due(), deadlines.deadline(await club.table())
    for _ in range(2):
        await club.wait(CLOCK / 3)
        for line in ("leave", "join"):
            await club.slash(who, f"camelup {line}")
        assert deadlines.deadline(await club.table()) == deadline


async def test_a_vote_to_stop_lapses_and_never_carries_against_someone_who_is_away(club):
    await club.begin(f"camelup start clock:{CLOCK}", club.bo)
    await club.slash(club.bo, "camelup stop")
    assert "1 of the 2" in read(club.board())
    for _ in range(2):
        await club.move(kind="roll")
    assert "1 of the 2" not in read(club.board())
    await stall(club, club.ann)
    await club.slash(club.bo, "camelup stop")
    assert deadlines.is_running(await club.table())


async def test_a_moderator_has_only_a_players_powers_at_their_own_table(club):
    leader, trailer = await contest(club, **MODERATOR)
    kick = await refused(club, trailer, "camelup kick", member=leader, **MODERATOR)
    assert "no extra powers" in kick
    assert "vote" in private(await club.slash(trailer, "camelup stop", **MODERATOR))
    await club.slash(trailer, "camelup leave", **MODERATOR)
    assert "You left" in await refused(club, trailer, "camelup stop", **MODERATOR)
    await erase(club, trailer)
    assert await refused(club, trailer, "camelup kick", member=leader, **MODERATOR) == kick
    assert "watching" in await refused(club, trailer, "camelup stop", **MODERATOR)


@pytest.mark.parametrize("way", ["delete the thread", "remove the bot"])
async def test_a_game_that_loses_its_channel_is_played_out_and_rated(club, way):
    thread = club.d.add_thread(club.channel)
    await club.settle()
    await contest(club, channel=thread, **MODERATOR)
    await (club.d.remove_bot() if way == "remove the bot" else club.d.delete_channel(thread))
    await assert_rated_by_score(club)


@pytest.mark.parametrize("way", ["time out", "ban"])
async def test_shutting_the_leader_out_does_not_rank_them_last(club, way):
    leader, _ = await contest(club, permissions=int(MEMBER) | BAN_MEMBERS * (way == "ban"))
    if way == "ban":
        await club.d.ban(leader)
    else:
        club.d.time_out(leader)
    await stall(club, leader)
    await hurry(club)
    await assert_rated_by_score(club)


async def test_a_second_account_that_erases_itself_is_held_to_the_daily_limit(club):
    for _ in range(5):
        await club.begin("camelup start", club.bo)
        for _ in range(2):
            await club.move(kind="roll")
        await club.slash(club.bo, "camelup leave")
        await erase(club, club.bo)
        await hurry(club)
    stats = (await club.store.rankings.stats(int(GUILD), id_of(club.ann)))["camelup"]
    assert (stats.games, stats.practice_games) == (3, 2)


async def test_a_host_cannot_shorten_the_clock_to_give_an_absent_guest_a_loss(club):
    await club.slash(club.ann, "camelup start clock:86400")
    for who in (club.bo, club.cy):
        await club.slash(who, "camelup join")
    await club.press(club.ann, await lobby_options(club, club.ann), "Time", "clock=30")
    await club.slash(club.ann, "camelup begin")
    await stall(club, club.cy)
    await club.slash(club.cy, "camelup leave")
    await hurry(club)
    assert (await newest(club)).practice is None
    assert not await club.store.rankings.stats(int(GUILD), id_of(club.cy))
