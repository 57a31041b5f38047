"""Bring the translation catalogues up to date with the source, and list what they still lack.

    python scripts/catalogues.py            add new messages, and drop those no longer used
    python scripts/catalogues.py --check    change nothing

Each folder of `tui/` has a catalogue of its own, such as `locales/fa/app.lobby.po`. A message that
moves, or that a second folder uses, takes its translation along, and the copies must agree.
A message whose English changed a little keeps its translation, marked `fuzzy` until it is mended.
A translated rulebook opens with a digest of each English section that it renders, and a section
whose English has changed since is listed too.
"""

import argparse
import hashlib
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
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


def extract(package: Path = ROOT / "tui") -> dict[str, Catalog]:
    """The messages of each folder that has any, by the name of its catalogue."""
    templates: dict[str, Catalog] = defaultdict(Catalog)
    for source in sorted(package.rglob("*.py")):
        place = source.relative_to(package.parent).as_posix()
        part = ".".join(source.parent.relative_to(package).parts) or package.name
        found = extract_from_file("python", source, DEFAULT_KEYWORDS, ("Translators:",), None, True)
        for _line, message, comments, context in found:
            templates[part].add(
                message, locations=[(place, 0)], auto_comments=comments, context=context
            )
    return dict(templates)


def load(code: str) -> dict[str, Catalog]:
    return {
        path.stem: read_po(BytesIO(path.read_bytes()), abort_invalid=True)
        for path in sorted((CATALOGUES / code).glob("*.po"))
    }


def update(code: str, templates: Mapping[str, Catalog]) -> None:
    held = load(code)
    translated = {_key(m): m for catalogue in held.values() for m in catalogue if _is_done(m)}
    for part, template in templates.items():
        catalogue = held.get(part) or _blank(like=next(iter(held.values())))
        for message in template:
            own = catalogue.get(message.id, message.context)
            if _key(message) in translated and not (own and _is_done(own)):
                catalogue.delete(message.id, message.context)
                catalogue[message.id] = translated[_key(message)].clone()
        catalogue.update(template, update_creation_date=False)
        with (CATALOGUES / code / f"{part}.po").open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    for part in held.keys() - templates.keys():
        (CATALOGUES / code / f"{part}.po").unlink()


def _blank(like: Catalog) -> Catalog:
    blank = Catalog(header_comment=like.header_comment, fuzzy=False)
    blank.mime_headers = like.mime_headers
    return blank


def _key(message: Message) -> tuple[str | None, object]:
    return message.context, message.id


def _is_done(message: Message) -> bool:
    return bool(message.id and message.string and all(message.string) and not message.fuzzy)


def language_faults(
    code: str, held: Mapping[str, Catalog], templates: Mapping[str, Catalog]
) -> Iterator[str]:
    first: dict[object, tuple[str, Message]] = {}
    for part in sorted(held.keys() | templates.keys()):
        catalogue = held.get(part, Catalog(locale=code))
        for fault in faults(code, catalogue, templates.get(part, Catalog())):
            yield f"{code}/{part}.po: {fault}"
        for message in filter(_is_done, catalogue):
            where, other = first.setdefault(_key(message), (part, message))
            if other.string != message.string:
                yield f"{code}/{part}.po: differs from {where}.po: {message.id!r}"


def faults(code: str, catalogue: Catalog, template: Catalog) -> Iterator[str]:
    if catalogue.num_plurals != PLURAL_FORMS[code]:
        yield f"plural count: the header must give {PLURAL_FORMS[code]}"
    wanted = {_key(message) for message in template if message.id}
    held = {_key(message): message for message in catalogue if message.id}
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
    templates = extract()
    found: list[str] = []
    for code in arguments.languages or TRANSLATED:
        if not arguments.check:
            update(code, templates)
        found += language_faults(code, load(code), templates)
        for game in GAMES:
            stale = rulebook_faults(rulebook(game, code), sections(game, "en"))
            found += [f"{game}.{code}.md: {fault}" for fault in stale]
    print(*found, f"{sum(map(len, templates.values()))} messages, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
