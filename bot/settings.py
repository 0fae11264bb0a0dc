"""What the host sets, in the environment or in `.env`."""

import os
import re
import unicodedata
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream
from pydantic import SecretStr

TOKEN, DATABASE = "DISCORD_TOKEN", "DATABASE_PATH"
WHERE = "on the Bot page of your application at https://discord.com/developers/applications"
_TYPO_LIKENESS = 0.85
_FILE = Path(".env")
_MISNAMED = (".env.txt", "env", "env.txt", ".env.example")
# Docker's --env-file and Windows's `set` keep the quotes.
_WRAPPING = " \t\r\n\"'`“”‘’"
_LOOKALIKES = {
    r"\d+": "the Application ID",
    r"[0-9a-f]{64}": "the Public Key",
    r"[\w-]{32}": "the Client Secret",
    r"https?://.*": "a link",
}


class BadSettings(Exception):
    """Its message tells the host what to change, and quotes no value."""


class Settings:
    """Reads the settings. The environment wins over `.env`, and an empty one counts as not set."""

    def __init__(self) -> None:
        self._environment = {k.upper(): v for k, v in os.environ.items() if v.strip(_WRAPPING)}
        self._file, self._bad_lines = _read(_FILE)

    @property
    def database_path(self) -> Path:
        text = self._get(DATABASE).strip(_WRAPPING) or "paddock.db"
        if any(unicodedata.category(character) == "Cc" for character in text):
            raise BadSettings(
                f"{DATABASE} has a backslash between double quotes, where it starts an escape. "
                "Take the quotes off."
            )
        return Path(os.path.expanduser(os.path.expandvars(text)))  # noqa: PTH111 (pathlib's raises)

    @property
    def discord_token(self) -> SecretStr:
        token = _as_token(self._get(TOKEN))
        if not token:
            raise BadSettings(f"{TOKEN} is not set. {self._why_no_token()} The token is {WHERE}.")
        if not re.fullmatch(r"[!-~]+", token):
            raise BadSettings(self.why_token_is_refused())
        return SecretStr(token)

    def why_token_is_refused(self) -> str:
        """The likeliest reason that Discord does not accept the token, and the remedy."""
        token, in_file = _as_token(self._get(TOKEN)), _as_token(self._file.get(TOKEN, ""))
        if in_file and in_file != token:
            return (
                f"Discord does not accept {TOKEN} from the environment, which overrides the "
                f"different one in .env. Remove it from your shell (unset {TOKEN}) to use that one."
            )
        source = "the environment" if TOKEN in self._environment else ".env"
        refused = f"Discord does not accept {TOKEN} from {source}."
        for pattern, name in _LOOKALIKES.items():
            if re.fullmatch(pattern, token):
                return f"{refused} It looks like {name}. The token is {WHERE}."
        if not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token, re.ASCII):
            return f"{refused} A token is three parts joined by dots. Copy it whole, {WHERE}."
        return f"{refused} Choose Reset Token {WHERE}, and copy the new one."

    def _get(self, name: str) -> str:
        value = self._environment.get(name) or self._file.get(name, "")
        if value:
            return value
        if near := get_close_matches(name, self._file, 1, _TYPO_LIKENESS):
            raise BadSettings(f"{name} is not set, but .env has {near[0]}. Did you mean {name}?")
        if name in self._bad_lines:
            raise BadSettings(
                f"{name} is not set, because line {self._bad_lines[name]} of .env cannot be read. "
                f"Write it on one line, as {name}=value."
            )
        return ""

    def _why_no_token(self) -> str:
        for name in _MISNAMED:
            with_token = rf"{TOKEN} *= *\S".encode()
            if Path(name).is_file() and re.search(with_token, Path(name).read_bytes()):
                return f"It is in {name}, but only a file named exactly .env is read."
        if not _FILE.is_file():
            return f"There is no .env in {Path.cwd()}, and it is not in the environment."
        return f"{_FILE.resolve()} needs the line {TOKEN}=, with the token after it on that line."


def _read(file: Path) -> tuple[dict[str, str], dict[str, int]]:
    """Gives the file's values, and for each setting any line that names it but makes no sense."""
    try:
        text = file.read_text(encoding="utf-8-sig")
        if "\0" in text:  # UTF-16, as Windows PowerShell writes it, can pass for UTF-8
            raise UnicodeError
    except (FileNotFoundError, IsADirectoryError):  # some people name a virtual environment .env
        return {}, {}
    except (OSError, UnicodeError) as error:
        raise BadSettings(
            f".env cannot be read ({type(error).__name__}). Save it as UTF-8 text."
        ) from None
    lines: list[str] = []
    bad: dict[str, int] = {}
    for line in parse_stream(StringIO(text)):
        if line.value:
            lines.append(line.original.string)
        elif line.error or (line.key and line.value is None):
            whole = line.original.string
            number = line.original.line + whole[: -len(whole.lstrip())].count("\n")
            bad |= {name: number for name in (TOKEN, DATABASE) if name in whole.upper()}
    values = dotenv_values(stream=StringIO("\n".join(lines)))
    return {key.upper(): value for key, value in values.items() if value}, bad


def _as_token(pasted: str) -> str:
    """Takes off what people copy along with a token, and invisible characters from web pages."""
    visible = "".join(c for c in pasted if unicodedata.category(c) != "Cf")
    bare = re.sub(rf"(?i)^\W*({TOKEN}\s*=\W*)?(Bot\s+)?", "", visible.partition(" #")[0])
    return bare.strip().strip(_WRAPPING + "<>;,")
