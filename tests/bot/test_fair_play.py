"""Each reported way to get an unearned result, or to pester someone, and its right outcome."""

import pytest

from bot.discord import limits
from bot.features.rankings.commands import SETTLE_SECONDS
from bot.features.tournaments.rounds import BREAK_SECONDS
from bot.features.tournaments.tournament import TIME_LIMITS, Stage
from bot.tables import deadlines
from games.seasons import Season
from storage.people import Alerts
from tests.bot.club import private, read
from tests.bot.features.rankings.test_rankings import listed
from tests.bot.features.tournaments.night import Night
from tests.bot.shortcuts import answer, hurry, id_of, last, lobby_options, store_game
from tests.bot.tables.test_giving_up import assert_won, contest, erase, newest, stall
from tests.loopback import GUILD, MANAGE_MESSAGES
from tests.loopback import permissions as may

MODERATOR = {"permissions": MANAGE_MESSAGES}


@pytest.fixture
def night(club):
    return Night(club)


def told(club, who, text):
    return sum(text in read(message) for message in club.d.notifications(who))


async def champions(club):
    found = await club.store.tournaments.champions(int(GUILD), 5)
    return [person for each in found for person, _ in each.winners]


async def quick_game(club, rival, loser):
    """Whether a game that `loser` gives up is rated."""
    await club.begin("camelup start", rival)
    for _ in range(2):
        await club.move(kind="roll")
    await club.slash(loser, "camelup leave")
    await hurry(club)
    return (await newest(club)).practice is None


async def run_out(club, night):
    """Lets every deadline pass until the round is over. Gives the seconds that it took."""
    began = club.wall
    while night.tournament and night.threads:
        table = await club.table(night.threads[0])
        now = club.runtime.tables.clock_of(table).now()
        await club.wait(max(0, deadlines.wake_at(table) - now) + 0.01)
    return club.wall - began


class TestRatedWhoeverWins:
    @pytest.mark.parametrize("ann_wins", [True, False])
    async def test_an_erasure_neither_resets_the_limit_nor_passes_it_on(self, club, ann_wins):
        for _ in range(3):
            assert await quick_game(club, club.bo, club.ann)
        await erase(club, club.bo)
        assert not await quick_game(club, club.bo, club.bo if ann_wins else club.ann)
        assert await quick_game(club, club.cy, club.cy if ann_wins else club.ann)


class TestTurningUp:
    async def test_an_entrant_who_never_moves_is_not_rated_and_is_told(self, club, night):
        await night.begin(4, "clock:30")
        [thread] = night.threads
        await night.moves(thread, 3)
        absent = await club.due(thread)
        await club.wait(30)
        await night.finish_round()
        assert (await newest(club)).practice is None
        assert not await club.store.rankings.stats(int(GUILD), id_of(absent))
        assert told(club, absent, "withdrawn") == 1

    async def test_a_rematch_that_its_host_leaves_closes(self, club):
        await club.begin("camelup start", club.bo)
        await hurry(club)
        await club.press(club.ann, last(club), "Rematch")
        await club.slash(club.ann, "camelup leave")
        assert not await club.table()

    async def test_it_passes_only_to_someone_who_has_said_that_they_will_play(self, club):
        await club.begin("camelup start", club.bo, club.cy)
        await hurry(club)
        await club.press(club.ann, last(club), "Rematch")
        willing = club.d.users[str((await club.table()).seats[2].person)]
        await club.press(willing, club.board(), "Join")
        await club.slash(club.ann, "camelup leave")
        assert (await club.table()).seats[0].person == id_of(willing)


class TestExcuses:
    async def test_archiving_ones_thread_is_no_excuse(self, club):
        thread = club.d.add_thread(club.channel)
        await club.settle()
        quitter, stayer = await contest(club, channel=thread)
        if await club.due(thread) is stayer:
            await club.move(thread, "roll")
        await club.d.archive_thread(thread)
        await club.wait(31)
        table = await club.table(thread)
        assert [seat.missed for seat in table.seats].count(1) == 1
        assert not table.seats[table.seat_of(id_of(quitter))].excused

    async def test_a_thread_that_a_moderator_locked_is_one(self, club):
        thread = club.d.add_thread(club.channel)
        await club.settle()
        await contest(club, channel=thread)
        await club.d.lock_thread(thread)
        await club.wait(31)
        assert [seat.excused for seat in (await club.table(thread)).seats].count(True) == 1

    async def test_a_channel_that_the_bot_cannot_view_says_nothing_about_a_player(self, club):
        await contest(club)
        await club.d.deny(may.VIEW, club.channel)
        await club.wait(31)
        seats = (await club.table()).seats
        assert any(seat.missed for seat in seats) and not any(seat.excused for seat in seats)

    async def test_an_excuse_does_not_cover_leaving_later(self, club):
        quitter, stayer = await contest(club)
        club.d.time_out(quitter)
        await stall(club, quitter)
        await club.slash(quitter, "camelup leave")
        await hurry(club)
        await assert_won(club, stayer)


class TestTitles:
    async def test_someone_who_left_between_games_is_not_listed_and_wins_no_season(self, club):
        for _ in range(6):
            club.wall += 86400 / 3
            await store_game(club, club.ann, club.bo)
        first, second = listed(answer(await club.slash(club.cy, "leaderboard royalturtle")))
        club.d.leave(club.ann if first == "Ann" else club.bo)
        await club.wait(Season.at(club.wall).ends_at - club.wall + SETTLE_SECONDS)
        await club.wait(SETTLE_SECONDS)
        fame = read(answer(await club.slash(club.cy, "halloffame")))
        assert second in fame and first not in fame

    async def test_a_leaderboard_drops_someone_who_has_left_until_they_are_back(self, club):
        await store_game(club, club.ann, club.bo)
        club.d.leave(club.bo)
        assert listed(answer(await club.slash(club.cy, "leaderboard royalturtle"))) == ["Ann"]
        club.d.rejoin(club.bo)
        await club.begin("camelup start", club.bo)
        assert len(listed(answer(await club.slash(club.cy, "leaderboard royalturtle")))) == 2

    async def test_the_leader_cannot_win_by_leaving_the_last_rival(self, club, night):
        await night.begin()
        await night.finish_round()
        leader, second, *rest = sorted(night.people, key=night.points, reverse=True)
        for who in (*rest, leader):
            await club.slash(who, "tournament leave")
        await club.wait(BREAK_SECONDS)
        assert await champions(club) == [id_of(second)] and "stayed in" in read(night.final)
        assert [told(club, who, "You have won") for who in (leader, second)] == [0, 1]

    async def test_the_only_one_to_move_wins_nothing(self, club, night):
        await night.begin(4, "rounds:1 clock:30")
        [thread] = night.threads
        await night.moves(thread, 1)
        for _ in range(3):
            await club.wait(30)
        await night.finish_round()
        assert "no winner" in read(night.final) and not await champions(club)

    async def test_a_draw_with_no_move_is_no_title(self, club, night):
        await night.begin(8, "rounds:1 clock:30")
        await club.slash(club.bo, "camelup stop", night.threads[0], **MODERATOR)
        await run_out(club, night)
        assert "no winner" in read(night.final) and not await champions(club)

    async def test_a_leader_who_has_left_the_server_wins_no_tournament(self, club, night):
        await night.begin(8, "rounds:1")
        first, other = night.threads
        await night.finish_table(first)
        for who in (gone := [who for who in night.people if night.points(who)]):
            club.d.leave(who)
        await club.wait(20)
        await night.finish_table(other)
        assert await champions(club) and not {*await champions(club)} & {*map(id_of, gone)}


class TestNoTableHoldsUpARound:
    async def test_when_all_of_a_table_leave_the_tournament_it_ends_at_once(self, club, night):
        await night.begin(8, "clock:86400")
        deserted, played = night.threads
        await night.finish_table(played)
        for who in await night.seated(deserted):
            await club.slash(who, "tournament leave")
        assert night.tournament.stage is Stage.BREAK

    @pytest.mark.parametrize("clock", [300, 86400])
    async def test_no_shows_take_under_twice_the_clock(self, club, night, clock):
        await night.begin(4, f"clock:{clock}")
        assert await run_out(club, night) < 2 * clock + deadlines.GRACE
        assert not night.tournament.players

    async def test_turning_tiles_for_ever_ends_at_the_time_limit(self, club, night):
        await night.begin()
        [thread], began, spaces = night.threads, club.wall, {}
        for turn in range(TIME_LIMITS[300] // 290 + 1):
            who = await club.due(thread)
            space = spaces.setdefault(who["id"], 6 + 2 * len(spaces))
            side = ("oasis", "mirage")[turn // 4 % 2]
            await club.slash(who, f"camelup tile {space} {side}", thread)
            warned = "Computers finish" in read(club.board(thread))
            await club.wait(290)
        assert warned and night.tournament.stage is Stage.BREAK
        assert club.wall - began < TIME_LIMITS[300] + 290

    async def test_an_organiser_removes_an_entrant_for_good(self, club, night):
        await night.start(5)
        pest, other = night.people[:2]
        assert "Only an organiser" in private(
            await club.slash(other, "tournament kick", member=pest)
        )
        await club.slash(club.ann, "tournament kick", member=pest)
        assert night.says("Players: **4**")
        assert "were removed" in private(await club.slash(pest, "tournament join"))
        await club.slash(club.ann, "tournament begin")
        await club.slash(club.ann, "tournament kick", member=other)
        assert "were removed" in private(await club.slash(other, "camelup join", night.threads[0]))

    async def test_someone_kicked_from_a_table_is_not_seated_again(self, club, night):
        await night.begin()
        await night.moves(night.threads[0], 4)
        pest = night.people[0]
        await club.slash(club.bo, "camelup kick", night.threads[0], member=pest, **MODERATOR)
        assert "were removed" in private(await club.slash(pest, "tournament join"))
        await night.next_round()
        assert pest not in await night.seated(night.threads[0])

    async def test_the_games_of_a_stopped_tournament_have_no_time_limit(self, club, night):
        await night.begin()
        [thread] = night.threads
        await club.slash(club.ann, "tournament stop")
        assert (await club.table(thread)).due_by is None


class TestOurTrouble:
    async def test_a_tournaments_table_gets_the_time_that_its_board_shows(self, club, night):
        await night.begin()
        [thread] = night.threads
        await night.moves(thread, 3)
        outage = club.d.fail(503, times=None), club.d.fail(404, on="webhook", times=None)
        await night.moves(thread, 1)
        await club.wait(650)
        for trouble in outage:
            trouble.release()
        await club.wait(30)
        assert f"<t:{int(club.wall + 300)}:R>" in read(club.board(thread))
        await club.restart()
        await club.wait(299)
        assert not any(seat.missed for seat in (await club.table(thread)).seats)
        await club.wait(1)
        assert any(seat.missed for seat in (await club.table(thread)).seats)


class TestCalls:
    @pytest.mark.parametrize("way", [Alerts.MENTION, Alerts.DM])
    async def test_leaving_and_joining_cannot_call_a_rival_again_and_again(self, club, way):
        await club.begin("camelup start", club.bo)
        await club.move(kind="bet")
        pest = (await club.move(kind="bet")).who
        rival = await club.due()
        await club.store.people.set_alerts(id_of(rival), "en", way)
        club.d.store.notifications.clear()
        for line in ["leave", "join"] * 20:
            await club.slash(pest, f"camelup {line}")
            await club.wait(11)
        assert 0 < len(club.d.notifications(rival)) <= limits.CALLS.most + limits.WARNINGS.most

    async def test_a_lobby_that_keeps_filling_calls_its_host_only_so_often(self, club):
        await club.slash(club.ann, "royalturtle start computers:2")
        await club.wait(21)
        for line in ["join", "leave"] * 10:
            await club.slash(club.bo, f"royalturtle {line}")
        assert len(club.d.notifications(club.ann)) == limits.CALLS.most

    async def test_rematches_seat_someone_who_does_not_answer_only_once(self, club):
        await club.begin("royalturtle start", club.bo)
        await hurry(club)
        result, hands = last(club), len(club.dms(club.bo))
        club.d.store.notifications.clear()
        for _ in range(10):
            await club.press(club.ann, result, "Rematch")
            await club.press(club.ann, await lobby_options(club, club.ann), "Move to a thread")
            await club.slash(club.ann, "royalturtle begin", club.d.active_threads()[-1]["id"])
            await club.wait(14)
        assert len(club.dms(club.bo)) == hands + 1 and len(club.d.notifications(club.bo)) == 1

    async def test_friends_who_play_each_rematch_are_seated_every_time(self, club):
        await club.begin("royalturtle start", club.bo)
        for _ in range(3):
            for _ in range(2):
                await club.move()
            await hurry(club)
            await club.press(club.ann, club.find("· Result")[-1], "Rematch")
            await club.slash(club.ann, "royalturtle begin")
        assert sorted((await club.table()).names) == ["Ann", "Bo"]

    @pytest.mark.parametrize(
        ("way", "times"), [(Alerts.MENTION, 1), (Alerts.DM, 1), (Alerts.NONE, 0)]
    )
    async def test_being_away_and_the_end_of_the_game_are_each_told_once(self, club, way, times):
        absent, stayer = await contest(club)
        await club.store.people.set_alerts(id_of(absent), "en", way)
        await stall(club, absent)
        await club.restart()
        await club.move(kind="bet")
        assert told(club, absent, "missed your turn") == times
        await hurry(club)
        assert [told(club, who, "is over") for who in (absent, stayer)] == [times, 0]
        assert any("is over" in read(dm) for dm in club.dms(absent)) == (way is Alerts.DM)
