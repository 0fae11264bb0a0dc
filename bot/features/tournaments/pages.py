"""A tournament's standings, a page at a time."""

from collections.abc import Callable, Sequence

from bot.features.tournaments.scoring import FIRST_PLACE
from bot.features.tournaments.tournament import Entrant, Stage, Tournament
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Link, Message, channel_url, dotted, lines, paragraphs, small
from bot.ui.names import bold, place_mark, seat_names, told_apart
from bot.ui.notices import pager
from bot.ui.spreadsheet import download_button, spreadsheet
from bot.words import Words
from games.seasons import Season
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


def listing(standings: Sequence[Standing], shown: slice, words: Words, medals: bool) -> str:
    """Before any table has ended, there are only names to give."""
    names = names_in(standings, words)
    if not any(line.points for line in standings):
        return ", ".join(names[line.entrant] for line in standings[shown])

    def entry(line: Standing) -> str:
        # A final's own order comes before any tie-break.
        level = [
            s for s in standings if s.points == line.points and not (s.in_final or line.in_final)
        ]
        wins_decide = any(s.wins != line.wins for s in level)
        share_decides = any(s.wins == line.wins and s.share != line.share for s in level)
        place = place_mark(line.place) if medals else f"`{line.place}`"
        return dotted(
            (
                f"{place} {names[line.entrant]}{' 🏁' * line.in_final}{' 💤' * line.withdrew}",
                words("tournament-points", points=line.points),
                words("tournament-wins", wins=line.wins) if wins_decide else "",
                words("tournament-share", share=f"{100 * line.share:.1f}") if share_decides else "",
            )
        )

    key = (
        words("tournament-key-final") if any(s.in_final for s in standings[shown]) else "",
        words("tournament-key-withdrew") if any(s.withdrew for s in standings[shown]) else "",
    )
    return lines(*map(entry, standings[shown]), small(dotted(key)))


def sheet(standings: Sequence[Standing], words: Words) -> Message:
    rows = (
        (
            s.place,
            s.name or words("erased"),
            s.points,
            s.wins,
            100 * s.share,
            +s.in_final,
            +s.withdrew,
        )
        for s in standings
    )
    return spreadsheet("tournament", words("sheet-tournament").split(", "), rows, words)


def league_button(league: int, words: Words, season: int = 0) -> Button:
    """With no `season`, it opens that of the moment."""
    return Button(words("button-league"), Control(VERB, league, season, ("league",)), "📅")


def paged(
    control: Control, count: int, page: int, body: Callable[[int], str], note: str, words: Words
) -> Message:
    """One page of `count` lines, with buttons to turn it and to download them all."""
    pages = max(1, -(-count // PAGE))
    page = min(page, pages - 1)
    turn = pager(control, page, pages, words) if pages > 1 else ()
    download = download_button(control._replace(args=(f"{control.arg(0)}-csv",)))
    return Message(
        body=body(page),
        footer=dotted((f"{page + 1}/{pages}" if pages > 1 else "", note)),
        rows=((*turn, download),),
    )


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
        first = result.standings[0]
        if not first.in_final and max(line.points for line in result.standings) > first.points:
            verdict = lines(verdict, small(words("tournament-only-those-in")))
    else:
        verdict = words("tournament-no-winner")
    message = _page(result.id, result.standings, page, look, words, result.is_complete)
    season = Season.at(result.finished_at)
    league = ((league_button(result.league, words, season),),) if result.league else ()
    return message._replace(
        title=words("tournament-final-title", game=look.name(words)),
        body=paragraphs(lines(result.name and bold(result.name), verdict), message.body),
        rows=message.rows + league,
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
    medals, index = tournament.stage is not Stage.ROUND, tournament.index_of(person)
    message = _page(tournament.id, standings, page, look, words, medals)
    own = next((n for n, line in enumerate(standings) if line.entrant == index), None)
    is_off_page = own is not None and tournament.has_results and own // PAGE != page
    own_line = listing(standings, slice(own, (own or 0) + 1), words, medals) if is_off_page else ""
    rows, match = message.rows, tournament.match_awaiting(index)
    if match and match.has_opened:
        rows += ((Link(words("button-to-table"), channel_url(tournament.guild, match.thread)),),)
    if tournament.weekly:
        rows += ((league_button(tournament.weekly.league, words),),)
    return message._replace(
        title=heading(look, words),
        body=paragraphs(
            lines(tournament.name and bold(tournament.name), stage_line(tournament, words)),
            message.body,
            lines(own_line, _own_rounds(tournament, index, words)),
        ),
        rows=rows,
    )


def stage_line(tournament: Tournament, words: Words) -> str:
    count = {"round": len(tournament.rounds), "rounds": tournament.round_count}
    if tournament.is_checking_in:
        here, entered = len(tournament.present), len(tournament.players)
        return words("tournament-checked-in", count=here, entered=entered)
    if tournament.final:
        return words("tournament-final-under-way")
    if tournament.stage is Stage.SIGN_UP:
        return words("tournament-entered", count=len(tournament.players))
    if tournament.stage is Stage.BREAK:
        return words("tournament-round-over", **count)
    done = sum(bool(match.placings) for match in tournament.matches)
    return words("tournament-round", **count, done=done, tables=len(tournament.matches))


def _page(
    id: int, standings: Sequence[Standing], page: int, look: AnyLook, words: Words, medals: bool
) -> Message:
    def body(page: int) -> str:
        return listing(standings, slice(page * PAGE, (page + 1) * PAGE), words, medals)

    control = Control(VERB, id, args=("standings",))
    message = paged(control, len(standings), page, body, how_it_is_scored(words), words)
    return message._replace(colour=look.colour)


def _own_rounds(tournament: Tournament, index: int | None, words: Words) -> str:
    said = []
    for number, match in tournament.matches_of(index).items():
        if match.placings and match is not tournament.final:
            points = match.placings[match.entrants.index(index)].points
            said.append(words("tournament-own-round", round=number, points=points))
    if index is not None and index not in tournament.players and tournament.has_round_left:
        said.append(words("tournament-you-are-out"))
    return small(lines(*said))
