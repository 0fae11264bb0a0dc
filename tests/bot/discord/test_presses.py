"""Whatever a press says, it gets a clear answer."""

import asyncio

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bot.discord import logs
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, nothing_changes, store_game
from tests.games.coach import fakes

WORDS = [
    *("camelup", "royalturtle", "roll", "bet", "tile", "predict", "restack", "play", "die"),
    *("camel=blue", "animal=duck", "count=0", "space=99", "side=oasis", "seat=0", "type=die"),
    *("rounds=2", "next_leg=x", "language", "clock", "reset", "copy", "off", "30d", "hard", "True"),
    *("", "0", "1", "7", "-1", "9" * 32, "=", "x" * 32),
]
OPENINGS = {"start", "replace", "rules", "page", "ranks"}


def button(custom_id):
    return {"type": 2, "custom_id": custom_id}


def custom_ids(verbs, tables):
    def written(verb, table, decision, game, words):
        first = [game] if verb in OPENINGS else []
        return ":".join((verb, f"{table:x}", str(decision), *first, *words))[:100]

    return st.builds(
        written,
        st.sampled_from([*sorted(verbs), "nonsense"]),
        st.sampled_from([*tables, 0, 16**15 - 1]),
        st.integers(0, 2),
        st.sampled_from(["camelup", "royalturtle", "chess", ""]),
        st.lists(st.sampled_from(WORDS), max_size=6),
    ) | st.text(min_size=1, max_size=100)


async def test_no_custom_id_brings_a_traceback_or_an_apology(club, monkeypatch):
    fakes.install(monkeypatch)  # a real search for a puzzle takes many seconds
    ended = await store_game(club, club.ann, club.bo)
    lobby, empty = club.d.add_channel(), club.d.add_channel()
    await club.slash(club.ann, "royalturtle start", lobby)
    running = await club.begin("camelup start", club.bo, club.cy)
    places = [club.channel, lobby, empty, club.d.dm_of(club.ann)]
    panels = {place: answer(await club.slash(club.ann, "help", place)) for place in places}
    tables = [running.id, (await club.table(lobby)).id, ended.id]
    loop = asyncio.get_running_loop()

    async def press(custom_id, place, locale):
        panel = panels[place]
        it = await club.press(club.ann, panel, button(custom_id), locale=locale, admin=True)
        assert read(answer(it) or panel) != club.runtime.catalogues[locale]("apology")

    @given(
        custom_ids(club.bot.controls, tables),
        st.sampled_from(places),
        st.sampled_from(["en-US", "ko"]),
    )
    @settings(max_examples=200, derandomize=True, deadline=None, phases=[Phase.generate])
    def fuzz(custom_id, place, locale):
        asyncio.run_coroutine_threadsafe(press(custom_id, place, locale), loop).result()

    await asyncio.to_thread(fuzz)


async def test_a_control_that_the_bot_never_made_is_refused_and_opens_nothing(club):
    screen = answer(await club.slash(club.ann, "help"))
    for custom_id in [
        "from another bot",
        "dance:0:0",
        "start:0:0:chess",
        "start:0:0:camelup:0:7",
        "start:0:0:camelup:0::brutal",
        "start:0:0:camelup:0::::rounds=3",
        "start:0:0:royalturtle:0::::rounds=2",
    ]:
        async with nothing_changes(club):
            assert "out of date" in private(await club.press(club.ann, screen, button(custom_id)))


async def test_a_press_cannot_choose_its_seat_or_its_dice_or_reach_another_server(club):
    table = await club.begin("camelup start", club.bo)
    due = await club.due()
    waiting, move = club.bo if due is club.ann else club.ann, f"move:{table.id:x}"
    move += f":{table.play.public.decision}"
    away = answer(await club.slash(due, "help", club.d.add_channel(club.d.add_guild())))
    for who, message, words, reason in [
        (waiting, club.board(), "roll:seat=0", "not your turn"),
        (due, club.board(), "die:camel=blue:pips=3", "not a move"),
        (due, away, "roll", "over"),
    ]:
        async with nothing_changes(club):
            assert reason in private(await club.press(who, message, button(f"{move}:{words}")))


@pytest.mark.parametrize(
    "broken", ["bot.games.camelup.panels._position", "bot.discord.context.explain"]
)
async def test_an_error_in_making_an_answer_gets_an_apology_and_leaves_the_table_playable(
    club, caplog, monkeypatch, broken
):
    await club.begin("camelup start", club.bo)
    await club.slash(await club.due(), "camelup predict orange winner")
    table, who = await club.table(), club.cy if "explain" in broken else await club.due()

    def fail(*_):
        raise ValueError(table.play.secrets)

    with monkeypatch.context() as patch:
        patch.setattr(broken, fail)
        assert "Sorry" in private(await club.press(who, club.board(), "Predict"))
    club.expected_errors = 1
    record = caplog.records[-1]
    logged = record.getMessage() + logs.FORMATTER.formatException(record.exc_info)
    assert "Traceback" in logged and "ValueError" in logged and "orange" not in logged.lower()
    await club.press(await club.due(), club.board(), "Roll")
    assert (await club.table()).play.public.rolled
