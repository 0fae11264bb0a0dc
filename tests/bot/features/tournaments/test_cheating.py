"""Nothing that one person does alone can cancel a rival's points or title."""

from bot.features.tournaments.tournament import Stage
from tests.bot.club import private, read
from tests.bot.features.settings.test_privacy import erase
from tests.bot.shortcuts import id_of
from tests.loopback import GUILD, MANAGE_MESSAGES

MODERATOR = {"permissions": MANAGE_MESSAGES}


async def test_losers_who_vote_a_table_down_do_not_get_a_draw(club, night):
    await night.begin()
    [thread] = night.threads
    leader, *losers = await night.seated(thread)
    await night.moves(thread, 4)

    def far_ahead(table, now):
        public = table.play.public
        return table.but(state=table.play.but(public=public.but(scores=(99, 3, 3, 3))))

    await club.runtime.tables.change((await club.table(thread)).id, far_ahead)
    for who in losers:
        await club.slash(who, "camelup stop", thread)
    assert night.points(leader) == 12
    [said] = club.find("Tournament points", thread)
    assert f"**{leader['username']}** +12" in read(said) and "Computers finished" in read(said)


async def test_an_organiser_or_moderator_who_has_played_only_has_a_vote(club, night):
    await night.start(3)
    await club.slash(club.ann, "tournament join")
    await club.slash(club.ann, "tournament begin")
    await night.finish_round()
    await club.slash(club.ann, "tournament leave")
    assert "1 of the 3" in private(await club.press(club.ann, night.card, "Stop"))
    assert "2 of the 3" in private(
        await club.slash(night.people[0], "tournament stop", **MODERATOR)
    )
    await night.newcomer()
    assert "this round’s players" in private(await club.slash(night.people[-1], "tournament stop"))
    await club.wait(30)
    assert "1 of the 3" in private(await club.slash(night.people[1], "tournament stop"))
    await club.slash(club.bo, "tournament stop", **MODERATOR)
    assert "no winner" in read(night.final) and "image" not in night.final["embeds"][0]
    assert not await club.store.tournaments.champions(int(GUILD), 5)


async def test_the_leader_still_wins_if_everyone_else_walks_out(club, night):
    await night.begin()
    await night.finish_round()
    leader = max(night.people, key=night.points)
    for who in night.people:
        if who is not leader:
            await club.slash(who, "tournament leave")
    await club.wait(30)
    assert await club.store.tournaments.titles(int(GUILD), id_of(leader))


async def test_leaving_and_joining_again_keeps_ones_points_and_ones_table(club, night):
    await night.begin()
    [thread] = night.threads
    await night.moves(thread, 4)
    quitter = night.people[0]
    await club.slash(quitter, "tournament leave")
    await club.slash(quitter, "camelup leave", thread)
    await night.finish_round()
    await club.slash(quitter, "tournament join")
    assert night.points(quitter) == 0 and len(night.tournament.entrants) == 4


async def test_someone_who_is_banned_is_withdrawn(club, night):
    await night.begin()
    [thread] = night.threads
    await night.moves(thread, 4)
    banned = await club.due(thread)
    await club.d.ban(banned)
    await club.wait(300)  # the bot finds out when they miss a deadline
    await night.finish_round()
    assert not night.is_in(banned) and night.tournament.stage is Stage.BREAK


async def test_a_moderator_cannot_get_their_powers_back_by_being_erased(club, night):
    await night.start(3, "rounds:1")
    await club.slash(club.bo, "tournament join", **MODERATOR)
    await club.slash(club.ann, "tournament begin")
    await night.moves(night.threads[0], 2)
    assert "1 of the 3" in private(await club.slash(club.bo, "tournament stop", **MODERATOR))
    await erase(club, club.bo)
    assert "can stop" in private(await club.slash(club.bo, "tournament stop", **MODERATOR))
    assert "is stopped" in private(await club.slash(club.ann, "tournament stop"))


async def test_a_playing_organiser_cannot_stop_the_first_round_once_it_is_contested(club, night):
    await night.start(3)
    await club.slash(club.ann, "tournament join")
    await club.slash(club.ann, "tournament begin")
    assert "for everyone" in private(await club.press(club.ann, night.card, "Stop"))
    await night.moves(night.threads[0], 2)
    assert "1 of the 3" in private(await club.slash(club.ann, "tournament stop"))


async def test_a_moderator_who_plays_has_no_powers_at_the_other_tables_either(club, night):
    await night.start(5)
    await club.slash(club.bo, "tournament join", **MODERATOR)
    await club.slash(club.ann, "tournament begin")
    [thread] = [each for each in night.threads if club.bo not in await night.seated(each)]
    await night.moves(thread, 3)
    before, rival = await club.table(thread), await club.due(thread)
    kick = await club.slash(club.bo, "camelup kick", thread, member=rival, **MODERATOR)
    assert "no extra powers" in private(kick)
    await club.slash(club.bo, "camelup stop", thread, **MODERATOR)
    assert await club.table(thread) == before
    await club.d.ban(rival)
    await club.wait(300)
    table = await club.table(thread)
    assert table.seats[table.seat_of(id_of(rival))].excused
    await club.slash(club.cy, "camelup stop", thread, **MODERATOR)
    assert not await club.table(thread)
