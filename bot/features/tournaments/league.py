"""A league table: what a weekly tournament's nights add up to in one season."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bot.features.tournaments.pages import PAGE, VERB, paged
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Message, dotted, lines, paragraphs, small
from bot.ui.names import bold, names_by_id, place_mark, seat_names
from bot.ui.spreadsheet import spreadsheet
from bot.words import Words
from games.seasons import Season
from storage.seasons import label
from storage.tournaments import Standing, TournamentResult

BY_PLACE = (10, 8, 6, 5, 4, 3, 2)
"""League points for a night. Any lower place gets 1."""
NIGHTS_DROPPED = 2


class Line(NamedTuple):
    place: int
    person: int
    name: str
    points: int
    titles: int
    nights: int


def nights_counted(nights: int) -> int:
    """Each person's worst two are dropped, as long as that leaves half."""
    return max(nights - NIGHTS_DROPPED, -(-nights // 2))


def table(nights: Sequence[TournamentResult]) -> list[Line]:
    """Best first: by points, and then by nights won."""
    played = defaultdict[int, list[Standing]](list)
    for line in (line for night in nights for line in night.standings):
        if line.person and (line.points or not line.withdrew):
            played[line.person].append(line)
    merits = {person: _merit(own, nights_counted(len(nights))) for person, own in played.items()}
    order = sorted(merits, key=merits.__getitem__, reverse=True)
    ranked = [merits[person] for person in order]
    return [
        Line(1 + ranked.index(merits[p]), p, played[p][-1].name, *merits[p], len(played[p]))
        for p in order
    ]


def page_of(
    nights: Sequence[TournamentResult],
    league: int,
    season: Season,
    page: int,
    look: AnyLook,
    words: Words,
) -> Message:
    ranked = table(nights)
    names = names_by_id({line.person: seat_names([line.name], words)[0] for line in ranked})

    def entry(line: Line) -> str:
        return dotted(
            (
                f"{place_mark(line.place)} {bold(names[line.person])}",
                words("tournament-points", points=line.points),
                words("league-nights", nights=line.nights),
                f"🏆{line.titles}" if line.titles else "",
            )
        )

    message = paged(
        Control(VERB, league, season, ("league",)),
        len(ranked),
        page,
        lambda page: lines(*map(entry, ranked[page * PAGE : (page + 1) * PAGE])),
        words("league-scoring", points=", ".join(map(str, BY_PLACE))),
        words,
    )
    counted = words("league-counted", nights=len(nights), counted=nights_counted(len(nights)))
    season_name = words("season-name", year=str(season.year), quarter=season.quarter)
    return message._replace(
        title=dotted((words("league-title", game=look.name(words)), season_name)),
        body=paragraphs(
            bold(nights[-1].name) if nights[-1].name else "",
            lines(message.body, small(counted)),
        ),
        colour=look.colour,
    )


def sheet(nights: Sequence[TournamentResult], season: Season, words: Words) -> Message:
    rows = (
        (each.place, each.name, each.points, each.nights, each.titles) for each in table(nights)
    )
    return spreadsheet(f"league-{label(season)}", words("sheet-league").split(", "), rows, words)


def _merit(own: Sequence[Standing], counted: int) -> tuple[int, int]:
    points = (BY_PLACE[line.place - 1] if line.place <= len(BY_PLACE) else 1 for line in own)
    return sum(sorted(points, reverse=True)[:counted]), sum(line.has_title for line in own)
