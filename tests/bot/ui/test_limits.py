"""Every screen at its largest, in every language."""

import pytest

from bot.clock import Clock
from bot.features.play.commands import help_screen
from bot.features.rankings.leaderboards import leaderboard
from bot.tables.table import Presence
from bot.ui.hand import direct_hand, hand_panel
from bot.ui.result import standings
from bot.ui.rules import rules_page
from bot.ui.scene import scene_of
from games.camelup.edition import FIRST_EDITION
from games.camelup.steps import Die, Place, PlaceTile, Roll
from games.camelup.track import Side
from games.record import to_lines
from games.seasons import Season
from storage.rankings import Page, Row
from tests.bot.club import catalogues
from tests.bot.ui.played import LOOKS, assert_fits, board_of, finished, lobby_of, played, view_due

WIDEST = "א" + "*" * 31
"""Each character is escaped, and the whole is isolated."""
pytestmark = pytest.mark.parametrize(
    "words", catalogues().languages.values(), ids=catalogues().languages
)
FULLEST = [("camelup", 8, {"next_leg": "continue"}), ("royalturtle", 4, {"rounds": 3})]


@pytest.mark.parametrize(("game", "players", "options"), FULLEST)
def test_a_full_table_of_the_longest_names_fits_from_lobby_to_standings(
    words, game, players, options
):
    look, names = LOOKS[game], (WIDEST,) * players
    assert_fits(board_of(lobby_of(game, names, **options), words))
    *running, last = played(game, names, **options)
    for table in running[::3]:
        view, scene = view_due(table), scene_of(table, words)
        troubled = table.with_seat(0, votes_to_stop=True).with_seat(1, presence=Presence.AWAY)
        for seat in range(players):
            troubled = troubled.with_seat(seat, missed=1)
        assert_fits(board_of(table, words))
        assert_fits(board_of(troubled, words, ("attach_files", "send_messages")))
        assert_fits(direct_hand(table, view.seat, look, words, Clock(lambda: 1.8e9), WIDEST, True))
        assert_fits(hand_panel(table, view.seat, look, words, Clock(lambda: 1.8e9), False))
        for panel in ("tile", "predict"):
            assert_fits(look.panel(scene, view, panel))
    for event in last.record().replay()[1]:
        if event.is_payout and event.type != "race_paid":
            assert_fits(look.payout(scene_of(last, words), event))
    assert_fits(board_of(last, words))
    assert_fits(standings(finished(last), look, words))


def test_the_standings_fit_after_a_race_that_mirages_drag_out_for_200_legs(words):
    table = lobby_of("camelup", (WIDEST,) * 8)
    game, steps = table.game, []
    state = game.start(8, game.options_type())

    def take(step):
        nonlocal state
        steps.append(step)
        state, _ = game.apply(state, step)

    take(Place(camels=tuple((camel, 1) for camel in FIRST_EDITION.racers)))
    while not state.public.finished:
        [seat], public = state.public.due, state.public
        if predictions := [m for m in game.moves(state.view(seat)) if m.type == "predict"]:
            take(predictions[0])
        elif public.leg < 200 and not public.tiles:
            take(PlaceTile(seat=seat, space=2, side=Side.MIRAGE))
        else:
            take(Roll(seat=seat))
            take(Die(camel=public.dice[0], pips=1))
    result = finished(table.but(state=state, steps=to_lines(steps)))
    assert state.public.leg > 200
    assert_fits(standings(result, LOOKS["camelup"], words))


def test_help_and_every_page_of_the_rules_fit_and_are_short(words):
    assert_fits(help_screen(LOOKS.values(), words, "https://discord.com/oauth2"))
    for look in LOOKS.values():
        for page in range(len(look.rules_pages)):
            message = rules_page(look, page, words, True)
            assert_fits(message)
            is_last = page == len(look.rules_pages) - 1
            assert len(message.body) < (900 if is_last else 700)
            assert ("🎯" in message.body, bool(message.picture)) == (page == 0, not is_last)
            assert ("⚖️" in message.body, "`" in message.body) == (is_last, is_last)


def test_a_full_page_of_the_leaderboard_fits(words):
    rows = tuple(Row(99_990 + n, n, WIDEST, 1000, True, 99_999, 99_999) for n in range(11))
    page = Page(rows[:10], 10**5, 9_000, rows[10])
    assert_fits(leaderboard(LOOKS["royalturtle"], page, 10, "30d", Season(8108), words))
