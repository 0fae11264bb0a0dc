"""What the board's picture shows, in text: as emoji, and as plain words for alt text."""

from bot.games.camelup.pieces import EMOJI, emoji, side_emoji
from bot.ui.message import dotted, lines, signed
from bot.ui.names import SEAT_MARKS, spoken
from bot.words import Words
from games.camelup.state import Pile, Public
from games.camelup.track import LAST_SPACE, SHIFT, stacks


def emoji_track(public: Public, words: Words) -> str:
    """One line for each space in use, the highest first."""
    in_use = _in_use(public).items()
    past = [f"`>{LAST_SPACE}` {on}" for space, on in in_use if space > LAST_SPACE]
    between = [f"`{space:2}` {on}" for space, on in in_use if 1 <= space <= LAST_SPACE]
    behind = [f"`<1` {on}" for space, on in in_use if space < 1]
    return lines(
        *past,
        words("camelup-finish-line"),
        *between,
        words("camelup-start-line") if public.edition.crazy else "",
        *behind,
        words("camelup-track-key"),
    )


def short_track(public: Public, words: Words) -> str:
    """The track as running text, for a private panel."""
    spaces = (f"`{space}`\N{NO-BREAK SPACE}{on}" for space, on in _in_use(public).items())
    return lines(dotted(spaces), words("camelup-track-key"))


def dice_line(public: Public, words: Words) -> str:
    key = "camelup-dice-one-stays" if public.edition.spare_dice else "camelup-dice"
    return words(key, dice=emoji(public.dice) or words("none"))


def tickets_line(public: Public, words: Words) -> str:
    tops = ((camel, public.top_ticket(camel)) for camel in public.edition.racers)
    tickets = " ".join(f"{EMOJI[camel]}{value}" for camel, value in tops if value)
    return words("camelup-tickets", tickets=tickets or words("none"))


def described(public: Public, words: Words) -> str:
    """The board's picture in plain words, for someone who cannot see it.

    It must change whenever the picture does, which is how the bot knows to upload a new one.
    """
    edition = public.edition
    said = [words("camelup-alt")]
    if edition.crazy:
        said.append(words("camelup-alt-crazy", camels=spoken(edition.crazy, words)))
    for space, stack in reversed(stacks(public.track).items()):
        key = "camelup-alt-stack" if 1 <= space <= LAST_SPACE else "camelup-alt-over"
        said.append(words(key, space=space, camels=spoken(stack[::-1], words)))
    for tile in public.tiles:
        side, mark = words(f"piece-{edition.side_name(tile.side)}"), SEAT_MARKS[tile.seat]
        said.append(words("camelup-alt-tile", space=tile.space, side=side, seat=mark))
    said.append(words("camelup-alt-dice", dice=spoken(public.dice, words)))
    if rolled := ", ".join(f"{words(f'piece-{c}')} {pips}" for c, pips in public.rolled):
        said.append(words("camelup-alt-rolled", dice=rolled))
    said.append(words("camelup-alt-tickets", tickets=_tickets_left(public, words)))
    if on_piles := [card.pile for card in public.predictions]:
        said.append(words("camelup-alt-piles", **{pile: on_piles.count(pile) for pile in Pile}))
    if pairs := ", ".join(f"{one + 1}+{other + 1}" for one, other in public.partnerships):
        said.append(words("camelup-alt-partners", pairs=pairs))
    return " ".join(said)


def _tickets_left(public: Public, words: Words) -> str:
    edition, taken = public.edition, [ticket.camel for ticket in public.tickets]
    left = ((camel, edition.ticket_values[taken.count(camel) :]) for camel in edition.racers)
    listed = (f"{words(f'piece-{c}')} {'/'.join(map(str, values))}" for c, values in left if values)
    return ", ".join(listed) or words("none")


def _in_use(public: Public) -> dict[int, str]:
    """What is on each space, from the highest space down. A stack is listed from its top."""
    spaces = {space: emoji(reversed(stack)) for space, stack in stacks(public.track).items()}
    for tile in public.tiles:
        side = side_emoji(tile.side, public.edition)
        spaces[tile.space] = f"{side}{signed(SHIFT[tile.side])}{SEAT_MARKS[tile.seat]}"
    return dict(sorted(spaces.items(), reverse=True))
