"""A tournament from its start to its podium, as its people see it."""

import pytest

from bot.features.tournaments.rounds import BREAK_SECONDS
from bot.features.tournaments.tournament import Stage
from bot.ui.message import height
from storage.servers import ServerSettings
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, id_of
from tests.loopback import ATTACH, GUILD, SILENT, links
from tests.loopback import permissions as may


async def test_ten_people_play_it_from_the_card_to_the_podium(club, night):
    await night.start(0, "rounds:2 clock:90")
    night.people = [club.d.add_user(f"Player{number}") for number in range(100, 110)]
    for who in night.people:
        assert "You are in" in private(await club.press(who, night.card, "Join"))
    assert night.says("Players: **10**")
    await club.press(club.ann, night.card, "Begin")

    tables = [await club.table(thread) for thread in night.threads]
    assert [len(table.seats) for table in tables] == [4, 3, 3]
    assert {seat.person for t in tables for seat in t.seats} == set(map(id_of, night.people))
    assert all(table.state and table.setup.clock == 90 for table in tables)
    assert all(len(club.d.notifications(who)) == 1 for who in night.people)
    assert all(club.boards(thread) for thread in night.threads)
    assert club.d.visible(club.channel)[-1] is night.card

    await night.finish_round()
    assert night.says("is over") and night.says("🥇") and night.says("12 pts")
    await club.wait(BREAK_SECONDS)
    assert night.says("Round 2 of 2") and height(read(night.card)) <= 20
    assert club.d.visible(club.channel)[-1] is night.card

    await night.finish_round()
    final = night.final
    assert all(who["username"] in read(final) for who in night.people)
    assert "Ann" not in read(final)
    assert "Ties go by wins, then by share" in read(final)
    assert final["embeds"][0]["image"] and not final["flags"] & SILENT
    assert not night.cards() and not await club.store.tournaments.live()
    assert len(club.d.active_threads()) == 6

    [champions] = await club.store.tournaments.champions(int(GUILD), 5)
    [(winner, name)] = champions.winners
    assert f"**{name}** wins the tournament" in read(final)
    assert [title.game for title in await club.store.tournaments.titles(int(GUILD), winner)] == [
        "camelup"
    ]
    again = await club.slash(club.bo, "tournament standings")
    assert private(again) == read(final)
    stats = await club.store.rankings.stats(int(GUILD), winner)
    assert stats["camelup"].games == 2


async def test_the_final_standings_have_pages_that_outlast_a_restart(club, night):
    await night.begin(21, "rounds:1")
    await night.finish_round()
    await club.restart()
    second = private(await club.press(club.bo, night.final, "Next"))
    names = [who["username"] for who in night.people]
    assert sum(name in read(night.final) for name in names) == 20
    assert all(name in read(night.final) + second for name in names)


async def test_the_other_game_in_korean_with_its_own_option(club, night):
    await night.begin(5, "rounds:1 royalturtle_rounds:3", "royalturtle", locale="ko")
    tables = [await club.table(thread) for thread in night.threads]
    assert [len(table.seats) for table in tables] == [3, 2]
    assert all(t.setup.options == {"rounds": 3} and t.language == "ko" for t in tables)
    assert night.says("1/1 라운드")
    await night.finish_round()
    assert club.find("최종 순위")


async def test_a_servers_defaults_apply(club, night):
    defaults = ServerSettings(clock=30, options={"camelup": {"next_leg": "continue"}})
    await club.store.servers.configure(int(GUILD), defaults)
    await night.begin()
    setup = (await club.table(night.threads[0])).setup
    assert (setup.clock, setup.options) == (30, {"next_leg": "continue"})


async def test_standings_lead_to_ones_table_from_any_thread(club, night):
    await night.begin(6)
    mine, other = night.threads
    who = (await night.seated(mine))[0]
    [link] = links(answer(await club.slash(who, "tournament standings", other)))
    assert link.endswith(mine)


async def test_people_may_join_until_half_of_the_rounds_have_begun(club, night):
    await night.begin()
    assert "round 2" in private(await night.newcomer())
    leaver = night.people[0]
    assert "A computer has your seat" in private(await club.slash(leaver, "tournament leave"))
    await night.next_round()
    assert night.people[-1] in await night.seated(night.threads[0])
    assert night.points(night.people[-1]) == 0
    assert leaver not in await night.seated(night.threads[0])
    assert "too late" in private(await night.newcomer())
    assert "round 3" in private(await club.slash(leaver, "tournament join"))
    await night.next_round()
    assert len(await night.seated(night.threads[0])) == 5
    assert "last round" in private(await night.newcomer())


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("tournament start game:royalturtle odds:True", "`odds` is an option of Camel Up"),
        ("tournament start game:camelup royalturtle_rounds:3", "option of Royal Turtle"),
        *((f"tournament {verb}", "no tournament") for verb in ("join", "stop", "standings")),
    ],
)
async def test_a_bad_request_is_explained_and_changes_nothing(club, night, line, said):
    assert said in private(await club.slash(club.ann, line))
    assert not night.tournament and not club.d.visible(club.channel)


async def test_refusals_during_sign_up(club, night, monkeypatch):
    monkeypatch.setattr("bot.features.tournaments.entries.MOST", 4)
    await night.start(3)
    first = night.people[0]
    for who, line, said in (
        (club.bo, "start game:camelup", "has a tournament already"),
        (first, "join", "in already"),
        (club.bo, "leave", "not in this tournament"),
        (club.ann, "begin", "at least 4 people, and has 3"),
        (club.bo, "stop", "can stop the tournament"),
        (club.cy, "join", "You are in"),
        (club.bo, "join", "is full"),
        (first, "begin", "organiser or a moderator begins it"),
    ):
        assert said in private(await club.slash(who, f"tournament {line}"))
    assert night.tournament.stage is Stage.SIGN_UP


@pytest.mark.parametrize(
    ("denied", "name"),
    [
        (may.CREATE_PUBLIC_THREADS, "Create Public Threads"),
        (may.SEND_IN_THREADS, "Send Messages in Threads"),
        (may.EMBED, "Embed Links"),
    ],
)
async def test_a_missing_permission_is_named_at_the_start(club, night, denied, name):
    await club.d.deny(denied)
    assert name in private(await club.slash(club.ann, "tournament start game:camelup"))
    assert not night.tournament


async def test_it_needs_a_channel_that_can_have_threads(club):
    for place in (club.d.add_thread(club.channel), club.d.add_voice_channel()):
        said = private(await club.slash(club.ann, "tournament start game:camelup", place))
        assert "text channel" in said


async def test_without_pictures_it_says_so_and_goes_on(club, night):
    await club.d.deny(ATTACH)
    assert "Attach Files" in private(await club.slash(club.ann, "tournament start game:camelup"))
    await club.slash(club.ann, "tournament stop")
    await night.begin(4, "rounds:1")
    await night.finish_round()
    assert "image" not in night.final["embeds"][0]


async def test_the_stop_button_asks_first_and_an_old_card_touches_no_later_tournament(club, night):
    await night.begin()
    [thread], old = night.threads, {**night.card}
    asked = answer(await club.press(club.ann, night.card, "Stop"))
    assert night.tournament
    await club.press(club.ann, asked, "Yes")
    assert not night.tournament and club.find("is stopped") and await club.table(thread)
    await night.start(0)
    assert "is over" in private(await club.press(club.bo, old, "Join"))
    assert not night.tournament.entrants


async def test_names_stay_text_and_each_identifies_one_person(club, night):
    await night.start(0)
    for name in ("Sam", "Sam", "@everyone **x**", "Former player"):
        await club.slash(club.d.add_user(name), "tournament join")
    said = read(night.card)
    assert "**Sam #1**, **Sam #2**" in said and "@everyone" not in said and "player 👤" in said
