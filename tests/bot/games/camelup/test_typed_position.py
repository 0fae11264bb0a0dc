"""Odds at a real table."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.camelup.typed_position import read_typed
from bot.ui.drawing.chart import percent
from bot.ui.notices import explain
from games.camelup.bare_position import read_position
from games.camelup.odds import odds
from games.engine import Refusal
from tests.bot.club import private
from tests.bot.shortcuts import answer, hurry
from tests.bot.ui.played import EN, KO
from tests.loopback import ATTACH

CAMELS = "1 blue green, 2 orange, 3 yellow white"
TEXT = f"{CAMELS}, 6 oasis, rolled orange"
POSITION = read_position(
    {
        "stacks": {"1": ["blue", "green"], "2": ["orange"], "3": ["yellow", "white"]},
        "tiles": {"6": "oasis"},
        "dice": ["blue", "green", "yellow", "white"],
    }
)
SECOND = "2 purple red blue, 3 yellow green, 14 black, 16 white, 5 booing"


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "1: Blue, GREEN; 2: orange; 3: yellow, white; 6: Oasis; Rolled: orange.",
        "1blue green 2orange 3yellow white 6oasis rolled orange",
        "rolled orange | 6=oasis | 3-yellow>white | 2-orange | 1-blue→green",
        "blue and green at 1\norange 2\nyellow+white 3\noasis 6\norange rolled",
        "1 파랑 초록, 2 주황, 3 노랑 하양, 6 오아시스, 굴림 주황",
        "1번 칸 파란색 초록색 / 2번 주황 낙타 / ３칸 노랑·흰색 / 6번 오아시스 / 주황 굴림",
        "1 🔵💚 2 🔶 3 ⭐️⬜ 6 🌴 🎲🔶",
    ],
)
def test_any_language_case_and_separator_gives_the_same_position(text):
    assert read_typed(text, EN) == read_typed(text, KO) == POSITION


@pytest.mark.parametrize("die", ["grey", "gray", "black", "white", "회색"])
def test_the_camels_tell_the_edition_and_the_grey_die_has_many_names(die):
    position = read_typed(f"{SECOND}, rolled red {die}", EN)
    assert (position.edition.number, position.tiles) == (2, {5: "mirage"})
    assert position.dice == ("blue", "green", "yellow", "purple")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1 blue Gren", "“Gren” could not be read"),
        ("1 blue on green", "“on” could not be read"),
        ("1 🐫", "“🐫” could not be read"),
        ("1 **@everyone**", "“everyone” could not be read"),
        ("x" * 6000, f"“{'x' * 30}” could not be read"),
        ("blue 1 green 2", "Blue has no space"),
        ("", "no space: Blue, Green, Orange, Yellow, White"),
        ("1 red blue green yellow purple", "no space: Black, White"),
        (f"{CAMELS}, 4 blue", "Blue is on the track twice"),
        (f"{CAMELS}, 1 oasis", "Space 1 is given twice"),
        (f"{CAMELS}, 17 oasis", "no space 17"),
        (f"{CAMELS}, 6", "Space 6 needs"),
        (f"{CAMELS}, 6 oasis mirage", "Space 6 needs"),
        (f"{CAMELS}, 6 grey", "Space 6 needs"),
        (f"{CAMELS} oasis", "Space 3 has both"),
        (f"{CAMELS}, 6 oasis, 7 mirage", "as on 6 and 7"),
        ("1 oasis, 2 blue green orange yellow white", "cannot lie on space 1"),
        (f"{CAMELS}, 4 red", "Orange is only in the first edition, and Red"),
        (f"{CAMELS} rolled", "Put the dice last"),
        (f"{CAMELS}, rolled grey", "Grey is not a die"),
        (f"{SECOND}, rolled black white", "White is not a die"),
        (f"{SECOND}, rolled red blue green yellow grey", "Five dice end a leg"),
    ],
)
def test_a_slip_is_named(text, why):
    with pytest.raises(Refusal) as refusal:
        read_typed(text, EN)
    assert why in explain(refusal.value, None, EN)
    assert explain(refusal.value, None, KO) != explain(refusal.value, None, EN)


@given(st.text(max_size=12))
def test_any_text_is_read_or_refused_in_words(more):
    try:
        assert read_typed(f"{CAMELS}, {more}", EN).track == POSITION.track
    except Refusal as refusal:
        assert explain(refusal, None, KO)


async def test_the_answer_has_the_odds_and_the_board_as_it_was_read(club):
    pictures = set()
    for text in (CAMELS, f"{CAMELS}, 6 oasis", TEXT):
        it = await club.slash(club.ann, "camelup odds", position=text)
        [board] = answer(it)["attachments"]
        pictures.add(club.d.files[board["id"]])
    assert len(pictures) == 3 and "6: 🌴 oasis\nRolled: Orange" in board["description"]
    assert all(f"🥇 {percent(chance)} " in private(it) for chance in odds(POSITION).first.values())
    assert "Bets for 3" in private(it) and "Bets for 2" in private(it)


async def test_it_works_in_a_dm(club):
    assert "%" in private(
        await club.slash(club.ann, "camelup odds", club.d.dm_of(club.ann), position=TEXT)
    )


async def test_without_pictures_the_board_is_in_words(club):
    await club.d.deny(ATTACH)
    it = await club.slash(club.ann, "camelup odds", position=SECOND, locale="ko")
    assert "2: ☂️ 보라색, 🔺 빨간색, 🔵 파란색" in private(it) and not answer(it)["attachments"]


async def test_it_is_refused_only_while_playing_with_odds_off_wherever_one_asks(club):
    async def gets_odds(who):
        it = await club.slash(who, "camelup odds", elsewhere, position=TEXT)
        assert ("%" in private(it)) != ("odds off" in private(it))
        return "%" in private(it)

    elsewhere = club.d.add_channel()
    await club.begin("camelup start", club.bo)
    await club.restart()
    assert [await gets_odds(who) for who in (club.ann, club.bo, club.cy)] == [False, False, True]
    await hurry(club)
    await club.begin("camelup start odds:True", club.bo)
    await club.begin("royalturtle start", club.bo, channel=club.d.add_channel())
    assert await gets_odds(club.ann)
