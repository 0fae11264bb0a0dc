"""The words that players read, from the Fluent catalogues under each `locales/`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

_HERE = Path(__file__).parent
LOCALES = (_HERE / "locales", *sorted(_HERE.glob("features/*/locales")))
ENGLISH = "en"


def key_of(kind: str, member: Enum) -> str:
    """The id of the message for a member of an enum, such as `refusal-no-table`."""
    return f"{kind}-{member.name.lower().replace('_', '-')}"


class Words:
    """One language. Call it with a message's id and its placeholders."""

    def __init__(
        self, language: str, resources: Iterable[Resource], languages: Mapping[str, "Words"]
    ) -> None:
        """Where two resources have the same message, the first one counts."""
        self.language = language
        self._languages = languages
        self._bundle = FluentBundle([language], use_isolating=False)
        for resource in resources:
            self._bundle.add_resource(resource)
        # Fluent is slow beside a move's budget, and a board repeats most of its last lines.
        self._cached: Callable[..., str] = lru_cache(maxsize=2048)(self._format)

    def __call__(self, key: str, /, **placeholders: object) -> str:
        return self._cached(key, **placeholders)

    def in_every_language(self, key: str, /, **placeholders: object) -> list[str]:
        return [words(key, **placeholders) for words in self._languages.values()]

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
    """Every language. A file is named for a Discord locale (`pt-BR`) or its language (`en`).

    English stands in for any message that a language lacks.
    """

    def __init__(self, *folders: Path) -> None:
        resources = defaultdict[str, list[Resource]](list)
        parser = FluentParser(with_spans=False)  # spans take a MiB, and nothing reads them
        for folder in (*LOCALES, *folders):
            for file in sorted(folder.rglob("*.ftl")):
                resources[file.stem].append(parser.parse(file.read_text(encoding="utf-8-sig")))
        self.languages: dict[str, Words] = {}
        for language, own in resources.items():
            self.languages[language] = Words(language, own + resources[ENGLISH], self.languages)

    def __getitem__(self, locale: str) -> Words:
        known = self.languages
        return known.get(locale) or known.get(locale.partition("-")[0]) or known[ENGLISH]
