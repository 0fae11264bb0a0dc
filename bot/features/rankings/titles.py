"""Who has won what: the hall of fame, and one person's titles."""

from collections.abc import Mapping, Sequence
from datetime import datetime, tzinfo
from itertools import groupby

from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Option, Select, dotted, lines, paragraphs
from bot.ui.names import bold, names_by_id
from bot.ui.notices import pager
from bot.words import Words
from games.seasons import Season
from storage.seasons import SeasonWinners
from storage.tournaments import Champions, Title

MOST_NAMED = 4
"""A tie of more people, or a longer list of titles, ends with a count of the rest."""


def season_name(season: Season, words: Words) -> str:
    # As text, or the year would get a thousands separator.
    return words("season-name", year=str(season.year), quarter=season.quarter)


def hall_of_fame_button(words: Words) -> Button:
    return Button(words("fame-title"), Control("fame"), "🏆")


def hall_of_fame(
    seasons: Sequence[SeasonWinners],
    tournaments: Sequence[Champions],
    present: Season,
    page: int,
    has_more: bool,
    looks: Mapping[str, AnyLook],
    zone: tzinfo,
    words: Words,
) -> Message:
    # What was won in a game that the bot no longer has cannot be named.
    seasons = [entry for entry in seasons if entry.game in looks]
    tournaments = [entry for entry in tournaments if entry.game in looks]
    everyone = [entry.winners for entry in seasons] + [entry.winners for entry in tournaments]
    names = names_by_id({person: name for tie in everyone for person, name in tie if person})

    def winners(entry: SeasonWinners | Champions) -> str:
        shown = [bold(names[person]) if person else words("erased") for person, _ in entry.winners]
        return f"{looks[entry.game].title(words)}: {_some(shown or [words('erased')], words)}"

    def tournament(entry: Champions) -> str:
        when = _date(entry.finished_at)
        about = words("fame-tournament", date=when, people=entry.people)
        return lines(winners(entry), dotted((about, entry.name and bold(entry.name))))

    def choice(entry: Champions) -> Option:
        """A menu cannot show a time as its reader's own."""
        when, game = datetime.fromtimestamp(entry.finished_at, zone), looks[entry.game].name(words)
        return Option(dotted((f"{when:%Y-%m-%d %H:%M}", entry.name or game)), str(entry.id))

    sections = [
        lines(words("fame-season", season=season_name(season, words)), *map(winners, entries))
        for season, entries in groupby(seasons, key=lambda entry: entry.season)
    ]
    if tournaments:
        sections.append(lines(words("fame-tournaments"), *map(tournament, tournaments)))
    turning = pager(Control("fame"), page, page + 1 + has_more, words) if page or has_more else ()
    to_season = Button(words("choice-period-season"), Control("ranks", args=("", "season")), "📅")
    past = dict.fromkeys(entry.season for entry in seasons)
    menus = (
        Select(
            words("fame-open-season"),
            Control("season"),
            tuple(Option(season_name(season, words), str(season)) for season in past),
        ),
        Select(
            words("fame-open-tournament"),
            Control("tournament", args=("past",)),
            tuple(map(choice, tournaments)),
        ),
    )
    return Message(
        title=f"🏆 {words('fame-title')}",
        body=paragraphs(
            *(sections or [words("fame-empty")]), words("fame-next", time=_date(present.ends_at))
        ),
        rows=(*(menu for menu in menus if menu.options), (*turning, to_season)),
    )


def titles(seasons: Sequence[Season], tournaments: Sequence[Title], words: Words) -> str:
    """The titles that one person has won in one game, newest first."""
    won = _some([season_name(season, words) for season in seasons], words)
    latest = _date(tournaments[0].finished_at) if tournaments else ""
    return lines(
        won and words("stats-seasons-won", seasons=won),
        latest and words("stats-tournaments-won", count=len(tournaments), date=latest),
    )


def _date(at: float) -> str:
    return f"<t:{int(at)}:D>"


def _some(items: Sequence[str], words: Words) -> str:
    shown, rest = ", ".join(items[:MOST_NAMED]), len(items) - MOST_NAMED
    return words("fame-and-more", some=shown, more=rest) if rest > 0 else shown
