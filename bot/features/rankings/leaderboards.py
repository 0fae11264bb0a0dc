"""Leaderboards and stats, laid out for a phone."""

from collections.abc import Iterable, Mapping
from math import ceil

from bot.features.rankings.titles import hall_of_fame_button, season_name
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, dotted, lines, paragraphs
from bot.ui.names import bold, names_by_id, place_mark
from bot.ui.notices import pager
from bot.ui.result import rating_text
from bot.ui.spreadsheet import download_button, spreadsheet
from bot.words import Words
from games.seasons import Season
from storage.rankings import Member, Page, Row, Stats
from storage.seasons import label

ALL_TIME, SEASON, RECENT = PERIODS = ("all", "season", "30d")
"""A period may also be the number of a past season."""


def overview(pages: Mapping[AnyLook, Page], period: str, season: Season, words: Words) -> Message:
    """The top of every game's leaderboard."""
    sections = (
        lines(f"**{look.title(words)}**", _rows(look, page, period, words))
        for look, page in pages.items()
    )
    buttons = tuple(
        Button(look.name(words), Control("ranks", args=(look.game.name, period)), look.emoji)
        for look in pages
    )
    return Message(
        title=_title(period, words),
        body=paragraphs(_season_line(period, season, words), *sections),
        footer=provisional_note((row for page in pages.values() for row in _shown(page)), words),
        rows=(buttons, _elsewhere("", period, words)),
    )


def leaderboard(
    look: AnyLook, page: Page, size: int, period: str, season: Season, words: Words
) -> Message:
    pages = max(1, ceil(page.total / size))
    turning = pager(Control("ranks", args=(look.game.name, period)), page.page, pages, words)
    elsewhere = _elsewhere(look.game.name, period, words)
    return Message(
        title=dotted((look.title(words), _title(period, words))),
        body=paragraphs(_season_line(period, season, words), _rows(look, page, period, words)),
        footer=dotted((f"{page.page + 1}/{pages}", provisional_note(_shown(page), words))),
        colour=look.colour,
        rows=(turning, elsewhere) if pages > 1 else (elsewhere,),
    )


def sheet(pages: Mapping[AnyLook, Page], span: Season | float | None, words: Words) -> Message:
    rows = (
        (look.name(words), r.rank, r.name, r.rating, int(r.provisional), r.wins, r.games)
        for look, page in pages.items()
        for r in page.rows
    )
    name = f"season-{label(span)}" if isinstance(span, Season) else "leaderboard"
    return spreadsheet(name, words("sheet-leaderboard").split(", "), rows, words)


def listing(member: Member, is_listed: bool, words: Words) -> Message:
    """What a moderator is told on taking someone off the leaderboard, or putting them back."""
    if is_listed:
        return Message(words("relisted", name=bold(member.name)))
    undo = Button(words("button-relist"), Control("relist", args=(str(member.person),)))
    return Message(words("unlisted", name=bold(member.name)), rows=((undo,),))


def names_of(people: Iterable[Row | Member]) -> dict[int, str]:
    return names_by_id({each.person: each.name for each in people})


def _title(period: str, words: Words) -> str:
    is_past = period not in PERIODS
    named = season_name(Season(period), words) if is_past else words(f"choice-period-{period}")
    return dotted((words("leaderboard-title"), named))


def _shown(page: Page) -> tuple[Row, ...]:
    return (*page.rows, page.own) if page.own else page.rows


def provisional_note(ratings: Iterable[Row | Stats], words: Words) -> str:
    return words("leaderboard-key") if any(rating.provisional for rating in ratings) else ""


def _season_line(period: str, season: Season, words: Words) -> str:
    if period != SEASON:
        return ""
    return words("season-ends", season=season_name(season, words), time=f"<t:{season.ends_at}:f>")


def _elsewhere(game: str, period: str, words: Words) -> tuple[Button, ...]:
    others = (
        Button(words(f"choice-period-{other}"), Control("ranks", args=(game, other)))
        for other in PERIODS
        if other != period
    )
    download = download_button(Control("sheet", args=(game, period)))
    return *others, hall_of_fame_button(words), download


def _rows(look: AnyLook, page: Page, period: str, words: Words) -> str:
    names = names_of(_shown(page))

    def entry(row: Row) -> str:
        return dotted(
            (
                f"{place_mark(row.rank)} {bold(names[row.person])}{' 👈' * (row == page.own)}",
                f"**{rating_text(row.rating, row.provisional)}**",
                words("leaderboard-record", wins=row.wins, games=row.games),
            )
        )

    if not page.rows:
        is_past = period not in PERIODS
        return words("season-empty" if is_past else "leaderboard-empty", game=look.game.name)
    own = ""
    if page.own is None:
        own = words("leaderboard-not-on-it") if period in PERIODS else ""
    elif page.own not in page.rows:
        own = lines("⋯", entry(page.own))
    return lines(*map(entry, page.rows), own)
