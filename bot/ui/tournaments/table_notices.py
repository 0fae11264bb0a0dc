"""What a tournament posts for each table of its latest round: before the game, and after it."""

from bot.tournaments import scoring
from bot.tournaments.tournament import Basis, Tournament
from bot.ui.log import small
from bot.ui.message import Link, Message, channel_url, lines
from bot.ui.tournaments.standings import names_in
from bot.words import Words


def table_name(tournament: Tournament, index: int, words: Words) -> str:
    return words("tournament-table", round=len(tournament.rounds), table=index + 1)


def seating(tournament: Tournament, index: int, words: Words, with_names: bool) -> Message:
    """In the channel. The table's thread starts from it."""
    names = names_in(scoring.standings(tournament), words)
    seated = (names[entrant] for entrant in tournament.rounds[-1][index].entrants if with_names)
    return Message(lines(f"🏆 {table_name(tournament, index, words)}", ", ".join(seated)))


def points(tournament: Tournament, index: int, words: Words) -> Message:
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
