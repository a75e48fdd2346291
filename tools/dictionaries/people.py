"""Given and family names, from Faker's locales."""

import json
import subprocess
from collections.abc import Mapping, Sequence

from .list_format import write_list
from .paths import LISTS_DIRECTORY
from .sources import FAKER, fetch_source

# Given names or family names, keyed by "female", "male" or "generic".
NamesByGender = Mapping[str, Sequence[str]]

# Maps a language tag to its Faker locale. Includes only locales whose names are native to the language.
LOCALES_BY_LANGUAGE = {
    "cs": "cs_CZ", "da": "da", "de": "de", "en": "en_AU", "es": "es", "fi": "fi", "fr": "fr", "he": "he", "hr": "hr",
    "hu": "hu", "id": "id_ID", "it": "it", "ja": "ja", "mk": "mk", "nl": "nl", "no": "nb_NO", "pl": "pl",
    "pt": "pt_PT", "ro": "ro", "ru": "ru", "sk": "sk", "sr": "sr_RS_latin", "sv": "sv", "tr": "tr", "uk": "uk",
    "uz": "uz_UZ_latin",
}  # fmt: skip
FIELDS_BY_NAME_PART = {"given": "first_name", "family": "last_name"}

# The package stores its data as JavaScript modules, so Node.js exports it as JSON.
PRINT_NAMES_SCRIPT = """
const { allLocales } = await import(process.argv[1]);
console.log(JSON.stringify(Object.fromEntries(Object.entries(allLocales).map(([tag, { person }]) => [tag, person]))));
"""


def build_name_rows(names: NamesByGender) -> list[tuple[str, str]]:
    """Returns sorted, unique (name, gender) rows. The gender is empty for a unisex name."""
    genders_by_name: dict[str, set[str]] = {}
    for gender, gender_names in names.items():
        for name in gender_names:
            genders_by_name.setdefault(name.strip(), set()).add(gender)
    gender_by_name = {
        name: name_genders.pop() if len(name_genders) == 1 else "generic"
        for name, name_genders in genders_by_name.items()
    }
    return sorted((name, "" if gender == "generic" else gender) for name, gender in gender_by_name.items())


def inflect_polish_surnames(names: NamesByGender) -> NamesByGender:
    """Splits adjectival surnames by gender (Kowalski, Kowalska): the source lists the masculine form as generic."""
    adjectives = [name for name in names["generic"] if name.endswith(("ski", "cki", "dzki"))]
    return {
        "generic": [name for name in names["generic"] if name not in adjectives],
        "male": adjectives,
        "female": [f"{name[:-1]}a" for name in adjectives],
    }


def build_people_lists() -> None:
    module_uri = (fetch_source(FAKER) / "package" / "dist" / "index.js").as_uri()
    command = ["node", "--input-type=module", "--eval", PRINT_NAMES_SCRIPT, module_uri]
    locales = json.loads(subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout)
    for language, locale in LOCALES_BY_LANGUAGE.items():
        for name_part, field in FIELDS_BY_NAME_PART.items():
            names: NamesByGender = locales[locale][field]
            if (language, name_part) == ("pl", "family"):
                names = inflect_polish_surnames(names)
            write_list(
                LISTS_DIRECTORY / f"people-{language}-{name_part}.tsv",
                "words",
                language,
                ["word", "topic"],
                build_name_rows(names),
            )
