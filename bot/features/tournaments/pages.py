"""A tournament's standings, a page at a time."""

from collections.abc import Sequence

from bot.features.tournaments.scoring import FIRST_PLACE
from bot.features.tournaments.tournament import Entrant, Stage, Tournament
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Link, Message, channel_url, dotted, lines, paragraphs, small
from bot.ui.names import bold, place_mark, seat_names, told_apart
from bot.ui.notices import pager
from bot.words import Words
from storage.tournaments import Standing, TournamentResult

PAGE = 20
FEW = 4
VERB = "tournament"


def heading(look: AnyLook, words: Words) -> str:
    return words("tournament-title", game=look.name(words))


def name_of(who: Entrant | Standing, words: Words) -> str:
    [name] = seat_names([who.name], words, erased=() if who.person else (0,))
    return name


def names_in(standings: Sequence[Standing], words: Words) -> dict[int, str]:
    """By entrant. People whose names look alike also get the number under which they joined."""
    names = [name_of(line, words) for line in standings]
    marked = told_apart(names, [f"#{line.entrant + 1}" for line in standings])
    return {line.entrant: bold(name) for line, name in zip(standings, marked, strict=True)}


def listing(standings: Sequence[Standing], shown: slice, words: Words) -> str:
    """Before any table has ended, there are only names to give."""
    names = names_in(standings, words)
    if not any(line.points for line in standings):
        return ", ".join(names[line.entrant] for line in standings[shown])

    def entry(line: Standing) -> str:
        return dotted(
            (
                f"{place_mark(line.place)} {names[line.entrant]}",
                words("tournament-points", points=line.points),
                words("tournament-wins", wins=line.wins) if line.wins else "",
                f"{line.share:.1%}",
            )
        )

    return lines(*map(entry, standings[shown]))


def first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:FEW]) + (f" +{len(names) - FEW}" if len(names) > FEW else "")


def how_it_is_scored(words: Words) -> str:
    return words("tournament-scoring", first=FIRST_PLACE)


def final_page(result: TournamentResult, page: int, look: AnyLook, words: Words) -> Message:
    names = names_in(result.standings, words)
    winners = [names[line.entrant] for line in result.standings if line.has_title]
    if not result.is_complete:
        verdict = words("tournament-stopped")
    elif winners:
        verdict = words("tournament-winners", names=first_few(winners), count=len(winners))
        if max(line.points for line in result.standings) > result.standings[0].points:
            verdict = lines(verdict, small(words("tournament-only-those-in")))
    else:
        verdict = words("tournament-no-winner")
    message = _page(result.id, result.standings, page, look, words)
    return message._replace(
        title=words("tournament-final-title", game=look.name(words)),
        body=paragraphs(verdict, message.body),
    )


def live_page(
    tournament: Tournament,
    standings: Sequence[Standing],
    page: int,
    person: int,
    look: AnyLook,
    words: Words,
) -> Message:
    """For one reader, with their own line and the way to their table."""
    message, index = _page(tournament.id, standings, page, look, words), tournament.index_of(person)
    own = next((n for n, line in enumerate(standings) if line.entrant == index), None)
    is_off_page = own is not None and tournament.has_results and own // PAGE != page
    own_line = listing(standings, slice(own, (own or 0) + 1), words) if is_off_page else ""
    rows, match = message.rows, tournament.match_awaiting(index)
    if match and match.has_opened:
        rows += ((Link(words("button-to-table"), channel_url(tournament.guild, match.thread)),),)
    return message._replace(
        title=heading(look, words),
        body=paragraphs(
            stage_line(tournament, words),
            message.body,
            lines(own_line, _own_rounds(tournament, index, words)),
        ),
        rows=rows,
    )


def stage_line(tournament: Tournament, words: Words) -> str:
    count = {"round": len(tournament.rounds), "rounds": tournament.round_count}
    if tournament.stage is Stage.SIGN_UP:
        return words("tournament-entered", count=len(tournament.players))
    if tournament.stage is Stage.BREAK:
        return words("tournament-round-over", **count)
    done = sum(bool(match.placings) for match in tournament.matches)
    return words("tournament-round", **count, done=done, tables=len(tournament.matches))


def _page(
    tournament_id: int, standings: Sequence[Standing], page: int, look: AnyLook, words: Words
) -> Message:
    pages = max(1, -(-len(standings) // PAGE))
    page = min(page, pages - 1)
    turn = pager(Control(VERB, tournament_id, args=("standings",)), page, pages, words)
    return Message(
        body=listing(standings, slice(page * PAGE, (page + 1) * PAGE), words),
        footer=dotted((f"{page + 1}/{pages}" if pages > 1 else "", how_it_is_scored(words))),
        colour=look.colour,
        rows=(turn,) if pages > 1 else (),
    )


def _own_rounds(tournament: Tournament, index: int | None, words: Words) -> str:
    said = []
    for number, match in tournament.matches_of(index).items():
        if match.placings:
            points = match.placings[match.entrants.index(index)].points
            said.append(words("tournament-own-round", round=number, points=points))
    if index is not None and index not in tournament.players and tournament.has_round_left:
        said.append(words("tournament-you-are-out"))
    return small(lines(*said))
