"""Weekly nights that add up, a final, and standings to read and to download."""

import pytest

from bot.features.tournaments import league, pages, scoring
from bot.features.tournaments.commands import SECONDS_BETWEEN_PROGRESS
from bot.features.tournaments.schedule import CHECK_IN_SECONDS
from storage.tournaments import Standing, TournamentResult
from tests.bot.club import private, read
from tests.bot.features.rankings.test_seasons import downloaded
from tests.bot.shortcuts import answer, id_of
from tests.bot.ui.played import EN
from tests.loopback import controls


def night_of(*people):
    lines = (Standing(n, p, f"P{p}", n + 1, 12 - n, 0, 0, n == 0) for n, p in enumerate(people))
    return TournamentResult(1, 1, 1, "camelup", 0, 1, True, tuple(lines))


def test_two_missed_nights_do_not_cost_the_best_player_the_league():
    nights = [night_of(1, 2, 3)] * 4 + [night_of(2, 3)] * 2
    table = [(line.person, line.points, line.nights) for line in league.table(nights)]
    assert table == [(1, 40, 4), (2, 36, 6), (3, 28, 6)]


@pytest.mark.parametrize(("nights", "counted"), [(1, 1), (2, 1), (3, 2), (4, 2), (13, 11)])
def test_at_least_half_of_the_nights_count(nights, counted):
    assert league.nights_counted(nights) == counted


async def test_each_night_posts_the_next_and_adds_to_the_league(club, night):
    await night.start(0, "rounds:1 repeat:weekly", when="in 2 hours", name="Cup")
    night.people = [club.d.add_user(name) for name in ("=1+1", "김민수", "Dee", 'E,"v"')]
    assert "No night" in private(await club.press(club.bo, night.card, "League table"))
    at = night.tournament.schedule.at
    for week in (1, 2):
        await night.until_call()
        await night.check_in()
        await club.wait(CHECK_IN_SECONDS)
        await night.finish_round()
        await club.restart()
        assert night.tournament.schedule.at == at + week * 7 * 86400
        assert club.d.visible(club.channel)[-1] is night.card and night.says("Players: **0**")
    table = answer(await club.press(club.bo, night.card, "League table"))
    assert "Nights so far: 2" in read(table) and "10 pts · 2 nights" in read(table)
    heading, *rows = await downloaded(club, table)
    assert heading[:3] == ["Place", "Name", "Points"]
    assert {row[1] for row in rows} == {"'=1+1", "김민수", "Dee", 'E,"v"'}
    assert "Final standings" in private(await club.slash(club.bo, "tournament standings"))


async def test_a_final_seats_the_top_four_and_decides_the_podium(club, night):
    await night.begin(8, "rounds:1 final:True")
    await night.finish_round()
    before = scoring.standings(night.tournament)
    assert night.says("The final opens")
    await night.next_round()
    [thread] = night.threads
    assert set(map(id_of, await night.seated(thread))) == {line.person for line in before[:4]}
    table = await club.table(thread)
    await night.finish_round()
    seats = (await club.store.results.get(table.guild, table.id)).result.seats
    scores = {seat.person: seat.score for seat in seats}
    after = (await club.store.tournaments.result(table.guild, int(club.channel), None)).standings
    assert [scores[line.person] for line in after[:4]] == sorted(scores.values(), reverse=True)
    assert [line.person for line in after[4:]] == [line.person for line in before[4:]]
    assert {s.person: s.points for s in after} == {s.person: s.points for s in before}
    assert read(night.final).count("** 🏁") == 4 and after[0].has_title


async def test_the_card_follows_each_table_and_gives_no_medals_in_mid_round(club, night):
    await night.begin(16)
    assert all(night.says(f"<#{thread}>") for thread in night.threads)
    first, second, *_ = night.threads
    await night.moves(first, 3)
    await club.wait(SECONDS_BETWEEN_PROGRESS)
    assert night.says(f"<#{first}> · Leg 1 · 3 moves")
    await night.finish_table(second)
    assert night.says("12 pts") or night.says("10 pts")
    assert not night.says("🥇") and not night.says(f"<#{second}>")


def test_a_tie_break_is_shown_only_where_it_decides():
    merits = [(36, 3, 0.404), (24, 2, 0.3), (24, 1, 0.31), (12, 0, 0.26), (12, 0, 0.2)]
    lines = [Standing(n, n + 1, f"P{'abcde'[n]}", n + 1, *m) for n, m in enumerate(merits)]
    lines[0] = lines[0]._replace(withdrew=True)
    assert pages.listing(lines, slice(9), EN, medals=False).splitlines() == [
        "`1` **Pa** 💤 · 36 pts",
        "`2` **Pb** · 24 pts · 2 wins",
        "`3` **Pc** · 24 pts · 1 win",
        "`4` **Pd** · 12 pts · score share 26.0",
        "`5` **Pe** · 12 pts · score share 20.0",
        "-# 💤 withdrew",
    ]


async def test_the_hall_of_fame_opens_a_past_tournament_in_its_own_server_only(club, night):
    await night.begin(4, "rounds:1", name="Cup")
    await night.finish_round()
    hall = answer(await club.slash(club.bo, "halloffame", club.d.add_channel()))
    [menu] = [each for each in controls(hall) if each.get("options")]
    [option] = menu["options"]
    assert "Cup" in option["label"]
    page = answer(await club.press(club.bo, hall, menu, option["value"]))
    assert read(page) == read(night.final)
    assert len(await downloaded(club, page)) == 5
    other = answer(await club.slash(club.bo, "halloffame", club.d.add_channel(club.d.add_guild())))
    assert "is over" in private(await club.press(club.bo, other, menu, option["value"]))
