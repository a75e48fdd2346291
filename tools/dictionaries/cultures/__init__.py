"""Writes the model-written lists of names/: the towns of historical and fantasy cultures, and personal names."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

from ..list_format import write_list
from ..paths import LISTS_DIRECTORY
from ..people import build_name_rows
from ..places.spelling import is_russian
from ..places.town_lists import deduplicate_names
from .transliteration import transliterate

NAMES_DIRECTORY = Path(__file__).with_name("names")
SCRIPTS = ("latin", "ru")
PROPERTIES = {"origin": "model-written"}
#: Maps each part of a personal name to its fields in a file of names/, by gender.
FIELDS_BY_NAME_PART = {
    "given": {"female": "female", "male": "male"},
    "family": {"female": "family_female", "male": "family_male", "generic": "family"},
}

NameFile = Mapping[str, str]


def spell_names(name_file: NameFile, field: str, script: str) -> list[str]:
    """Returns the names of `field` in `script`. An item is `Latin=Russian`, or one spelling to transliterate."""
    names = []
    for item in filter(None, map(str.strip, name_file.get(field, "").split(","))):
        name, _, russian_name = item.partition("=")
        if russian_name:
            names.append(russian_name if script == "ru" else name)
        elif is_russian(name) == (script == "ru"):
            names.append(name)
        else:
            spelling = transliterate(name, name_file["transliteration"])
            # Russian hyphenates a foreign place name of several words.
            names.append(spelling.replace(" ", "-") if (field, script) == ("towns", "ru") else spelling)
    return names


def build_russian_tag(language: str) -> str:
    """Returns the BCP 47 tag of names of `language` in Russian letters. It records a family-name-first order."""
    primary_subtag = language.split("-")[0]
    return f"ru-t-{primary_subtag}" if primary_subtag in ("ja", "zh") else "ru"


def build_culture_lists() -> None:
    for path in sorted(NAMES_DIRECTORY.glob("*.toml")):
        name_file = tomllib.loads(path.read_text(encoding="utf-8"))
        for script in name_file.get("scripts", SCRIPTS):
            source = f"{path.stem}-{script}"
            language = name_file["language"]
            if script == "ru":
                language = build_russian_tag(language)
            if towns := deduplicate_names(spell_names(name_file, "towns", script)):
                town_rows = ([name] for name in towns)
                write_list(LISTS_DIRECTORY / f"towns-{source}.tsv", "towns", language, ["word"], town_rows, PROPERTIES)
            for name_part, fields in FIELDS_BY_NAME_PART.items():
                rows = build_name_rows({key: spell_names(name_file, field, script) for key, field in fields.items()})
                list_path = LISTS_DIRECTORY / f"people-{source}-{name_part}.tsv"
                write_list(list_path, "words", language, ["word", "topic"], rows, PROPERTIES)
