"""What Camel Up's boards, payouts and results say."""

import re
from itertools import pairwise

import pytest

from bot.games.camelup import panels
from bot.games.camelup.forecast import Chances, Forecast
from bot.games.camelup.look import LOOK as CAMEL_UP
from bot.games.camelup.pieces import EMOJI
from bot.tables.notation import read_move
from bot.ui.message import height
from bot.ui.names import SEAT_MARKS
from bot.ui.result import standings
from bot.ui.rules import rules_page
from bot.ui.scene import scene_of
from games.camelup.edition import EDITIONS, FIRST_EDITION, Override
from games.camelup.events import LegPaid, Rolled
from games.record import to_lines
from tests.bot.games.camelup.records import BACKWARD_FINISH, PARTNERS, record
from tests.bot.ui.played import (
    EN,
    KO,
    assert_fits,
    board_of,
    buttons,
    finished,
    lobby_of,
    played,
    view_due,
)

CAMELS = FIRST_EDITION.racers
SIX = ("Annabel", "Bo", "Cyprian", "Dominika", "Gus", "Hyun-woo")
NO_PICTURES = ("attach_files",)
each_edition = pytest.mark.parametrize("edition", EDITIONS)
each_language = pytest.mark.parametrize("words", [EN, KO], ids=["en", "ko"])


def at_the_end(name):
    game = record(name)
    table = lobby_of("camelup", game.players, edition=2)
    return table.but(state=game.last_state(), steps=to_lines(game.steps), recent=((),))


def total(text):
    return sum(int(number.replace("−", "-")) for number in re.findall(r"[+−]\d+", text))


def test_a_tickets_button_shows_what_it_pays():
    seen = set()
    for table in played("camelup", seed=1, choose=lambda moves, rng: rng.choice(moves[:2]))[:-1]:
        for camel, button in zip(CAMELS, board_of(table).rows[1], strict=True):
            value = table.play.public.top_ticket(camel)
            assert (button.emoji, button.disabled) == (EMOJI[camel], not value)
            assert button.label == f"Bet {camel.title()}: {value or 'gone'}"
            seen.add(value)
    assert seen == {5, 3, 2, None}


@each_edition
def test_the_emoji_track_lists_the_camels_from_first_to_last(edition):
    for table in played("camelup", SIX, edition=edition):
        message, public = board_of(table, lacks=NO_PICTURES), table.play.public
        track = "".join(line for line in message.body.splitlines() if line.startswith("`"))
        assert message.picture is None
        in_order = sorted(public.edition.camels, key=lambda camel: track.index(EMOJI[camel]))
        assert in_order == [camel for camel, _ in reversed(public.track)]


def test_only_a_board_without_a_picture_lists_the_dice_and_the_tickets():
    table = played("camelup", SIX, edition=2)[0]
    text = board_of(table, lacks=NO_PICTURES).body
    assert "🔵💚🔺⭐☂️(🎱⬜)" in text and "Tickets: 🔵5 💚5 🔺5 ⭐5 ☂️5" in text
    assert "🔵" not in board_of(table).body


@each_edition
def test_a_pictures_alt_text_gives_the_position_and_changes_with_every_move(edition):
    tables = played("camelup", SIX, edition=edition)
    alts = [board_of(table).picture.alt for table in tables]
    assert all(before != after for before, after in pairwise(alts))
    for camel, space in tables[20].play.public.track:
        assert re.search(rf"Space {space}: [\w, ]*{camel.title()}", alts[20])


@each_language
@each_edition
def test_every_line_of_an_event_fits_a_phone(edition, words):
    last = played("camelup", SIX, edition=edition)[-1]
    scene = scene_of(last, words)
    told = "\n".join(CAMEL_UP.tell(scene, event) for event in last.record().replay()[1])
    assert not [line for line in told.splitlines() if height(line) != 1]


def test_an_exception_says_why_the_other_crazy_camel_moved():
    scene, why = scene_of(at_the_end(PARTNERS), EN), {}
    for roll in (event for event in record(PARTNERS).replay()[1] if isinstance(event, Rolled)):
        told = CAMEL_UP.tell(scene, roll)
        assert (f"{EMOJI[roll.face]} came up, but" in told) == bool(roll.override)
        why[roll.override] = told
    assert "carries racers" in why[Override.CARRIES_RACERS]
    assert "on top of it" in why[Override.ON_TOP]


def test_a_backward_finish_is_shown_behind_the_start_and_explained():
    table = at_the_end(BACKWARD_FINISH)
    assert "below space 1\n`<1` 💚🎱" in CAMEL_UP.board(scene_of(table, EN, False)).body
    result = standings(finished(table), CAMEL_UP, EN).body
    assert "Black ran back over the start line" in result
    assert "Purple won" in result and "Green last" in result


def test_the_second_editions_controls_offer_every_legal_move_and_no_other():
    for table in played("camelup", SIX, edition=2)[:-1]:
        view, scene, offered = view_due(table), scene_of(table, EN), []
        for control in (b.control for b in buttons(board_of(table)) if not b.disabled):
            if control.verb == "move":
                offered.append(control.args)
            elif control.verb == "panel":
                panel = CAMEL_UP.panel(scene, view, control.arg(0))
                offered += [button.control.args for button in buttons(panel)]
                for menu in (row for row in panel.rows if hasattr(row, "options")):
                    offered += [(*menu.control.args, each.value) for each in menu.options]
        moves = {read_move(table.game, view.seat, words) for words in offered}
        assert moves == set(table.game.moves(view))


def test_the_spaces_that_a_crazy_camel_can_reach_lie_below_it():
    table = played("camelup", SIX, edition=2)[0]
    public, menu = table.play.public, CAMEL_UP.panel(scene_of(table, EN), view_due(table), "tile")
    mover, _ = public.edition.mover(public.track, public.edition.crazy[0])
    start = dict(public.track)[mover]
    reached = {o.value for o in menu.rows[0].options if mover.title() in o.description}
    free = {start - 1, start - 2, start - 3} - {space for _, space in public.track}
    assert reached == {f"space={space}" for space in free}


@each_language
def test_the_second_editions_fullest_table_fits_discords_limits(words):
    *running, last = played("camelup", ("א" + "*" * 31,) * 8, edition=2)
    for table in running[::4]:
        assert_fits(board_of(table, words))
        assert_fits(board_of(table, words, NO_PICTURES))
    assert_fits(CAMEL_UP.panel(scene_of(running[0], words), view_due(running[0]), "partner"))
    for pictures in (True, False):
        for paid in (e for e in last.record().replay()[1] if isinstance(e, LegPaid)):
            assert_fits(CAMEL_UP.payout(scene_of(last, words, pictures), paid))
        assert_fits(standings(finished(last), CAMEL_UP, words, pictures=pictures))
    for page in range(len(CAMEL_UP.rules_for({"edition": 2}))):
        message = rules_page(CAMEL_UP, page, words, True, {"edition": 2})
        assert_fits(message)
        assert len(message.body) < (700 if message.picture else 900)


def test_the_second_editions_rules_state_each_ruling():
    pages = (EN(f"camelup-rules-{page}") for page in CAMEL_UP.rules_for({"edition": 2}))
    stated = " ".join(page.partition("⚖️")[2] for page in pages)
    rulings = ("Two may play", "random order", "0, −1 and −2", "debt", "2 to 16", "without asking")
    assert not [ruling for ruling in rulings if ruling not in stated]


@pytest.mark.parametrize(("worth", "shown"), [(-0.04, "0"), (0.04, "0"), (-0.06, "−0.1")])
def test_a_worth_that_rounds_to_nothing_has_no_sign(worth, shown):
    racers = dict.fromkeys(CAMELS, Chances(0.2, 0.2, 0.2, 0.2))
    forecast = Forecast(racers, {(camel, 5): worth for camel in CAMELS}, 0)
    assert f"worth **{shown}**" in panels.odds(scene_of(played("camelup")[0], EN), forecast).body


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize(
    ("names", "options"), [(SIX[:3], {"seed": 1}), (SIX[:3], {"seed": 2}), (SIX, {"edition": 2})]
)
def test_a_legs_payout_adds_up_for_each_player(names, options, pictures):
    last = played("camelup", names, **options)[-1]
    for paid in (e for e in last.record().replay()[1] if isinstance(e, LegPaid)):
        message = CAMEL_UP.payout(scene_of(last, EN, pictures), paid)
        assert bool(message.picture) == pictures != bool(message.footer)
        accounts = {SEAT_MARKS.index(line[0]): line for line in message.body.splitlines()[1:]}
        assert accounts.keys() >= {seat for seat, purse in enumerate(paid.purses) if purse.gain}
        for seat, line in accounts.items():
            purse = paid.purses[seat]
            assert f"{purse.before}→**{purse.after}**" in line
            if pictures:
                assert total(line) == 0
                [items] = re.findall(rf"{last.names[seat]}: (.*?)\.", message.picture.alt)
            gain = total(items if pictures else line)
            assert max(0, purse.before + gain) == purse.after
            assert ("stops at 0" in line) == (purse.before + gain < 0)


def test_the_standings_reveal_every_prediction():
    last = played("camelup")[-1]
    body = standings(finished(last), CAMEL_UP, EN, pictures=False).body
    for name, secret in zip(last.names, last.play.secrets, strict=True):
        [account] = re.findall(rf"\*\*{name}\*\* · .*\n(.*)", body)
        assert secret.predicted
        assert {camel for camel in CAMELS if EMOJI[camel] in account} == set(secret.predicted)


@pytest.mark.parametrize("pictures", [True, False])
def test_the_last_board_names_no_space_off_the_track_and_keeps_the_coins_for_the_result(pictures):
    table = played("camelup")[-1]
    board = board_of(table, lacks=() if pictures else ("attach_files",))
    assert "→🏁" in board.body and not re.search(r"💰\d", board.body)
    assert not re.search(r"\b1[789]\b", board.body + (board.picture.alt if pictures else ""))
