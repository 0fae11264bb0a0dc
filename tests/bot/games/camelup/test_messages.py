"""What Camel Up's boards, payouts and results say."""

import re

import pytest

from bot.games.camelup.pieces import EMOJI
from bot.ui.scene import scene_of
from bot.ui.standings import standings
from games.camelup.events import LegPaid
from games.camelup.track import CAMELS, ranking
from tests.bot.ui.played import (
    EN,
    LOOKS,
    board_of,
    finished,
    played,
)

CAMEL_UP, ROYAL_TURTLE = LOOKS.values()


def total(text):
    return sum(int(number.replace("−", "-")) for number in re.findall(r"[+−]\d+", text))


def test_a_tickets_button_shows_what_it_pays():
    seen = set()
    for table in played("camelup", seed=1, choose=lambda moves, rng: rng.choice(moves[:2]))[:-1]:
        for camel, button in zip(CAMELS, board_of(table).rows[1], strict=True):
            value = table.play.public.top_ticket(camel)
            assert (button.emoji, button.disabled) == (EMOJI[camel], not value)
            assert button.label == (f"Pays {value}" if value else "Gone")
            seen.add(value)
    assert seen == {5, 3, 2, None}


def test_the_emoji_track_lists_the_camels_from_first_to_last():
    for table in played("camelup"):
        message = board_of(table, lacks=("attach_files",))
        track = message.body.split("Still to roll")[0]
        assert message.picture is None
        in_order = sorted(CAMELS, key=lambda camel: track.index(EMOJI[camel]))
        assert in_order == list(ranking(table.play.public.track))


def test_a_pictures_alt_text_gives_the_position():
    table = played("camelup")[20]
    alt = board_of(table).picture.alt
    for camel, space in table.play.public.track:
        assert re.search(rf"Space {space}: [\w, ]*{camel.title()}", alt)


@pytest.mark.parametrize("seed", range(3))
def test_a_legs_payout_adds_up_for_each_player(seed):
    last = played("camelup", seed=seed)[-1]
    for paid in (e for e in last.record().replay()[1] if isinstance(e, LegPaid)):
        accounts = CAMEL_UP.payout(scene_of(last, EN), paid).body.splitlines()[1:]
        for line, purse in zip(accounts, paid.purses, strict=True):
            assert f"{purse.before}→**{purse.after}**" in line
            assert max(0, purse.before + total(line)) == purse.after
            assert ("stops at 0" in line) == (purse.before + total(line) < 0)


def test_the_standings_reveal_every_prediction():
    last = played("camelup")[-1]
    body = standings(finished(last), CAMEL_UP, EN).body
    for name, secret in zip(last.names, last.play.secrets, strict=True):
        [account] = re.findall(rf"\*\*{name}\*\* · .*\n(.*)", body)
        assert secret.predicted
        assert {camel for camel in CAMELS if EMOJI[camel] in account} == set(secret.predicted)
