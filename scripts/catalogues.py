"""Bring the translation catalogues up to date with the source, and list what they still lack.

    python scripts/catalogues.py            add new messages, and drop those no longer used
    python scripts/catalogues.py --check    change nothing

A message whose English changed a little keeps its translation, marked `fuzzy` until it is mended.
A translated rulebook opens with a digest of each English section that it renders, and a section
whose English has changed since is listed too.
"""

import argparse
import hashlib
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Formatter
from typing import Final

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from core.catalogue import GAMES
from tui.app.rulebook.book import Section, sections
from tui.text.languages import CATALOGUES, LANGUAGES

ROOT: Final = Path(__file__).resolve().parent.parent
TRANSLATED: Final = [code for code in LANGUAGES if code != "en"]

PLURAL_FORMS: Final = {"fa": 2, "ar": 6}
_SPELLED_OUT: Final = {"fa": (0,), "ar": (0, 1, 2)}
"""The plural forms that stand for a single number, and so may say it in words."""


def extract(package: Path = ROOT / "tui") -> Catalog:
    template = Catalog()
    for source in sorted(package.rglob("*.py")):
        place = source.relative_to(package.parent).as_posix()
        found = extract_from_file("python", source, DEFAULT_KEYWORDS, ("Translators:",), None, True)
        for _line, message, comments, context in found:
            template.add(message, locations=[(place, 0)], auto_comments=comments, context=context)
    return template


def load(code: str) -> Catalog:
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(code: str, template: Catalog) -> None:
    catalogue = load(code)
    catalogue.update(template, update_creation_date=False)
    with (CATALOGUES / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def faults(code: str, catalogue: Catalog, template: Catalog) -> Iterator[str]:
    if catalogue.num_plurals != PLURAL_FORMS[code]:
        yield f"plural count: the header must give {PLURAL_FORMS[code]}"
    wanted = {(message.context, message.id) for message in template if message.id}
    held = {(message.context, message.id): message for message in catalogue if message.id}
    for key in sorted(wanted | held.keys(), key=repr):
        if key not in wanted:
            yield f"stale: {key[1]!r}"
        elif fault := _fault(code, held[key]) if key in held else "missing":
            yield f"{fault}: {key[1]!r}"


def _fault(code: str, message: Message) -> str | None:
    sources = [message.id] if isinstance(message.id, str) else message.id
    forms = [message.string] if isinstance(message.string, str) else message.string or []
    if not any(forms):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    if not all(forms) or len(forms) != (PLURAL_FORMS[code] if message.pluralizable else 1):
        return "plural count"
    expected = set().union(*map(_placeholders, sources))
    for index, form in enumerate(forms):
        used = _placeholders(form)
        spare = 1 if message.pluralizable and index in _SPELLED_OUT[code] else 0
        if used - expected or len(expected - used) > spare:
            return "placeholders"
    return None


def _placeholders(text: str) -> set[tuple[str | None, ...]]:
    try:
        return {field[1:] for field in Formatter().parse(text) if field[1] is not None}
    except ValueError:
        return {("an unmatched brace",)}


def rulebook(game: str, code: str) -> str:
    return (ROOT / "docs" / "rules" / f"{game}.{code}.md").read_text("utf-8")


def stamp(english: Section) -> str:
    """The line by which a translation says what it renders. Rewrapping does not change it."""
    words = " ".join(f"{english.title} {english.markdown}".split())
    return f"{english.id} {hashlib.sha256(words.encode()).hexdigest()[:8]}"


def rulebook_faults(translation: str, english: Iterable[Section]) -> Iterator[str]:
    lines = translation.splitlines()
    for section in english:
        if stamp(section) not in lines:
            yield (
                f"stale: translate “{section.title}” as it now reads, "
                f"then make its line in the opening comment “{stamp(section)}”"
            )


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--check", action="store_true", help="change nothing")
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help="by default, all")
    arguments = parser.parse_args()
    if unknown := set(arguments.languages) - set(TRANSLATED):
        parser.error(f"there is no catalogue for {', '.join(sorted(unknown))}")
    template = extract()
    found = []
    for code in arguments.languages or TRANSLATED:
        if not arguments.check:
            update(code, template)
        found += [f"{code}.po: {fault}" for fault in faults(code, load(code), template)]
        for game in GAMES:
            stale = rulebook_faults(rulebook(game, code), sections(game, "en"))
            found += [f"{game}.{code}.md: {fault}" for fault in stale]
    print(*found, f"{len(template)} messages, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
