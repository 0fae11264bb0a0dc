"""Who has won what: the hall of fame, and one person's titles."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, lines, paragraphs
from bot.ui.names import bold, names_by_id
from bot.ui.notices import pager
from bot.words import Words
from games.seasons import Season
from storage.seasons import SeasonWinners

MOST_NAMED = 8
"""A tie of more people, or a longer list of titles, ends with a count of the rest."""


def season_name(season: Season, words: Words) -> str:
    # As text, or the year would get a thousands separator.
    return words("season-name", year=str(season.year), quarter=season.quarter)


def hall_of_fame_button(words: Words) -> Button:
    return Button(words("fame-title"), Control("fame"), "🏆")


def hall_of_fame(
    seasons: Sequence[SeasonWinners],
    present: Season,
    page: int,
    has_more: bool,
    looks: Mapping[str, AnyLook],
    words: Words,
) -> Message:
    names = names_by_id({p: name for entry in seasons for p, name in entry.winners if p})

    def winners(entry: SeasonWinners) -> str:
        shown = [bold(names[person]) if person else words("erased") for person, _ in entry.winners]
        return f"{looks[entry.game].title(words)}: {_some(shown or [words('erased')], words)}"

    known = (entry for entry in seasons if entry.game in looks)
    sections = [
        lines(f"**{season_name(season, words)}**", *map(winners, entries))
        for season, entries in groupby(known, key=lambda entry: entry.season)
    ]
    turning = pager(Control("fame"), page, page + 1 + has_more, words) if page or has_more else ()
    this_season = Button(
        words("choice-period-season"), Control("ranks", words=("", "season")), "📅"
    )
    return Message(
        title=f"🏆 {words('fame-title')}",
        body=paragraphs(
            *(sections or [words("fame-empty")]),
            words("fame-next", time=f"<t:{present.ends_at}:D>"),
        ),
        rows=((*turning, this_season),),
    )


def titles(seasons: Sequence[Season], words: Words) -> str:
    """One person's, in one game."""
    won = [season_name(season, words) for season in seasons]
    return words("stats-seasons-won", seasons=_some(won, words)) if won else ""


def _some(items: Sequence[str], words: Words) -> str:
    shown, rest = ", ".join(items[:MOST_NAMED]), len(items) - MOST_NAMED
    return words("fame-and-more", some=shown, more=rest) if rest > 0 else shown
