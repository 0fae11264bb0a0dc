"""Tries its most promising moves in many sampled games, and makes the one that wins most."""

from collections.abc import Sequence
from random import Random

import numpy as np

from games.camelup.computer import futures
from games.camelup.computer.playout import Results, play_out
from games.camelup.odds.layouts import Floats
from games.camelup.steps import PlaceTile, Roll
from games.camelup.worth import Appraisal, tiles_after
from games.engine import Move

H = dict(games=1800, moves=7, tiles=2, window=2.0, t0=0.8, t1=2.8)


def choose(appraisal: Appraisal, moves: Sequence[Move], rng: Random) -> Move:
    view = appraisal.view
    moves = _shortlist(appraisal, moves)
    if len(moves) == 1:
        return moves[0]
    generator = np.random.default_rng(rng.getrandbits(64))
    samples = min(H["games"] // len(moves), 450)
    after = [tiles_after(view.public, move) for move in moves]
    tilings = list(dict.fromkeys(after))
    future = np.array([tilings.index(tiles) for tiles in after])[:, None] * samples + np.arange(samples)
    sampled = futures.sample(view.public, tilings, samples, generator)
    results = play_out(view, appraisal.cards, moves, future, sampled, generator)
    return moves[_chances(results, view.seat).argmax()]


def _shortlist(appraisal: Appraisal, moves: Sequence[Move]) -> list[Move]:
    seat, players = appraisal.view.seat, appraisal.view.public.players
    weights = np.where(np.arange(players) == seat, 1, -1 / (players - 1))
    edge = {move: (appraisal.gains[move] * weights).sum() for move in moves}
    ranked = sorted(moves, key=lambda move: -edge[move])
    spare = [move for move in ranked if isinstance(move, PlaceTile)][H["tiles"] :]
    close = [m for m in ranked if edge[m] > edge[ranked[0]] - H["window"] and m not in spare]
    return list(dict.fromkeys([*close[: H["moves"] - 1], Roll(seat=seat)]))


def _chances(results: Results, seat: int) -> Floats:
    blur = np.sqrt(H["t0"] ** 2 + H["t1"] ** 2 * results.legs_skipped)
    strength = np.exp((results.coins - results.coins.max(-1, keepdims=True)) / blur)
    share = strength / strength.sum(-1, keepdims=True)
    mine = share[..., seat, None]
    slope = (mine * ((np.arange(share.shape[-1]) == seat) - share) / blur).mean((0, 1))
    chances: Floats = mine.mean((1, 2)) - (results.luck.mean(1) * slope).sum(-1)
    return chances
