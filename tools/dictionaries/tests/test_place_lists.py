"""Tests that the bundled place lists meet the guarantees in tools/dictionaries/README.md."""

import gzip
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from dictionaries.list_format import read_table
from dictionaries.paths import LISTS_DIRECTORY, REPOSITORY_ROOT
from dictionaries.places.city_lists import unify_separators
from dictionaries.places.corrections import EXCLUDED_MARKER, load_native_names, load_reviews, load_village_reviews
from dictionaries.places.spelling import is_latin, is_russian, to_key

Row = dict[str, str]
RARE_INITIAL_LETTERS = {"ru": "ейяцыиоан", "en": "eyuoianxz"}


@cache
def read_cities(language: str) -> list[Row]:
    return read_table(LISTS_DIRECTORY / f"{language}-cities.tsv")


@cache
def select_playable_cities(language: str) -> list[Row]:
    """Returns the rows that the computer prefers: the first per key, if not a district, a village or offensive."""
    first_by_key: dict[str, Row] = {}
    for row in read_cities(language):
        if not set(row["flags"]) & set("dv"):
            first_by_key.setdefault(to_key(row["word"]), row)
    return [row for row in first_by_key.values() if "o" not in row["flags"]]


def find_unreviewed_names(rows: list[Row]) -> list[str]:
    return [row["word"] for row in rows if not set(row["flags"]) & set("sdo")]


def get_first_and_last_letters(row: Row) -> tuple[str, str]:
    letters = to_key(row["word"]).rstrip("ъыь")
    return letters[0], letters[-1]


def read_towns(file_stem: str) -> list[str]:
    return [row["word"] for row in read_table(LISTS_DIRECTORY / f"towns-{file_stem}.tsv")]


@pytest.mark.parametrize("language", ["ru", "en"])
def test_city_list_matches_current_corrections(language: str) -> None:
    names = {row["word"] for row in read_cities(language)}
    first_by_key = {to_key(row["word"]): row["word"] for row in reversed(read_cities(language))}
    aliases = {to_key(alias) for row in read_cities(language) for alias in (row["word"], *row["aliases"].split("|"))}
    for review in load_reviews(language).values():
        if review.name not in ("", EXCLUDED_MARKER):
            assert unify_separators([first_by_key[to_key(review.name)], review.name])[1] in names
            assert set(map(to_key, review.aliases)) <= aliases


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_name_and_alias_is_in_the_script_of_its_list(language: str) -> None:
    names = {name for row in read_cities(language) for name in (row["word"], *row["aliases"].split("|")) if name}
    assert [name for name in names if not (is_russian if language == "ru" else is_latin)(name)] == []


def test_most_populous_russian_cities_are_reviewed() -> None:
    assert find_unreviewed_names(sorted(read_cities("ru"), key=lambda row: -int(row["population"] or 0))[:3000]) == []


@pytest.mark.parametrize(("language", "count"), [("ru", 10_000), ("en", 4_900)])
def test_top_ranked_names_are_reviewed(language: str, count: int) -> None:
    assert find_unreviewed_names(select_playable_cities(language)[:count]) == []


@pytest.mark.parametrize("language", ["ru", "en"])
def test_letter_pairs_ending_in_rare_initial_have_enough_reviewed_names(language: str) -> None:
    rows = [
        row
        for row in select_playable_cities(language)
        if get_first_and_last_letters(row)[1] in RARE_INITIAL_LETTERS[language]
    ]
    reviewed_counts = Counter(get_first_and_last_letters(row) for row in rows if "s" in row["flags"])
    assert [
        pair
        for pair, count in Counter(map(get_first_and_last_letters, rows)).items()
        if reviewed_counts[pair] < min(count, 9)
    ] == []


def test_every_russian_name_that_ends_on_a_winning_letter_is_reviewed() -> None:
    assert (
        find_unreviewed_names(
            [row for row in select_playable_cities("ru") if get_first_and_last_letters(row)[1] in "ей"]
        )
        == []
    )


def test_every_official_town_of_russia_is_listed_as_a_town() -> None:
    lines = (Path(__file__).parent / "russian-towns.txt").read_text(encoding="utf-8").splitlines()
    official_names = {name for line in lines[1:] for name in line.split(", ")}
    assert len(official_names) > 1080
    town_names = {row["word"] for row in read_cities("ru") if row["country"] == "RU" and "d" not in row["flags"]}
    assert official_names - town_names == set()


@pytest.mark.parametrize(
    ("language", "expected_names"),
    [("ru", "Припять Домбай Амальфи Дельфы Кижи"), ("en", "Pripyat Hallstatt Portofino Nome")],
)
def test_popular_small_places_are_listed(language: str, expected_names: str) -> None:
    assert set(expected_names.split()) <= {row["word"] for row in read_cities(language)}


@pytest.mark.parametrize("language", ["ru", "en"])
def test_no_two_names_differ_only_in_their_separators(language: str) -> None:
    separator_patterns = {(to_key(row["word"]), re.sub(r"\w", "a", row["word"])) for row in read_cities(language)}
    assert [name for name, count in Counter(name for name, _ in separator_patterns).items() if count > 1] == []


@pytest.mark.parametrize(
    ("language", "capital", "non_capital"), [("ru", "Канберра", "Сидней"), ("en", "Canberra", "Sydney")]
)
def test_capitals_are_flagged(language: str, capital: str, non_capital: str) -> None:
    capitals = {row["word"] for row in read_cities(language) if "c" in row["flags"]}
    assert capital in capitals
    assert non_capital not in capitals


def test_known_source_errors_are_corrected() -> None:
    flags = {row["word"]: row["flags"] for row in reversed(read_cities("ru"))}
    assert not flags.keys() & {"Кагошима", "Хуррамобод", "Какамеге", "Суракарте", "Дехрадуне", "Шумная-ле-Гран"}
    assert {flags[name] for name in ("Кагосима", "Хорремабад", "Какамега", "Суракарта", "Дехрадун")} == {"s"}
    assert {flags[name] for name in ("Вандсбек", "Калининский", "Пешт", "Текстильщики")} == {"d"}
    assert "x" in flags["Севастополь"]


@pytest.mark.parametrize(
    ("language", "alias", "name"),
    [
        ("ru", "Питер", "Санкт-Петербург"),
        ("ru", "Алма-Ата", "Алматы"),
        ("ru", "Бомбей", "Мумбаи"),
        ("ru", "Нэшвилл", "Нашвилл"),
        ("ru", "Мапуто", "Мапуту"),
        ("ru", "Дмитриев-Льговский", "Дмитриев"),
        ("en", "Bombay", "Mumbai"),
        ("en", "Kiev", "Kyiv"),
        ("en", "Saint Louis", "St. Louis"),
    ],
)
def test_alternate_names_are_aliases(language: str, alias: str, name: str) -> None:
    assert next(row["word"] for row in read_cities(language) if alias in row["aliases"].split("|")) == name


@pytest.mark.parametrize(
    ("language", "small_city", "large_city"), [("ru", "Венеция", "Дунгуань"), ("en", "Oxford", "Dongguan")]
)
def test_popular_small_city_ranks_above_obscure_large_city(language: str, small_city: str, large_city: str) -> None:
    names = [row["word"] for row in read_cities(language)]
    assert names.index(small_city) < 200 < names.index(large_city)


def test_villages_follow_every_other_place_and_match_their_corrections() -> None:
    rows = read_cities("ru")
    villages = {row["word"]: row["flags"] for row in rows if "v" in row["flags"]}
    assert len(villages) > 20_000
    assert sorted(rows, key=lambda row: "v" in row["flags"]) == rows
    assert [name for name in villages if re.search(r"\b(Уфпс|Пв|Оп|Цосп|Мсц|Пос|Станция|На|И)\b", name)] == []
    for name, review in load_village_reviews().items():
        assert (name not in villages) if review.name else ("o" in villages[name]), name


def test_names_with_obscene_roots_are_flagged() -> None:
    pattern = re.compile(r"\b(хуй|хуе|ху[ия]г|пизд|бля[двс]|еба|ебл|жоп|говн|залуп|мудак|мошонк|жид[ко])")
    assert [
        row["word"] for row in read_cities("ru") if pattern.search(row["word"].lower()) and "o" not in row["flags"]
    ] == []


def test_spellings_clash_with_no_name_and_include_every_replaced_name() -> None:
    rows = read_cities("ru")
    name_keys = {to_key(name) for row in rows for name in (row["word"], *row["aliases"].split("|"))}
    spelling_keys = [to_key(spelling) for row in rows for spelling in row["spellings"].split("|") if spelling]
    assert len(set(spelling_keys) - name_keys) == len(spelling_keys) > 15_000
    former_keys = {to_key(review.former_name) for review in load_reviews("ru").values()}
    assert former_keys - name_keys - set(spelling_keys) == set()


def test_every_english_city_of_100_000_people_is_in_the_russian_list() -> None:
    def collect_large_cities(language: str, excluded_flags: str) -> set[tuple[str, ...]]:
        return {
            (row["country"], row["population"], row["lat"], row["lon"])
            for row in read_cities(language)
            if int(row["population"] or 0) >= 100_000 and not set(row["flags"]) & set(excluded_flags)
        }

    assert collect_large_cities("en", "d") - collect_large_cities("ru", "") == set()


def test_names_that_the_documented_sample_accepts_are_listed() -> None:
    listed_places = {(to_key(row["word"]), row["country"]) for row in read_cities("ru")}
    sample = read_table(REPOSITORY_ROOT / "tools/dictionaries/samples/city-sample.tsv")
    assert {(to_key(row["name"]), row["country"]) for row in sample if not row["correction"]} <= listed_places


def test_gzipped_russian_city_list_is_under_1200_kb() -> None:
    assert len(gzip.compress((LISTS_DIRECTORY / "ru-cities.tsv").read_bytes())) < 1_200_000


def test_town_lists_contain_enough_distinct_names_in_one_script() -> None:
    file_stems = [path.stem.removeprefix("towns-") for path in LISTS_DIRECTORY.glob("towns-??-*.tsv")]
    city_counts = Counter(row["country"] for row in read_cities("ru") if row["former"] != EXCLUDED_MARKER)
    expected_stems = {f"{country.lower()}-ru" for country, city_count in city_counts.items() if city_count >= 300}
    assert (
        {file_stem for file_stem in file_stems if file_stem.endswith("-ru")}
        == expected_stems
        >= {"ru-ru", "ie-ru", "fr-ru"}
    )
    assert len(file_stems) > 90
    for file_stem in file_stems:
        names = read_towns(file_stem)
        assert len(set(map(to_key, names))) == len(names) >= 100, file_stem
        assert all(map(is_russian if file_stem.endswith("-ru") else is_latin, names)), file_stem


@pytest.mark.parametrize(("language", "script"), [("ru", "ru"), ("en", "latin")])
def test_every_city_is_in_town_list_rows_or_taken_property(language: str, script: str) -> None:
    keys_by_country = {}
    for path in LISTS_DIRECTORY.glob(f"towns-??-{script}.tsv"):
        taken_names = "".join(re.findall("^#taken\t(.*)", path.read_text(encoding="utf-8"), re.MULTILINE)).split("|")
        file_stem = path.stem.removeprefix("towns-")
        keys_by_country[file_stem[:2].upper()] = set(map(to_key, (*read_towns(file_stem), *taken_names)))
    rows = [
        row
        for row in read_cities(language)
        if row["country"] in keys_by_country and row.get("former") != EXCLUDED_MARKER
    ]
    assert len(rows) > 30_000
    assert [row["word"] for row in rows if to_key(row["word"]) not in keys_by_country[row["country"]]] == []


@pytest.mark.parametrize(
    ("file_stem", "tag"),
    [("tr-latin", "tr"), ("br-latin", "pt"), ("jp-latin", "ja-Latn"), ("in-latin", "en"), ("tr-ru", "ru")],
)
def test_town_list_declares_its_language(file_stem: str, tag: str) -> None:
    assert f"\n#language\t{tag}\n" in (LISTS_DIRECTORY / f"towns-{file_stem}.tsv").read_text(encoding="utf-8")


def test_town_lists_contain_native_names_and_no_districts() -> None:
    assert "München" in load_native_names().values()
    assert "München" in read_towns("de-latin")
    assert "IJmuiden" in read_towns("nl-latin")
    assert len(read_towns("ru-ru")) > 4500
    assert not {"Munich", "Wandsbek"} & set(read_towns("de-latin"))
    assert not {"Текстильщики", "Марьино", "Калининский"} & set(read_towns("ru-ru"))
