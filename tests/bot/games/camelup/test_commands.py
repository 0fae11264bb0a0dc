"""Editions, colours and partners, as typed and pressed in Discord."""

from unicodedata import normalize

import pytest

from bot.games.camelup.pieces import read_camel
from bot.ui.scene import plain_names
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, id_of, refused
from tests.bot.ui.played import EN
from tests.loopback import controls

FIRST = ["blue", "green", "orange", "yellow", "white"]
SECOND = ["blue", "green", "red", "yellow", "purple"]


async def offered(club, line, typed="", **extra):
    choices = await club.d.autocomplete(club.ann, club.channel, line, colour=typed, **extra)
    return {choice["value"]: choice["name"] for choice in choices}


async def six_with_a_computer(club):
    """The person who is to move first, and the other four."""
    others = [club.bo, club.cy, club.d.add_user("Di"), club.d.add_user("Ed")]
    await club.begin("camelup start edition:2 computers:1 difficulty:easy", *others)
    who = await club.due()
    assert not (await club.table()).play.public.partnerships
    return who, [each for each in (club.ann, *others) if each is not who]


async def partner_of(club, who):
    table = await club.table()
    seat = table.play.public.partner_of(table.player(id_of(who)))
    return plain_names(table, EN)[seat]


@pytest.mark.parametrize(
    ("asked", "name", "next_leg"),
    [
        ("", "1st edition", "rotate"),
        ("edition:2", "2nd edition", "continue"),
        ("edition:2 next_leg:rotate", "2nd edition", "rotate"),
    ],
)
async def test_the_lobby_and_the_board_name_the_edition(club, asked, name, next_leg):
    await club.slash(club.ann, f"camelup start computers:1 {asked}")
    assert name in read(club.board()) and EN(f"choice-next_leg-{next_leg}") in read(club.board())
    await club.slash(club.ann, "camelup begin")
    assert name in read(club.board())
    assert (await club.table()).play.public.options.next_leg == next_leg


@pytest.mark.parametrize(("edition", "racers"), [(1, FIRST), (2, SECOND)])
async def test_colour_options_offer_this_tables_racers_and_refuse_others(club, edition, racers):
    assert not await offered(club, "camelup bet")
    await club.begin(f"camelup start edition:{edition}", club.bo)
    for command in ("bet", "predict", "restack"):
        assert list(await offered(club, f"camelup {command}")) == racers
    who, right_ones = await club.due(), ", ".join(racers).title()
    for wrong in {"orange", "white", "red", "black", "pink", "blue green", "5"} - set(racers):
        assert right_ones in await refused(club, who, "camelup bet", colour=wrong)
    assert right_ones in await refused(club, who, "camelup predict black winner")


async def test_typing_narrows_the_colours_in_either_language(club):
    await club.begin("camelup start edition:2", club.bo)
    assert await offered(club, "camelup bet", "PU") == {"purple": "☂️ Purple"}
    assert await offered(club, "camelup bet", "빠", locale="ko") == {"red": "🔺 빨간색"}
    assert list(await offered(club, "camelup bet", "orange")) == SECOND
    await club.slash(await club.due(), "camelup bet", colour="보라")
    assert [ticket.camel for ticket in (await club.table()).play.public.tickets] == ["purple"]


@pytest.mark.parametrize(
    ("camel", "names"),
    [
        ("blue", [" BLUE ", "🔵", "🔵 Blue", "the blue camel", "파랑", "🔵 파란색", "파란 낙타"]),
        ("yellow", ["⭐\N{VARIATION SELECTOR-16}", normalize("NFD", "노랑"), "노란색"]),
        ("white", ["하양", "흰색", "하얀색"]),
        ("purple", ["☂️ Purple", "☂", "보라색"]),
        (None, ["", "bl", "red or blue", "camel=blue green"]),
    ],
)
def test_a_colour_is_read_however_it_is_typed(camel, names):
    assert [read_camel(name, EN) for name in names] == [camel] * len(names)


async def test_the_second_edition_has_no_restack_and_moves_a_tile_to_another_space(club):
    await club.begin("camelup start edition:2", club.bo)
    who = await club.due()
    assert not {"Restack", "Partner"} & {control["label"] for control in controls(club.board())}
    assert "no restacking" in await refused(club, who, "camelup restack blue")
    assert "six or more" in await refused(club, who, "camelup partner")
    await club.slash(who, "camelup tile 8 oasis")
    assert "👏 cheering on space 8" in read(club.board())
    await club.move(kind="bet")
    assert "another space" in await refused(club, who, "camelup tile 8 mirage")


async def test_a_person_is_made_a_partner_by_command_and_stays_one_after_a_restart(club):
    who, (other, *_) = await six_with_a_computer(club)
    await club.slash(who, "camelup partner", member=other)
    await club.restart()
    assert await partner_of(club, who) == other["username"]
    assert read(club.board()).count("🤝") == 3  # on both players' lines, and in the last move


@pytest.mark.parametrize("by", ["option", "command's panel", "board's panel"])
async def test_a_computer_can_be_chosen(club, by):
    who, _ = await six_with_a_computer(club)
    if by == "option":
        await club.slash(who, "camelup partner computer:1")
    else:
        opening = (
            club.press(who, club.board(), "Partner")
            if by == "board's panel"
            else club.slash(who, "camelup partner")
        )
        await club.press(who, answer(await opening), "Computer 1")
    assert await partner_of(club, who) == "Computer 1"


async def test_a_partner_who_cannot_be_chosen_is_refused_with_those_who_can(club):
    who, others = await six_with_a_computer(club)
    names = ["Computer 1", *(each["username"] for each in others)]
    for wrong in ({"member": who}, {"member": club.d.add_user("Zed")}, {"computer": 2}):
        text = await refused(club, who, "camelup partner", **wrong)
        assert all(name in text for name in names) and who["username"] not in text
    assert "not both" in await refused(club, who, "camelup partner", member=others[0], computer=1)
    await club.slash(who, "camelup partner computer:1")
    text = private(await club.slash(await club.due(), "camelup partner", member=who))
    assert "two partners" in text and "Computer 1" not in text
