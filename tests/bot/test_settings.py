"""Set-up as people really type it works, or the message names the cause."""

from pathlib import Path

import pytest

from bot.settings import BadSettings, Settings


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    for name in ("DISCORD_TOKEN", "DATABASE_PATH"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


def settings(text, name=".env", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return Settings()


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffDISCORD_TOKEN=a.b.c\r\n",
        "DISCORD_TOKEN='a.b.c'",
        "DISCORD_TOKEN=“a.b.c”",
        "  DISCORD_TOKEN = a.b.c  \r\nDATABASE_PATH=\r\n",
        "export DISCORD_TOKEN=a.b.c # from the Bot page",
        "discord_token=a.b.c",
        "DISCORD_TOKEN=Bot a.b.c",
        'DISCORD_TOKEN="Bot a.b.c"',
        "DISCORD_TOKEN=<a.b.c>",
        "DISCORD_TOKEN=`a.b.c`;",
        "DISCORD_TOKEN=\u200ba.b.c\u00a0",
        "DISCORD_TOKEN=DISCORD_TOKEN=a.b.c",
        "DISCORD_TOKEN=a.b.c\nDISCORD_TOKEN=\n",
        "my notes, in prose\nDISCORD_TOKEN=a.b.c",
        "MINE=a.b.c\nDISCORD_TOKEN=${MINE}",
    ],
)
def test_a_dot_env_as_people_save_it(text):
    assert settings(text).discord_token.get_secret_value() == "a.b.c"
    assert settings(text).database_path == Path("paddock.db")


@pytest.mark.parametrize("value", ['"a.b.c"', "a.b.c\r", "a.b.c # mine", " Bot a.b.c"])
def test_the_environment_as_docker_and_windows_fill_it_wins_over_the_file(value, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", value)
    assert settings("DISCORD_TOKEN=x.y.z").discord_token.get_secret_value() == "a.b.c"


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ("DISCORD_TOKEN=a.b.c", ".env.txt", "It is in .env.txt"),
        ("DISCORD_TOKEN=a.b.c", ".env.example", "It is in .env.example"),
        ("DISCORD_TOKEN=\n\nDATABASE_PATH=x", ".env.example", "There is no .env in /"),
        ("# Mine\n\nDISCORD_TOKEN: a.b.c", ".env", "line 3 of .env"),
        ("set DISCORD_TOKEN=a.b.c", ".env", "line 1 of .env"),
        ('DISCORD_TOKEN="a.b.c', ".env", "line 1 of .env"),
        ("DISCORD_TOKEN=\na.b.c", ".env", "after it on that line"),
        ("TOKEN=a.b.c", ".env", "needs the line DISCORD_TOKEN="),
        ("DISCORD_TOKEN=a.b.c 토큰", ".env", "three parts"),
    ],
)
def test_a_token_that_cannot_be_found_has_its_cause_named(text, name, cause):
    with pytest.raises(BadSettings, match=cause) as raised:
        _ = settings(text, name).discord_token
    assert "a.b.c" not in str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_a_file_that_powershell_wrote(encoding):
    with pytest.raises(BadSettings, match="Save it as UTF-8"):
        settings("DISCORD_TOKEN=a.b.c", encoding=encoding)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("123456789012345678", "the Application ID"),
        ("0f" * 32, "the Public Key"),
        ("xY_-" * 8, "the Client Secret"),
        ("https://discord.com/oauth2/authorize?client_id=1", "a link"),
        ("your-token-here", "three parts"),
        ("abc.def", "three parts"),
        ("a.b.c", "Reset Token"),
    ],
)
def test_a_refused_token_is_told_from_what_people_copy_in_its_place(value, cause):
    message = settings(f"DISCORD_TOKEN={value}").why_token_is_refused()
    assert cause in message
    assert value not in message


@pytest.mark.parametrize("value", ["~/my games.db", "$HOME/my games.db", '"${HOME}/my games.db"'])
def test_a_database_in_the_home_folder(value):
    assert settings(f"DATABASE_PATH={value}").database_path == Path.home() / "my games.db"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (r'DATABASE_PATH="C:\new\games.db"', "Take the quotes off"),
        ("DATABASE_PATH: games.db", "line 1 of .env"),
        ("DATABASE_PTH=games.db", "Did you mean DATABASE_PATH"),
        ("database-path=games.db", "Did you mean DATABASE_PATH"),
    ],
)
def test_a_mistyped_database_is_never_taken_for_the_default(line, cause):
    with pytest.raises(BadSettings, match=cause):
        _ = settings(line).database_path
