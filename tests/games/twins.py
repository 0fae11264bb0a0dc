"""Secrets that no other seat can tell apart."""

from games.camelup.game import CAMEL_UP
from games.royalturtle.run import ANIMALS


def other_secret(game, public, secret, rng):
    """A secret that looks the same from across the table."""
    if game is CAMEL_UP:
        return secret.but(predicted=tuple(rng.sample(public.edition.racers, len(secret.predicted))))
    return secret.but(
        hand=tuple(sorted(rng.choices(ANIMALS, k=len(secret.hand)), key=ANIMALS.index)),
        base_bets=tuple(rng.sample(ANIMALS, len(secret.base_bets))),
        extra_bet=secret.extra_bet and rng.choice(ANIMALS),
    )
