"""Leaderboards and stats, laid out for a phone."""

from collections.abc import Iterable, Mapping
from math import ceil

from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, dotted, lines, paragraphs
from bot.ui.names import bold, place_mark, told_apart
from bot.ui.notices import pager
from bot.words import Words
from storage.rankings import HeadToHead, Member, Page, Row, Stats

ALL_TIME, RECENT = PERIODS = ("all", "30d")


def overview(pages: Mapping[AnyLook, Page], period: str, words: Words) -> Message:
    """The top of every game's leaderboard."""
    sections = (
        lines(f"**{look.title(words)}**", _rows(look, page, words)) for look, page in pages.items()
    )
    buttons = tuple(
        Button(look.name(words), Control("ranks", words=(look.game.name, period)), look.emoji)
        for look in pages
    )
    return Message(
        title=_title(period, words),
        body=paragraphs(*sections),
        footer=_key((row for page in pages.values() for row in _shown(page)), words),
        rows=((*buttons, _other_period("", period, words)),),
    )


def leaderboard(look: AnyLook, page: Page, size: int, period: str, words: Words) -> Message:
    pages = max(1, ceil(page.total / size))
    turning = pager(Control("ranks", words=(look.game.name, period)), page.page, pages, words)
    return Message(
        title=dotted((look.title(words), _title(period, words))),
        body=_rows(look, page, words),
        footer=dotted((f"{page.page + 1}/{pages}", _key(_shown(page), words))),
        colour=look.colour,
        rows=((*(turning if pages > 1 else ()), _other_period(look.game.name, period, words)),),
    )


def stats(
    name: str,
    figures: Mapping[str, Stats],
    rivalry: Mapping[str, HeadToHead],
    looks: Iterable[AnyLook],
    words: Words,
) -> Message:
    def section(look: AnyLook) -> str:
        game = look.game.name
        return lines(
            f"**{look.title(words)}**",
            _figures(game, figures[game], words) if game in figures else words("stats-none"),
            words("stats-rivalry", **rivalry[game]._asdict()) if game in rivalry else "",
        )

    return Message(
        title=words("stats-title"),
        body=paragraphs(bold(name), *map(section, looks)),
        footer=_key((own for own in figures.values() if own.rating is not None), words),
    )


def listing(member: Member, is_listed: bool, words: Words) -> Message:
    """What a moderator is told on taking someone off the leaderboard, or putting them back."""
    if is_listed:
        return Message(words("relisted", name=bold(member.name)))
    undo = Button(words("button-relist"), Control("relist", words=(str(member.person),)))
    return Message(words("unlisted", name=bold(member.name)), rows=((undo,),))


def names_of(people: Iterable[Row | Member]) -> dict[int, str]:
    """By id. People of one name are told apart by the last digits of their ids."""
    names = {each.person: each.name for each in people}
    marks = [f"#{person % 10_000:04}" for person in names]
    return dict(zip(names, told_apart(list(names.values()), marks), strict=True))


def rating_text(rating: int, provisional: bool) -> str:
    return f"{rating}{'?' * provisional}"


def _title(period: str, words: Words) -> str:
    return dotted((words("leaderboard-title"), words(f"choice-period-{period}")))


def _shown(page: Page) -> tuple[Row, ...]:
    return (*page.rows, page.own) if page.own else page.rows


def _key(ratings: Iterable[Row | Stats], words: Words) -> str:
    return words("leaderboard-key") if any(rating.provisional for rating in ratings) else ""


def _other_period(game: str, period: str, words: Words) -> Button:
    other = ALL_TIME if period == RECENT else RECENT
    return Button(words(f"choice-period-{other}"), Control("ranks", words=(game, other)), "📅")


def _rows(look: AnyLook, page: Page, words: Words) -> str:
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
        return words("leaderboard-empty", game=look.game.name)
    own = ""
    if page.own is None:
        own = words("leaderboard-not-on-it")
    elif page.own not in page.rows:
        own = lines("⋯", entry(page.own))
    return lines(*map(entry, page.rows), own)


def _figures(game: str, figures: Stats, words: Words) -> str:
    rated: tuple[str, ...] = ()
    if figures.rating is not None:
        best = figures.best_score
        rated = (
            words("stats-rating", rating=rating_text(figures.rating, figures.provisional)),
            words("leaderboard-record", wins=figures.wins, games=figures.games),
            "" if best is None else words("stats-best", score=words(f"{game}-score", score=best)),
            words("stats-form", places=" ".join(map(place_mark, figures.form))),
        )
    practice = words("stats-practice", wins=figures.practice_wins, games=figures.practice_games)
    return lines(*rated, practice if figures.practice_games else "")
