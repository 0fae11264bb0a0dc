from games.snails.game import GOAL
from rich.text import Text

TITLE = "Snails"
SCORE = "Spaces"
HOLDINGS = ""


def stage(public):
    return f"move {public.decision + 1}"


def board(public):
    return [Text("\n".join(f"{'.' * space}@".ljust(GOAL + 3) + "|" for space in public.scores))]


def holdings(state, seat):
    return Text()


def advice(move, public):
    return Text(move.type)
