import json
import tomllib

import pytest

from dictionaries.cultures import NAMES_DIRECTORY, SCRIPTS, spell_names
from dictionaries.cultures.features import build_feature_property
from dictionaries.cultures.transliteration import transliterate
from dictionaries.list_format import read_table
from dictionaries.paths import LISTS_DIRECTORY
from dictionaries.places.spelling import is_russian
from dictionaries.places.town_lists import deduplicate_names

MANIFEST = json.loads((LISTS_DIRECTORY / "cultures.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("name", "table_name", "expected"),
    [
        ("Skálholt", "norse", "Скальхольт"),
        ("Haraldr", "norse", "Харальд"),
        ("Placentia", "latin", "Плаценция"),
        ("Alba Longa", "latin", "Альба Лонга"),
        ("Chaeronea", "greek", "Херонея"),
        ("Xochimilco", "nahuatl", "Шочимилько"),
        ("Dur-Sharrukin", "oriental", "Дур-Шаррукин"),
        ("Переяславль", "russian", "Pereyaslavl"),
    ],
)
def test_transliteration_gives_the_conventional_spelling(name: str, table_name: str, expected: str) -> None:
    assert transliterate(name, table_name) == expected


def test_letter_without_a_rule_is_refused() -> None:
    with pytest.raises(ValueError, match="no rule for 'ß'"):
        transliterate("Gießen", "latin")


@pytest.mark.parametrize("script", SCRIPTS)
@pytest.mark.parametrize("culture", [culture["name"] for culture in MANIFEST["cultures"]])
def test_culture_has_enough_names_and_is_up_to_date(culture: str, script: str) -> None:
    path = LISTS_DIRECTORY / f"towns-{culture}-{script}.tsv"
    towns = [row["word"] for row in read_table(path)]
    name_file = tomllib.loads((NAMES_DIRECTORY / f"{culture}.toml").read_text(encoding="utf-8"))
    assert towns == deduplicate_names(spell_names(name_file, "towns", script))
    assert len(towns) >= 250
    assert "\n#origin\tmodel-written\n" in path.read_text(encoding="utf-8")
    given_names = read_table(LISTS_DIRECTORY / f"people-{culture}-{script}-given.tsv")
    assert len(given_names) >= 100
    assert all(sum(row["topic"] == gender for row in given_names) >= 40 for gender in ("female", "male"))
    assert all(is_russian(name) == (script == "ru") for name in (*towns, *(row["word"] for row in given_names)))


def test_every_town_list_has_its_current_features() -> None:
    for path in LISTS_DIRECTORY.glob("towns-*.tsv"):
        expected_line = f"\n#features\t{build_feature_property(path.stem.removeprefix('towns-'))}\n"
        assert expected_line in path.read_text(encoding="utf-8"), path.name
