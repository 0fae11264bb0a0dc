import pytest

from bot.games.registry import LOOKS
from bot.tables.table import Setup
from bot.ui.options import choices
from games.engine import Level
from tests.bot.club import control_of, private, read
from tests.bot.shortcuts import answer, lobby_options, nothing_changes
from tests.bot.ui.played import EN, KO
from tests.loopback import controls


def entries(panel):
    return [entry for control in controls(panel) for entry in control.get("options", ())]


@pytest.mark.parametrize("words", [EN, KO], ids=["en", "ko"])
@pytest.mark.parametrize("game", LOOKS)
def test_every_value_of_every_option_is_explained(game, words):
    assert not [c.word for c in choices(Setup(), LOOKS[game]) if not 0 < len(c.about(words)) <= 100]


@pytest.mark.parametrize("game", LOOKS)
async def test_the_lobby_has_a_control_for_every_option_of_start(club, game):
    [start] = (
        option
        for command in club.d.commands
        for option in command.get("options", ())
        if (command["name"], option["name"]) == (game, "start")
    )
    await club.slash(club.ann, f"{game} start")
    assert not [control for control in controls(club.board()) if "options" in control]
    panel = await lobby_options(club, club.ann)
    offered = {o["value"].split("=")[0] for o in entries(panel)}
    assert control_of(panel, "Move to a thread")
    assert offered | {"computers", "thread"} == {option["name"] for option in start["options"]}


async def test_the_host_changes_options_and_the_game_has_them_after_a_restart(club):
    await club.slash(club.ann, "royalturtle start computers:1")
    panel = await lobby_options(club, club.ann)
    for menu, value in (("Rules", "rounds=3"), ("Time", "clock=90"), ("How", "difficulty=hard")):
        await club.press(club.ann, panel, menu, value)
    assert "90 seconds a move · Computers: Hard" in read(club.board())
    marked = [o["value"] for o in entries(panel) if "✅" in o["label"]]
    assert marked == ["rounds=3", "clock=90", "difficulty=hard"]
    await club.restart()
    await club.press(club.ann, club.board(), "Begin")
    table = await club.table()
    assert table.setup == Setup(options={"rounds": 3}, clock=90, difficulty=Level.HARD)
    assert table.play.public.options.rounds == 3


async def test_only_the_host_changes_an_option_and_only_in_the_lobby(club):
    await club.slash(club.ann, "camelup start")
    await club.slash(club.bo, "camelup join")
    lobby = club.board()
    menu = control_of(await lobby_options(club, club.bo), "Time")
    async with nothing_changes(club):
        assert "Only the host" in private(await club.press(club.bo, lobby, menu, "clock=30"))
    await club.slash(club.ann, "camelup begin")
    async with nothing_changes(club):
        assert "begun already" in private(await club.press(club.ann, lobby, menu, "clock=30"))


@pytest.mark.parametrize("by", ["command", "menu"])
async def test_a_server_sets_its_default_edition_and_a_host_can_still_choose(club, by):
    if by == "command":
        await club.slash(club.ann, "settings edition:2", admin=True)
    else:
        panel = answer(await club.slash(club.ann, "settings", admin=True))
        await club.press(club.ann, panel, "Defaults of the games", "edition=2", admin=True)
    await club.slash(club.ann, "settings clock:90", admin=True)
    await club.restart()
    other = club.d.add_channel()
    await club.slash(club.ann, "camelup start")
    await club.slash(club.ann, "camelup start edition:1", other)
    assert (await club.table()).setup.options == {"edition": 2}
    assert (await club.table(other)).setup.options == {"edition": 1}


async def test_the_rules_are_those_of_the_table_here_and_lead_to_the_other_edition(club):
    look = LOOKS["camelup"]

    async def all_pages(page):
        bodies = [page["embeds"][0]["description"]]
        while "Next" in [control["label"] for control in controls(page)]:
            page = answer(await club.press(club.bo, page, "Next"))
            bodies.append(page["embeds"][0]["description"])
        return bodies, page

    def expected(edition):
        return [EN(f"camelup-rules-{page}") for page in look.rules_for({"edition": edition})]

    await club.slash(club.ann, "camelup start edition:2")
    bodies, page = await all_pages(answer(await club.press(club.bo, club.board(), "Rules")))
    assert bodies == expected(2) != expected(1)
    bodies, _ = await all_pages(answer(await club.press(club.bo, page, EN("choice-edition-1"))))
    assert bodies == expected(1)
