"""Both games from start to finish, in each way that people play them."""

import json
import re
from random import Random

import pytest

from bot.games.registry import GAMES
from games.record import read_record
from tests.bot.club import catalogues, private, read, typed
from tests.bot.shortcuts import answer, hurry, id_of, last
from tests.bot.ui.played import any_kind
from tests.loopback import ATTACH, controls, text_of

HANGUL = re.compile("[가-힣]")


def offering(message, *verbs):
    return [c for c in controls(message) if c["custom_id"].startswith(verbs)]


def haste(move):
    """Rolls and big plays end a game soonest."""
    return move.type == "roll" or getattr(move, "count", 0)


async def move_by_controls(club, who, rng, locale="en-US"):
    """Presses what a newcomer might, and gives what they saw."""
    before, message, seen = (await club.table()).steps, club.board(), []
    choices = offering(message, "move", "panel") or offering(message, "hand")
    control = rng.choice(choices + choices[:1] * len(choices))
    it = await club.press(who, message, control, locale=locale)
    if (table := await club.table()) and table.steps == before:
        panel = answer(it)
        seen.append(private(it))
        if not controls(panel):  # every prediction card is used
            return seen
        control = rng.choice(controls(panel))
        value = rng.choice(control["options"])["value"] if "options" in control else None
        await club.press(who, panel, control, value, locale=locale)
        seen.append(read(panel))
    table = await club.table()
    assert not table or table.steps != before
    return seen


@pytest.mark.parametrize("locale", ["en-US", "ko"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_newcomer_plays_to_the_end_from_help_by_controls_alone(club, game, locale):
    words, rng, ann = catalogues()[locale], Random(1), club.ann
    screen = answer(await club.slash(ann, "help", locale=locale))
    await club.press(
        ann, screen, words("button-play-game", game=words(f"{game}-name")), locale=locale
    )
    await club.press(club.bo, club.board(), words("button-join"), locale=locale)
    for button in ("button-add-computer", "button-begin"):
        await club.press(ann, club.board(), words(button), locale=locale)
    seen = [read(screen)]
    while who := await club.due():
        seen += await move_by_controls(club, who, rng, locale)

    assert words("standings-title") in read(last(club)) and not club.boards()
    seen += [read(message) for message in (*club.d.history, *club.dms(ann))]
    assert all(bool(HANGUL.search(text)) == (locale == "ko") for text in seen)


@pytest.mark.parametrize("line", ["camelup start next_leg:continue", "royalturtle start rounds:3"])
async def test_a_game_by_slash_commands_gives_a_record_that_replays(club, line):
    table, rng, kinds = await club.begin(line, club.bo), Random(2), set()
    while who := await club.due():
        table = await club.table()
        moves = table.game.moves(table.play.view(table.player(id_of(who))))
        move = any_kind(moves, rng) if rng.random() < 0.5 else max(moves, key=haste)
        kinds.add(move.type)
        assert private(await club.slash(who, typed(table, move)))

    [file] = answer(await club.press(club.cy, last(club), "Record"))["attachments"]
    record = read_record(json.loads(club.d.files[file["id"]]), GAMES)
    state, history = record.replay()
    assert file["filename"].endswith(".json") and state.public.finished
    assert record.options.model_dump() == table.setup.options
    for name, score in zip(record.players, state.public.scores, strict=True):
        assert f"**{name}** · **{score}**" in read(last(club))
    assert kinds >= ({"roll", "bet", "tile", "predict"} if "camel" in line else {"bet", "play"})
    # One board, edited in place, and a message that stays for each payout.
    assert len(club.d.visible(club.channel)) == 1 + sum(event.is_payout for event in history)


async def test_royal_turtle_is_played_from_one_dm_each_in_each_players_own_language(club):
    locales = {club.ann["id"]: "en-US", club.bo["id"]: "ko"}
    await club.slash(club.ann, "royalturtle start")
    await club.slash(club.bo, "royalturtle join", locale="ko")
    await club.slash(club.ann, "royalturtle begin")
    while who := await club.due():
        [hand] = club.dms(who)
        assert bool(HANGUL.search(read(hand))) == (who is club.bo)
        assert hand["attachments"][0]["description"]
        await club.press(who, hand, controls(hand)[-1], locale=locales[who["id"]])

    assert "Result" in read(last(club))
    assert not any(HANGUL.search(text_of(message)) for message in club.d.history)
    assert not any(controls(hand) for who in (club.ann, club.bo) for hand in club.dms(who))


@pytest.mark.parametrize(("how", "notices"), [("closed", 1), ("turned off", 0)])
async def test_a_player_without_dms_plays_through_private_replies(club, how, notices):
    if how == "closed":
        club.d.closed_dms.add(club.bo["id"])
    else:
        await club.press(club.bo, answer(await club.slash(club.bo, "privacy")), "Turn DMs off")
    await club.begin("royalturtle start", club.bo)
    panel = answer(await club.press(club.bo, club.board(), "Choose my bet"))
    while who := await club.due():
        hand = panel if who is club.bo else club.dms(who)[0]
        await club.press(who, hand, offering(hand, "move")[-1])

    assert "Result" in read(last(club)) and not club.dms(club.bo)
    assert len(club.find("can’t send you a DM")) == notices


@pytest.mark.parametrize("game", GAMES)
async def test_without_attach_files_the_emoji_track_takes_the_pictures_place(club, game):
    await club.d.deny(ATTACH)
    await club.begin(f"{game} start", club.bo)
    assert re.search(r"^` \d` \S", read(club.board()), re.MULTILINE)
    assert not answer(await club.slash(club.ann, f"{game} rules"))["attachments"]
    rng = Random(3)
    for _ in range(10):
        await move_by_controls(club, await club.due(), rng)
    await hurry(club)

    assert not any(message["attachments"] for message in club.d.history)
    assert "Attach Files" in private(await club.press(club.ann, last(club), "Record"))


async def test_hostile_names_ping_nobody_and_stay_text_wherever_they_are_shown(club):
    club.d.set_nick(club.ann, "@everyone discord.gg/abc")
    club.d.set_nick(club.bo, f"<@{club.cy['id']}> ||")
    club.d.closed_dms.add(club.bo["id"])
    await club.slash(club.ann, "camelup start thread:True")
    await club.begin("royalturtle start", club.bo)
    await hurry(club)
    await club.slash(club.ann, "leaderboard")
    stats = await club.slash(club.ann, "stats", member=club.bo)

    shown = " ".join((*map(read, club.d.history), private(stats)))
    shown = re.sub(f"<@({club.ann['id']}|{club.bo['id']})>", "", shown)  # their own alerts
    assert "everyone" in shown and not re.search(r"@everyone|discord\.gg|<@|\|\|", shown)
    assert not any(club.cy["id"] in message["pinged"] for message in club.d.history)


async def test_a_dm_follows_the_language_of_the_players_last_interaction(club):
    await club.begin("royalturtle start", club.bo)
    await club.slash(club.bo, "help", locale="ko")
    await club.restart()
    [hand] = club.dms(club.ann)
    await club.press(club.ann, hand, controls(hand)[0])
    assert [bool(HANGUL.search(read(*club.dms(who)))) for who in (club.ann, club.bo)] == [
        False,
        True,
    ]
