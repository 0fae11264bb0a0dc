"""What /games lists of tournaments: a person's own, and the sign-ups that are open to them."""

from collections.abc import Iterator

from bot.discord.runtime import Listing
from bot.features.tournaments.pages import heading
from bot.features.tournaments.service import TournamentService
from bot.features.tournaments.tournament import MOST, Stage, Tournament
from bot.ui.look import Looks
from bot.ui.message import dotted, from_now, small
from bot.ui.names import bold
from bot.words import Words


def listings(
    service: TournamentService, looks: Looks, person: int, guild: int, words: Words
) -> Iterator[Listing]:
    """Their own come from every server, and sign-ups from `guild` alone."""
    for each in service.by_id.values():
        is_own = _takes_part(each, person)
        if each.is_open and (is_own or (each.guild == guild and _may_enter(each, person))):
            title = heading(looks[each.game], words)
            name, at = each.name and bold(each.name), each.awaited and from_now(each.awaited.at)
            status = small(dotted((name, _status(each, words), at or "")))
            yield Listing(each.guild, each.channel, title, status, is_own)


def _takes_part(tournament: Tournament, person: int) -> bool:
    is_in = tournament.index_of(person) in tournament.players
    return is_in or tournament.organiser.person == person


def _may_enter(tournament: Tournament, person: int) -> bool:
    index = tournament.index_of(person)
    is_barred = index is not None and tournament.entrants[index].is_barred
    return tournament.stage is Stage.SIGN_UP and len(tournament.players) < MOST and not is_barred


def _status(tournament: Tournament, words: Words) -> str:
    if tournament.stage is Stage.SIGN_UP:
        return words("listing-sign-up", count=len(tournament.players))
    if tournament.final:
        return words("tournament-final")
    key = "listing-round" if tournament.stage is Stage.ROUND else "listing-break"
    return words(key, round=len(tournament.rounds), rounds=tournament.round_count)
