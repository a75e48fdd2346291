"""Writes towns-<country>-<script>.tsv, the training data of the name generator."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..list_format import write_list
from ..paths import LISTS_DIRECTORY
from .corrections import Review
from .latin_names import ROMANISED_COUNTRIES, get_english_name
from .place import Place
from .spelling import is_latin, is_russian, normalise_name, to_key

MAX_LATIN_LIST_SIZE = 1000
#: Minimum number of GeoNames places in a country for a Latin-script list.
MIN_PLACE_COUNT = 200
#: Minimum number of places with a Russian name in a country for a Russian list.
MIN_RUSSIAN_NAME_COUNT = 300

MAX_WORD_COUNT = 4
#: Matches initials, Roman numerals, abbreviations, and English or administrative words that are not part of a name.
INVALID_TOKEN_PATTERN = re.compile(
    r"(?!IJ[a-z])[A-Z]{2}|\b[A-Z]\b(?!')|\.|\b(?i:municipality|commune|county|province|prefecture|department|airport|university"
    r"|campus|industrial|colony|camp|barracks|settlement|project|scheme|zone|block|phase|number|refugee|housing)\b"
)
ENGLISH_WORD_PATTERN = re.compile(
    r"\b(?i:city|town|village|north|south|east|west|new|old|upper|lower|island|of|and|the)\b"
)


def write_latin_towns(
    places: Sequence[Place],
    towns: Sequence[Place],
    names: Mapping[int, str],
    english_names: Mapping[int, str],
    languages: Mapping[str, str],
) -> None:
    places_by_country, towns_by_country = _group_by_country(places), _group_by_country(towns)
    for stale_path in LISTS_DIRECTORY.glob("towns-??-latin.tsv"):
        stale_path.unlink()
    for country in (country for country, group in places_by_country.items() if len(group) >= MIN_PLACE_COUNT):
        town_names = (names[town.geonameid] for town in towns_by_country[country] if town.geonameid in names)
        valid_names = (name for name in town_names if not is_invalid_town_name(name, languages[country]))
        existing_names = (
            name for place in places_by_country[country] for name in _get_latin_spellings(place, names, english_names)
        )
        tag = build_latin_language_tag(country, languages[country])
        _write_town_list(f"{country}-latin", tag, deduplicate_names(valid_names)[:MAX_LATIN_LIST_SIZE], existing_names)


def build_latin_language_tag(country: str, language: str) -> str:
    """Returns the BCP 47 tag of the Latin-script names of `country`, whose primary language is `language`."""
    is_romanised = language in ("ar", "sr") or (country in ROMANISED_COUNTRIES and language != "en")
    return f"{language}-Latn" if is_romanised else language


def write_russian_towns(
    places: Sequence[Place], towns: Sequence[Place], names: Mapping[int, str], reviews: Mapping[int, Review]
) -> None:
    towns_by_country = _group_by_country(towns)
    for stale_path in LISTS_DIRECTORY.glob("towns-??-ru.tsv"):
        stale_path.unlink()
    for country, country_places in _group_by_country(places).items():
        if sum(place.geonameid in names for place in country_places) >= MIN_RUSSIAN_NAME_COUNT:
            town_names = (names[town.geonameid] for town in towns_by_country[country] if town.geonameid in names)
            existing_names = (
                name for place in country_places for name in _get_russian_spellings(place, names, reviews)
            )
            _write_town_list(f"{country}-ru", "ru", deduplicate_names(town_names), existing_names)


def _get_latin_spellings(place: Place, names: Mapping[int, str], english_names: Mapping[int, str]) -> Iterator[str]:
    spellings = (
        names.get(place.geonameid),
        english_names.get(place.geonameid),
        get_english_name(place),
        normalise_name(place.name),
    )
    return (name for name in spellings if name and is_latin(name))


def _get_russian_spellings(place: Place, names: Mapping[int, str], reviews: Mapping[int, Review]) -> Iterator[str]:
    """Returns the name, aliases and GeoNames names (including former ones) of `place` in the Russian alphabet."""
    aliases = reviews.get(place.geonameid, Review()).aliases
    spellings = (names.get(place.geonameid, ""), *aliases, *place.translations.get("ru", []), *place.alternate_names)
    return filter(is_russian, (normalise_name(name) for name in spellings if re.match("[А-ЯЁ]", name)))


def is_invalid_town_name(name: str, language: str) -> bool:
    """Whether `name` is atypical of town names, and must be excluded from the training data."""
    if language != "en" and ENGLISH_WORD_PATTERN.search(name):
        return True
    return INVALID_TOKEN_PATTERN.search(name) is not None or len(name.split()) > MAX_WORD_COUNT


def deduplicate_names(names: Iterable[str]) -> list[str]:
    name_by_key: dict[str, str] = {}
    for name in names:
        name_by_key.setdefault(to_key(name), name)
    return list(name_by_key.values())


def _group_by_country(places: Sequence[Place]) -> defaultdict[str, list[Place]]:
    places_by_country = defaultdict(list)
    for place in places:
        places_by_country[place.country].append(place)
    return places_by_country


def _write_town_list(file_stem: str, language: str, names: list[str], existing_names: Iterable[str]) -> None:
    """Writes `names` as rows, and the other `existing_names` as the `taken` property, which the generator excludes."""
    taken_names = "|".join(sorted(deduplicate_names([*names, *existing_names])[len(names) :]))
    rows = ([name] for name in names)
    write_list(
        LISTS_DIRECTORY / f"towns-{file_stem.lower()}.tsv", "towns", language, ["word"], rows, {"taken": taken_names}
    )
