import re

import pytest

from bot.discord.registration import describe
from bot.words import ENGLISH, LOCALES
from tests.bot.club import private, read
from tests.bot.test_words import keys
from tests.loopback import MANAGE_GUILD

SHARED = {
    "start",
    "join",
    "leave",
    "begin",
    "board",
    "hand",
    "log",
    "hint",
    "rules",
    "stop",
    "kick",
}


def registrations(club):
    return sum(method == "PUT" and path.endswith("/commands") for method, path in club.d.calls)


def nodes(commands):
    for node in commands:
        yield node
        yield from nodes(node.get("options", ()))


async def test_commands_are_registered_only_when_they_have_changed(club, monkeypatch):
    await club.restart()
    assert registrations(club) == 1
    club.d.commands.pop()  # another program used the token
    await club.restart()
    assert registrations(club) == 2
    monkeypatch.setattr("bot.games.royalturtle.look.LOOK.emoji", "🐇")
    await club.restart()
    assert registrations(club) == 3


async def test_the_commands_and_where_they_work(club):
    commands = {command["name"]: command for command in club.d.commands}
    own = {
        "camelup": {"roll", "bet", "tile", "predict", "restack", "partner", "odds"},
        "royalturtle": {"bet", "play"},
    }
    in_dms = {"help", "privacy", "games", "puzzle"}
    assert commands.keys() == {
        *own,
        *in_dms,
        "leaderboard",
        "stats",
        "tournament",
        "replay",
        "settings",
        "checkup",
        "unlist",
        "halloffame",
    }
    for game, moves in own.items():
        assert {option["name"] for option in commands[game]["options"]} == SHARED | moves
    offered_in_dms = {name for name, command in commands.items() if 1 in command["contexts"]}
    assert offered_in_dms == in_dms | own.keys() | {"replay"}
    for name in ("settings", "checkup"):
        assert int(commands[name]["default_member_permissions"]) == MANAGE_GUILD


async def test_every_description_and_choice_is_in_korean_and_names_stay_english(club):
    for node in nodes(club.d.commands):
        assert not node.get("name_localizations")
        choices = [c for c in node.get("choices", ()) if c["name"] != "English"]
        korean = [node["description_localizations"], *(c["name_localizations"] for c in choices)]
        assert all(re.search("[가-힣]", texts["ko"]) for texts in korean), node["name"]


async def test_every_message_for_a_command_or_a_choice_is_used(club, monkeypatch):
    english, asked = club.runtime.catalogues[ENGLISH], set()
    monkeypatch.setattr(english, "_cached", lambda key: asked.add(key) or key)
    describe(club.bot.tree, club.runtime.catalogues)
    for look in club.runtime.looks.values():
        asked |= {f"choice-{o.name}-{value}" for o in look.options({}) for value in o.values}
    assert keys("command-") | keys("choice-") <= asked


class TestAThirdLanguage:
    @pytest.fixture
    def club_options(self, tmp_path):
        english = "".join(
            file.read_text(encoding="utf-8") for each in LOCALES for file in each.rglob("en.ftl")
        )
        for word, spanish in [
            ("English", "Español"),
            ("Join", "Unirse"),
            ("There is no", "No hay"),
        ]:
            english = english.replace(word, spanish)
        (tmp_path / "es.ftl").write_text(english, encoding="utf-8")
        return {"locales": (tmp_path,)}

    async def test_takes_one_file_and_no_code(self, club):
        assert "No hay" in private(await club.slash(club.ann, "camelup join", locale="es-419"))
        for node in nodes(club.d.commands):
            assert node["description_localizations"].keys() == {"ko", "es-ES", "es-419"}
        settings = await club.slash(club.ann, "settings language:es", admin=True)
        assert "Español" in private(settings)
        await club.slash(club.ann, "camelup start")
        assert "Unirse" in read(club.board())
