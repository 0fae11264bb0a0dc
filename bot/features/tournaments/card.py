"""A tournament's one card, and what it posts for each table before and after its game."""

from collections.abc import Mapping, Sequence

from bot.clock import Clock
from bot.features.tournaments import entries, rounds, schedule, scoring
from bot.features.tournaments.pages import (
    PAGE,
    VERB,
    first_few,
    heading,
    how_it_is_scored,
    league_button,
    listing,
    name_of,
    names_in,
    stage_line,
)
from bot.features.tournaments.tournament import (
    FEWEST,
    MOST,
    TIME_LIMITS,
    Act,
    Basis,
    Stage,
    Tournament,
    Vote,
)
from bot.tables.notation import to_args
from bot.tables.table import Table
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
from bot.ui.scene import scene_of
from bot.words import Words

LEADERS = 8


def card(
    tournament: Tournament,
    look: AnyLook,
    words: Words,
    clock: Clock,
    progress: Mapping[int, str],
    lacks: Sequence[str] | None = None,
) -> Message:
    """`progress` says how far each table has got, by its id.

    `lacks` is None unless tables cannot open. It then has any permissions that are missing.
    """
    message = Message(title=heading(look, words), colour=look.colour)
    name = tournament.name and bold(tournament.name)
    if not tournament.is_open:
        rows = ((_button(tournament, "standings", words),),) if tournament.has_results else ()
        return message._replace(body=lines(name, ending(tournament, words)), rows=rows)
    standings = scoring.standings(tournament)
    room = LEADERS if any(line.points for line in standings) else PAGE
    left_out = len(standings) - room
    return message._replace(
        body=paragraphs(
            lines(
                name,
                _time(tournament, words),
                _deed(tournament, words),
                stage_line(tournament, words),
                _waiting_for(tournament, progress, words, clock)
                if lacks is None
                else _blocked(lacks, words),
            ),
            lines(
                _roll_call(tournament, room, words)
                if tournament.is_checking_in
                else listing(standings, slice(room), words, tournament.stage is Stage.BREAK),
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
    if not tournament.weekly:
        return Message(words("tournament-stop-warning"), rows=((stop,),))
    for_good = stop._replace(label=words("button-tournament-for-good"))
    row = _button(tournament, "skip", words), for_good
    return Message(words("tournament-stop-weekly"), rows=(row,))


def ending(tournament: Tournament, words: Words) -> str:
    """Why it has closed, and whether there is another next week."""
    deed, weekly = tournament.deed, tournament.weekly
    is_cancelled = deed and deed.act is Act.CANCELLED
    said = words(f"tournament-{tournament.stage}", least=FEWEST)
    after = ""
    if weekly and not schedule.has_sequel(tournament):
        key = "tournament-weekly-over" if weekly.is_last else "tournament-weekly-lapsed"
        after = words(key, nights=schedule.MOST_EMPTY_NIGHTS)
    elif weekly:
        after = words("tournament-weekly-goes-on")
    return lines(_deed(tournament, words) if is_cancelled else said, after)


def announcement(tournament: Tournament, look: AnyLook, words: Words) -> str:
    """What the entrants of one that has a time are told: its call, its move, or why it is off."""
    name = f"🏆 {bold(tournament.name)}" if tournament.name else heading(look, words)
    if not tournament.awaited:
        return lines(name, ending(tournament, words))
    if tournament.is_checking_in:
        return lines(name, words("tournament-call", left=from_now(tournament.awaited.at)))
    return lines(name, _deed(tournament, words), _time(tournament, words))


def check_in_button(tournament: Tournament, words: Words) -> Button:
    return _button(tournament, "check_in", words)._replace(style=Style.GO)


def moment(at: int) -> str:
    """Discord shows it as each reader's own time."""
    return f"<t:{at}:F> ({from_now(at)})"


def progress_of(table: Table, look: AnyLook, words: Words) -> str:
    """The leg or race that its board's title gives after the game's name, and the moves made."""
    title = look.board(scene_of(table, words, pictures=False)).title
    moves = words("tournament-moves", moves=sum(seat.moves for seat in table.seats))
    return dotted((*title.split(" · ")[1:2], moves))


def table_name(tournament: Tournament, index: int, words: Words) -> str:
    if tournament.final:
        return words("tournament-final")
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
        f"`{1 + sum(other.points > placing.points for other in match.placings)}` {names[entrant]}"
        if tournament.final
        else f"{names[entrant]} +{placing.points:g}{' 💤' * out}"
        for (entrant, placing), out in zip(seats, is_out, strict=True)
    )
    notes = lines(
        "" if match.basis is Basis.RESULT else words(f"tournament-basis-{match.basis}"),
        words("tournament-sleepers") if any(is_out) else "",
        words("tournament-more-to-come") if goes_on else "",
        words("tournament-final-to-come") if tournament.has_final_left and not goes_on else "",
    )
    back = Link(words("button-to-tournament"), channel_url(tournament.guild, tournament.channel))
    heading = words("tournament-final-order" if tournament.final else "tournament-earned")
    return Message(lines(heading, *earned, small(notes)), rows=((back,),))


def _time(tournament: Tournament, words: Words) -> str:
    if not tournament.awaited:
        return ""
    return lines(
        f"🗓️ {moment(tournament.awaited.at)}",
        words("tournament-weekly") if tournament.weekly else "",
    )


def _deed(tournament: Tournament, words: Words) -> str:
    deed = tournament.deed
    if deed is None or (deed.act is Act.MOVED and not tournament.awaited):
        return ""
    return words(f"tournament-deed-{deed.act}", name=bold(name_of(deed.by, words)))


def _roll_call(tournament: Tournament, room: int, words: Words) -> str:
    names, present = names_in(scoring.standings(tournament), words), tournament.present
    return ", ".join([name + " ✅" * (index in present) for index, name in names.items()][:room])


def _waiting_for(
    tournament: Tournament, progress: Mapping[int, str], words: Words, clock: Clock
) -> str:
    if tournament.stage is Stage.BREAK:
        at = clock.timestamp(rounds.due_at(tournament))
        return words(
            "tournament-next-round" if tournament.has_round_left else "tournament-next-final",
            time=from_now(at),
        )
    playing = [match for match in tournament.matches if not match.placings]
    if not all(match.has_opened for match in playing):
        return words("tournament-opening")
    return lines(*(dotted((f"▶️ <#{m.thread}>", progress.get(m.table, ""))) for m in playing))


def _blocked(lacks: Sequence[str], words: Words) -> str:
    if lacks:
        return words("tournament-blocked-lacking", permissions=permission_names(lacks, words))
    return words("tournament-blocked")


def _what_to_do(tournament: Tournament, words: Words) -> str:
    if tournament.stage is Stage.SIGN_UP:
        limits = {"least": FEWEST, "most": MOST}
        if tournament.is_checking_in:
            return words("tournament-sign-up-called", **limits)
        if tournament.awaited:
            called = f"<t:{int(schedule.due_at(tournament, tournament.awaited))}:f>"
            return words("tournament-sign-up-timed", time=called, **limits)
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
    length = dotted((length, words("tournament-with-final") if tournament.has_final else ""))
    seconds = TIME_LIMITS[tournament.setup.clock]
    limit = words("tournament-time-limit", days=seconds // 86400, minutes=seconds // 60)
    return small(f"⚙️ {dotted((length, *(choice.label(words) for choice in chosen), limit))}")


def _controls(tournament: Tournament, words: Words) -> tuple[Row, ...]:
    is_last = not tournament.has_round_left
    join = _button(tournament, "join", words)._replace(style=Style.PRIMARY, disabled=is_last)
    leave = _button(tournament, "leave", words)._replace(
        disabled=is_last and not tournament.has_final_left
    )
    begin = _button(tournament, "begin", words)._replace(style=Style.GO)
    if tournament.awaited:
        begin = begin._replace(label=words("button-tournament-early"), style=Style.PLAIN)
    if tournament.is_checking_in:
        join = check_in_button(tournament, words)
    league = ((league_button(tournament.weekly.league, words),),) if tournament.weekly else ()
    page = Control("page", args=(*to_args(tournament.game, **tournament.setup.options), "0"))
    rules = rules_button(tournament.game, words)._replace(control=page)
    return (
        (join, leave, begin) if tournament.stage is Stage.SIGN_UP else (join, leave),
        (_button(tournament, "standings", words), rules, _button(tournament, "stop", words)),
        *league,
    )


def _button(tournament: Tournament, action: str, words: Words) -> Button:
    control = Control(VERB, tournament.id, args=(action,))
    return Button(words(f"button-tournament-{action}"), control)
