"""The words that players read, from one Fluent catalogue for each language in `locales/`."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

LOCALES = Path(__file__).parent / "locales"
ENGLISH = "en"


class Words:
    """One language. Call it with a message's id and its placeholders."""

    def __init__(self, language: str, files: list[Path]) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in files:
            self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        # Fluent is slow beside a move's budget, and a board repeats most of its last lines.
        self._cached: Callable[..., str] = lru_cache(maxsize=8192)(self._format)

    def __call__(self, key: str, /, **placeholders: object) -> str:
        return self._cached(key, **placeholders)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def _format(self, key: str, /, **placeholders: object) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, placeholders)
        if errors:
            raise errors[0]
        return str(text)


class Catalogues:
    """Every language. A file is named for a Discord locale (`pt-BR`) or its language (`en`)."""

    def __init__(self, *folders: Path) -> None:
        files = [file for folder in (LOCALES, *folders) for file in sorted(folder.glob("*.ftl"))]
        self.languages = {
            language: Words(language, [file for file in files if file.stem == language])
            for language in dict.fromkeys(file.stem for file in files)
        }

    def __getitem__(self, locale: str) -> Words:
        known = self.languages
        return known.get(locale) or known.get(locale.partition("-")[0]) or known[ENGLISH]
