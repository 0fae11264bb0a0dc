"""Leaderboards, stats, and the settings that govern them."""

import re

from games.ratings import DAY, PROVISIONAL_GAMES
from games.seasons import Season
from storage.tournaments import SavedTournament, Standing, TournamentResult
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, hurry, id_of, last, store_game
from tests.loopback import GUILD, MANAGE_GUILD, MEMBER, controls
from tests.storage.helpers import last_row, result, seat

MANAGER = {"permissions": int(MEMBER) | MANAGE_GUILD}


def listed(message):
    return re.findall(r"^\S+ \*\*(\w+)\*\*", read(message), re.MULTILINE)


async def test_an_empty_leaderboard_says_how_to_get_onto_it(club):
    text = read(answer(await club.slash(club.ann, "leaderboard")))
    assert "`/camelup start`" in text and "`/royalturtle start`" in text
    assert "provisional" not in text


async def test_the_standings_show_the_change_that_the_leaderboard_then_has(club):
    await club.begin("royalturtle start", club.bo)
    await hurry(club)
    ratings = re.findall(r"\*\*(\w+)\*\* .* rating (\d+\?) \(.\d*\)", read(last(club)))
    board = read(answer(await club.slash(club.cy, "leaderboard royalturtle")))
    assert len(ratings) == 2 and "You are not on it" in board and "provisional" in board
    assert all(f"**{name}** · **{rating}**" in board for name, rating in ratings)


async def test_a_game_against_computers_is_practice_and_the_standings_say_why(club):
    await club.begin("royalturtle start computers:1 difficulty:easy")
    await hurry(club)
    assert "Practice game: a rated game takes at least two people" in read(last(club))
    assert not listed(answer(await club.slash(club.ann, "leaderboard")))
    stats = private(await club.slash(club.ann, "stats"))
    assert re.search(r"Practice: won \d of 1", stats) and "Rating" not in stats


async def test_pages_list_everyone_once_with_the_readers_own_row_and_no_call_for_a_row(club):
    people = [club.d.add_user(f"P{n}") for n in range(24)]
    for n in range(0, 24, 4):
        await store_game(club, *people[n : n + 4], seed=n % 3)
    calls = len(club.d.calls)
    public = answer(await club.slash(club.cy, "leaderboard royalturtle"))
    assert len(club.d.calls) == calls + 1 and not public["pinged"] and not public["only_for"]
    first = listed(public)
    reader = next(who for who in people if who["username"] == first[0])

    page = answer(await club.press(reader, public, "Next"))
    *second, own = listed(page)
    assert page["only_for"] and own == first[0] and f"**{own}** 👈" in read(page)
    await club.press(reader, page, "Next")
    *third, own = listed(page)
    assert "3/3" in read(page) and "Next" not in [c["label"] for c in controls(page)]
    assert sorted(first + second + third) == sorted(who["username"] for who in people)
    assert listed(public) == first


async def test_the_last_thirty_days_leave_out_older_games(club):
    await store_game(club, club.ann, club.bo)
    club.wall += 31 * 86400
    await store_game(club, club.ann, club.cy)
    recent = answer(await club.slash(club.ann, "leaderboard period:30d"))
    assert sorted(listed(recent)) == ["Ann", "Cy"] and "2 games" not in read(recent)
    ever = answer(await club.press(club.ann, recent, "All time"))
    assert sorted(listed(ever)) == ["Ann", "Bo", "Cy"] and "2 games" in read(ever)


async def test_stats_give_each_figure_and_the_record_against_the_caller(club):
    games = [await store_game(club, club.ann, club.bo, seed=seed) for seed in range(3)]
    scores = [(game.seats[0].score, game.seats[1].score) for game in games]
    ahead, behind = sum(a > b for a, b in scores), sum(a < b for a, b in scores)
    assert ahead != behind
    text = private(await club.slash(club.ann, "stats", member=club.bo))
    assert re.search(rf"\*\*Bo\*\*(?s:.*)Rating \*\*\d+\?\*\*\n{3 - ahead} wins? in 3 games", text)
    assert f"Best score: **{max(b for _, b in scores)}**" in text
    assert " ".join("🥈" if a > b else "🥇" for a, b in scores) in text
    assert f"you have won {ahead}, lost {behind}" in text
    assert "Against" not in private(await club.slash(club.bo, "stats"))


async def test_a_servers_language_is_for_public_messages_and_private_ones_keep_their_own(club):
    panel = answer(await club.slash(club.cy, "settings", **MANAGER))
    await club.press(club.cy, panel, "Language", "ko", **MANAGER)
    await club.begin("royalturtle start", club.bo)
    assert "로얄터틀" in read(club.board()) and "Your hand" in read(club.dms(club.ann)[0])
    assert "순위표" in read(answer(await club.slash(club.ann, "leaderboard")))

    await club.slash(club.cy, "settings language:auto", **MANAGER)
    assert "Leaderboard" in read(answer(await club.slash(club.ann, "leaderboard")))


async def test_a_servers_clock_is_the_default_and_start_may_choose_another(club):
    assert "**90 seconds**" in private(await club.slash(club.cy, "settings clock:90", **MANAGER))
    for asked, clock in [("", 90), ("clock:30", 30)]:
        channel = club.d.add_channel()
        await club.slash(club.ann, f"camelup start {asked}", channel)
        assert (await club.table(channel)).setup.clock == clock


async def test_a_reset_takes_a_manager_and_a_confirmation_and_keeps_replays(club):
    game = await store_game(club, club.ann, club.bo)

    async def is_rated():
        return bool(await club.store.rankings.stats(game.guild, id_of(club.ann)))

    assert "Manage Server" in private(await club.slash(club.cy, "settings language:ko"))
    panel = answer(await club.slash(club.cy, "settings", **MANAGER))
    assert "whoever starts" in read(panel)
    for label in ("Reset", "Cancel", "Reset"):
        await club.press(club.cy, panel, label, **MANAGER)
    assert "Manage Server" in private(await club.press(club.cy, panel, "Yes"))
    assert await is_rated()
    await club.press(club.cy, panel, "Yes", **MANAGER)
    assert not await is_rated() and "Result" in private(await club.slash(club.ann, "replay"))


async def win_the_season(club, winner, loser):
    async def is_member(guild, person):
        return True

    for _ in range(PROVISIONAL_GAMES + 1):
        club.wall += DAY
        seats = [seat(id_of(who), who is winner, name=who["username"]) for who in (winner, loser)]
        game = result(*seats, guild=int(GUILD), game="royalturtle", finished_at=club.wall)
        await club.store.tables.save(last_row(game), game)
        await club.store.tables.delete(game.id)
    club.wall = Season.at(club.wall).ends_at + 60.0
    await club.store.seasons.settle(club.wall, is_member)


async def test_the_season_has_a_leaderboard_of_its_own_with_its_end(club):
    await store_game(club, club.ann, club.bo)
    club.wall = Season.at(club.wall).ends_at + 60.0
    await store_game(club, club.ann, club.cy)
    season = answer(await club.slash(club.ann, "leaderboard period:season"))
    assert sorted(listed(season)) == ["Ann", "Cy"] and "2 games" not in read(season)
    assert "Q2 2027 ends on <t:1814400000:f>" in read(season)
    ever = answer(await club.slash(club.ann, "leaderboard royalturtle"))
    assert len(listed(ever)) == 3 and "ends on" not in read(ever)
    assert len(listed(answer(await club.press(club.ann, ever, "This season")))) == 2
    korean = await club.slash(club.ann, "leaderboard royalturtle period:season", locale="ko")
    assert "2027년 2분기" in read(answer(korean))


async def test_the_hall_of_fame_and_stats_name_each_past_seasons_winner_through_a_reset(club):
    assert "Nobody yet" in read(answer(await club.slash(club.ann, "halloffame")))
    winners = ["Ann", "Bo", "Ann", "Ann"]
    for name in winners:
        await win_the_season(club, *(club.ann, club.bo)[:: 1 if name == "Ann" else -1])
    await store_game(club, club.cy, club.d.add_user("Di"))
    panel = answer(await club.slash(club.cy, "settings", **MANAGER))
    for label in ("Reset", "Yes"):
        await club.press(club.cy, panel, label, **MANAGER)

    public = answer(await club.slash(club.cy, "halloffame"))
    board = answer(await club.slash(club.cy, "leaderboard"))
    page = answer(await club.press(club.cy, board, "Hall of fame"))
    assert read(page) == read(public) and not public["only_for"]
    await club.press(club.cy, page, "Next")
    named = re.findall(r"Q(\d) 2027.*\n.*Royal Turtle: \*\*(\w+)", read(public) + read(page))
    assert named == [(str(quarter), winners[quarter - 1]) for quarter in (4, 3, 2, 1)]
    won = [f"Q{quarter} 2027" for quarter in (4, 3, 2, 1) if winners[quarter - 1] == "Ann"]
    stats = private(await club.slash(club.cy, "stats", member=club.ann))
    assert won and f"Season winner: {', '.join(won)}" in stats
    assert "Season winner" not in private(await club.slash(club.cy, "stats"))


async def test_tournaments_winners_are_in_the_hall_of_fame_and_in_stats(club):
    for id, who in enumerate((club.bo, club.ann, club.cy, club.ann), 1):
        lines = (
            Standing(0, id_of(who), who["username"], 1, 3, 1, 0.5, has_title=True),
            Standing(1, 7, "Runner-up", 2, 0, 0, 0.1),
        )
        result = TournamentResult(id, int(GUILD), 2, "camelup", club.wall + id, 1, True, lines)
        await club.store.tournaments.save(SavedTournament(id, int(GUILD), "{}"), result)
        await club.store.tournaments.delete(id)
    await club.store.rankings.reset(int(GUILD), club.wall)
    await club.store.privacy.erase_person(id_of(club.cy), club.wall)

    first = answer(await club.slash(club.ann, "halloffame"))
    second = answer(await club.press(club.ann, first, "Next"))
    named = re.findall(r"Camel Up: (.*)\n-# <t:\d+:D> · 2 players", read(first) + read(second))
    assert named == ["**Ann**", "Former player", "**Ann**", "**Bo**"]
    assert "2 tournaments won" in private(await club.slash(club.ann, "stats"))
    assert "토너먼트 우승 1회" in private(await club.slash(club.bo, "stats", locale="ko"))
    copy = await club.store.privacy.export(id_of(club.bo))
    assert [(t["place"], t["won"]) for t in copy["servers"][0]["tournaments"]] == [(1, True)]
