"""Ways in which people and programs play, for reading their past plays and guessing their next."""

from typing import NamedTuple

import numpy as np

from games.arrays import Floats, Ints
from games.royalturtle.computer.duels import SIDES
from games.royalturtle.computer.numbering import CARDS_OF, EMPTY
from games.royalturtle.computer.races import Races


class PlayStyle(NamedTuple):
    """What draws a player to a move. A move's *appeal* is the log of its odds of being made."""

    share: float
    """How common the style is taken to be, until a rival's plays say otherwise."""
    heed: float = 0
    """Appeal for the chance that its animals finish ahead of the others."""
    thrift: float = 0
    """The part of that heed that goes to saving helpful cards and shedding harmful ones."""
    rivalry: float = 0
    """How much the others' bets count against its own."""
    fondness: float = 0
    """Appeal for each card played of an animal that it backs."""
    haste: float = 0
    """Appeal for each card played."""
    doubling: float = 0
    """Appeal for an extra bet on a base bet's animal."""
    form: float = 0
    """Appeal for each point that an extra bet can expect."""


STYLES = {
    "calculating": PlayStyle(0.5, heed=250, doubling=0.3, form=6),
    "crafty": PlayStyle(0.06, heed=60, thrift=0.2, doubling=1.5, form=1.5),
    "sensible": PlayStyle(0.1, heed=20, fondness=0.2, doubling=1.5, form=1),
    "loyal": PlayStyle(0.08, heed=3, fondness=1.2, haste=-0.5, doubling=1.5),
    "careless": PlayStyle(0.04),
    # In training an expert follows the network. These numbers are the best fit to strong play.
    "expert": PlayStyle(
        0.22, 6.5, thrift=0.33, rivalry=0.5, fondness=0.5, haste=-0.2, doubling=0.7, form=0.3
    ),
}
EXPERT = list(STYLES).index("expert")
_FIELDS = np.array(list(STYLES.values()), np.float32).T.copy()
SHARES = _FIELDS[0] / _FIELDS[0].sum()
_CARDS = CARDS_OF.T.astype(np.float32)
_MANNERS = np.array(
    [(np.log1p(style.heed) / 5, style.fondness, 4 * style.thrift, 0) for style in STYLES.values()],
    np.float32,
).T.copy()
_MANNERS[:, EXPERT] = 0.743, 0, 0.96, 1  # as it really plays, and not as `STYLES` mimics it


def manners(styles: Ints) -> Floats:
    """What the network is told of a style: its heed, fondness and thrift, and if it is expert."""
    return _MANNERS.take(styles, 1)


def plays(races: Races, noise: Floats) -> Ints:
    """The play of the seat to move. Gumbel noise makes it a draw by the odds."""
    found: Ints = np.where(races.legal(), play_appeal(races) + noise, -np.inf).argmax(0)
    return found


def play_appeal(races: Races) -> Floats:
    """Each play's appeal to the seat to move, whether it is legal or not."""
    _, heed, thrift, rivalry, fondness, haste, *_ = _FIELDS.take(races.styles[0], 1)
    stakes = heed * (SIDES @ (races.bets[0] - rivalry * races.bets[1:].mean(0, np.float32)))
    # The closer a duel, the more a card that is kept in hand may yet do for it.
    ahead = races.duels(np.full_like(races.table, EMPTY))
    kept = SIDES.T @ (thrift * stakes * ahead * (1 - ahead))
    per_card = haste + fondness * (races.bets[0] > 0) - kept
    appeal: Floats = np.einsum("dr,dpr->pr", stakes, races.swings()) + _CARDS @ per_card
    return appeal


def bet_appeal(styles: Ints, base_bets: Ints, form: Floats) -> Floats:
    """Each extra bet's appeal, by animal and player. `form` is the points that each can expect."""
    *_, doubling, for_form = _FIELDS.take(styles, 1)
    appeal: Floats = doubling * base_bets + for_form * form
    return appeal
