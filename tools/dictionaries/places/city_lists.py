"""Writes ru-cities.tsv and en-cities.tsv."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..list_format import write_list
from ..paths import LISTS_DIRECTORY
from .city import City
from .corrections import EXCLUDED_MARKER, Review
from .disputes import load_disputed_areas
from .place import Place
from .spelling import to_key

COLUMNS = ["word", "country", "population", "lat", "lon", "aliases", "flags", "former", "spellings"]
#: The edition that has the villages and the corrections with a `former` name. See docs/formats.md.
LATEST_EDITION = 2


def apply_name_corrections(names: Mapping[int, str], reviews: Mapping[int, Review]) -> dict[int, str]:
    merged_names = {**names, **{geonameid: review.name for geonameid, review in reviews.items() if review.name}}
    return {geonameid: name for geonameid, name in merged_names.items() if name != EXCLUDED_MARKER}


def propagate_corrections(
    places: Sequence[Place], names: Mapping[int, str], reviews: Mapping[int, Review]
) -> dict[int, str]:
    """Applies each correction in `reviews` to all places with the same country, source name and entry in `names`."""

    def get_correction_key(place: Place) -> tuple[str, str, str]:
        return place.country, place.name, names[place.geonameid]

    named_places = [place for place in places if place.geonameid in names]
    corrections = {
        get_correction_key(place): name
        for place in named_places
        if (name := reviews.get(place.geonameid, Review()).name)
    }
    corrections = {correction_key: name for correction_key, name in corrections.items() if name != EXCLUDED_MARKER}
    return {
        place.geonameid: corrections.get(get_correction_key(place), names[place.geonameid]) for place in named_places
    }


def unify_separators(names: Sequence[str]) -> list[str]:
    """Replaces each of `names` with the first name that has the same key, if their separators differ.

    Фер-Шампенуаз and Фершампенуаз are the same move in a game, so they must merge into one entry, like identical names.
    """

    def find_separators(name: str) -> list[tuple[int, str]]:
        return [(index, character) for index, character in enumerate(name) if not character.isalpha()]

    name_by_key: dict[str, str] = {}
    for name in names:
        name_by_key.setdefault(to_key(name), name)
    return [
        name if find_separators(name) == find_separators(name_by_key[to_key(name)]) else name_by_key[to_key(name)]
        for name in names
    ]


def write_cities(language: str, cities: Sequence[City], other_spellings: Mapping[str, Sequence[str]]) -> None:
    """Writes `cities` in order. The first row of each key of `other_spellings` gets its spellings."""
    disputed_areas = load_disputed_areas()
    unwritten_spellings = dict(other_spellings)
    names = unify_separators([city.name for city in cities])
    rows = [
        [
            city.name,
            city.place.country,
            str(city.place.population or ""),
            _format_degrees(city.place.lat),
            _format_degrees(city.place.lon),
            "|".join(city.aliases),
            format_flags(city, is_disputed=any(area.contains(city.place) for area in disputed_areas)),
            EXCLUDED_MARKER if city.is_village else city.review.former_name,
            "|".join(unwritten_spellings.pop(to_key(city.name), [])),
        ]
        for city in (replace(city, name=name) for city, name in zip(cities, names, strict=True))
    ]
    column_count = 1 + max(index for row in rows for index, cell in enumerate(row) if cell)
    write_list(
        LISTS_DIRECTORY / f"{language}-cities.tsv",
        "cities",
        language,
        COLUMNS[:column_count],
        (row[:column_count] for row in rows),
        {"edition": str(LATEST_EDITION) if "former" in COLUMNS[:column_count] else ""},
    )


def format_flags(city: City, *, is_disputed: bool) -> str:
    is_safe = bool(city.review.name) and not (city.review.is_offensive or city.is_district or city.is_village)
    flags = {
        "o": city.review.is_offensive,
        "d": city.is_district,
        "v": city.is_village,
        "x": is_disputed,
        "s": is_safe,
        "c": city.place.feature_code == "PPLC",
    }
    return "".join(letter for letter, is_set in flags.items() if is_set)


def _format_degrees(value: float) -> str:
    return f"{value:z.1f}".removesuffix(".0")
