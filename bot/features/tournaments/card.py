"""A tournament's one card, and what it posts for each table before and after its game."""

from collections.abc import Sequence

from bot.clock import Clock
from bot.features.tournaments import entries, rounds, scoring
from bot.features.tournaments.pages import (
    PAGE,
    VERB,
    first_few,
    heading,
    how_it_is_scored,
    listing,
    name_of,
    names_in,
    stage_line,
)
from bot.features.tournaments.tournament import (
    FEWEST,
    MOST,
    TIME_LIMITS,
    Basis,
    Stage,
    Tournament,
    Vote,
)
from bot.tables.notation import to_args
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import (
    Button,
    Link,
    Message,
    Row,
    Style,
    channel_url,
    dotted,
    from_now,
    lines,
    paragraphs,
    small,
)
from bot.ui.names import bold
from bot.ui.notices import permission_names, rules_button
from bot.ui.options import choices
from bot.words import Words

LEADERS = 8
MOST_LINKS = 3


def card(
    tournament: Tournament,
    look: AnyLook,
    words: Words,
    clock: Clock,
    lacks: Sequence[str] | None = None,
) -> Message:
    """`lacks` is None unless tables cannot open. It then has any permissions that are missing."""
    message = Message(title=heading(look, words), colour=look.colour)
    if not tournament.is_open:
        rows = ((_button(tournament, "standings", words),),) if tournament.has_results else ()
        return message._replace(body=words(f"tournament-{tournament.stage}"), rows=rows)
    standings = scoring.standings(tournament)
    room = LEADERS if any(line.points for line in standings) else PAGE
    left_out = len(standings) - room
    return message._replace(
        body=paragraphs(
            lines(
                stage_line(tournament, words),
                _waiting_for(tournament, words, clock) if lacks is None else _blocked(lacks, words),
            ),
            lines(
                listing(standings, slice(room), words),
                small(words("tournament-more", count=left_out)) if left_out > 0 else "",
            ),
            lines(_what_to_do(tournament, words), *_votes(tournament, words)),
            _settings(tournament, look, words),
        ),
        footer=how_it_is_scored(words),
        rows=_controls(tournament, words),
    )


def confirm_stop(tournament: Tournament, words: Words) -> Message:
    control = Control(VERB, tournament.id, args=("confirmed",))
    stop = Button(words("button-tournament-confirm"), control, style=Style.DANGER)
    return Message(words("tournament-stop-warning"), rows=((stop,),))


def table_name(tournament: Tournament, index: int, words: Words) -> str:
    return words("tournament-table", round=len(tournament.rounds), table=index + 1)


def table_notice(tournament: Tournament, index: int, words: Words, with_names: bool) -> Message:
    """In the channel. The table's thread starts from it."""
    names = names_in(scoring.standings(tournament), words)
    seated = (names[entrant] for entrant in tournament.rounds[-1][index].entrants if with_names)
    return Message(lines(f"🏆 {table_name(tournament, index, words)}", ", ".join(seated)))


def table_points(tournament: Tournament, index: int, words: Words) -> Message:
    """In the thread, since the table's own result knows nothing of the tournament."""
    match, names = tournament.rounds[-1][index], names_in(scoring.standings(tournament), words)
    seats = sorted(zip(match.entrants, match.placings, strict=True), key=lambda s: -s[1].points)
    goes_on = tournament.is_open and tournament.has_round_left
    is_out = [goes_on and not tournament.entrants[entrant].is_in for entrant, _ in seats]
    earned = (
        f"{names[entrant]} +{placing.points:g}{' 💤' * out}"
        for (entrant, placing), out in zip(seats, is_out, strict=True)
    )
    notes = lines(
        "" if match.basis is Basis.RESULT else words(f"tournament-basis-{match.basis}"),
        words("tournament-sleepers") if any(is_out) else "",
        words("tournament-more-to-come") if goes_on else "",
    )
    back = Link(words("button-to-tournament"), channel_url(tournament.guild, tournament.channel))
    return Message(lines(words("tournament-earned"), *earned, small(notes)), rows=((back,),))


def _waiting_for(tournament: Tournament, words: Words, clock: Clock) -> str:
    if tournament.stage is Stage.BREAK:
        at = clock.timestamp(rounds.due_at(tournament))
        return words("tournament-next-round", time=from_now(at))
    playing = [match for match in tournament.matches if not match.placings]
    if not all(match.has_opened for match in playing):
        return words("tournament-opening")
    if len(playing) > MOST_LINKS:
        return small(words("tournament-find-table"))
    return lines(*(f"▶️ <#{match.thread}>" for match in playing))


def _blocked(lacks: Sequence[str], words: Words) -> str:
    if lacks:
        return words("tournament-blocked-lacking", permissions=permission_names(lacks, words))
    return words("tournament-blocked")


def _what_to_do(tournament: Tournament, words: Words) -> str:
    if tournament.stage is Stage.SIGN_UP:
        limits = {"least": FEWEST, "most": MOST}
        if not tournament.organiser.person:
            return words("tournament-sign-up-by-vote", **limits)
        name = bold(name_of(tournament.organiser, words))
        return words("tournament-sign-up", name=name, **limits)
    if not tournament.has_round_left:
        return ""
    names = names_in(scoring.standings(tournament), words)
    entrants = tournament.entrants
    out = [name for i, name in names.items() if entrants[i].person and not entrants[i].is_in]
    return lines(
        words("tournament-still-open") if tournament.takes_newcomers else "",
        words("tournament-withdrawn", names=first_few(out)) if out else "",
    )


def _votes(tournament: Tournament, words: Words) -> list[str]:
    counted = {vote: entries.votes(tournament, vote) for vote in Vote}
    return [
        words(f"tournament-votes-{vote}", votes=cast, needed=needed)
        for vote, (cast, needed) in counted.items()
        if cast
    ]


def _settings(tournament: Tournament, look: AnyLook, words: Words) -> str:
    if tournament.stage is not Stage.SIGN_UP:
        return ""
    chosen = (c for c in choices(tournament.setup, look) if c.is_chosen and c.name != "difficulty")
    length = words("tournament-rounds", rounds=tournament.round_count)
    seconds = TIME_LIMITS[tournament.setup.clock]
    limit = words("tournament-time-limit", days=seconds // 86400, minutes=seconds // 60)
    return small(f"⚙️ {dotted((length, *(choice.label(words) for choice in chosen), limit))}")


def _controls(tournament: Tournament, words: Words) -> tuple[Row, ...]:
    is_last = not tournament.has_round_left
    join = _button(tournament, "join", words)._replace(style=Style.PRIMARY, disabled=is_last)
    leave = _button(tournament, "leave", words)._replace(disabled=is_last)
    begin = _button(tournament, "begin", words)._replace(style=Style.GO)
    page = Control("page", args=(*to_args(tournament.game, **tournament.setup.options), "0"))
    rules = rules_button(tournament.game, words)._replace(control=page)
    return (
        (join, leave, begin) if tournament.stage is Stage.SIGN_UP else (join, leave),
        (_button(tournament, "standings", words), rules, _button(tournament, "stop", words)),
    )


def _button(tournament: Tournament, action: str, words: Words) -> Button:
    control = Control(VERB, tournament.id, args=(action,))
    return Button(words(f"button-tournament-{action}"), control)
