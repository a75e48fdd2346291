"""Builds the city lists and the town lists."""

from collections.abc import Mapping, Sequence

from .audiences import build_english_audience, build_russian_audience
from .city import City
from .city_lists import apply_name_corrections, propagate_corrections, write_cities
from .corrections import (
    EXCLUDED_MARKER,
    Review,
    load_added_places,
    load_kinds,
    load_native_names,
    load_reviews,
    load_village_reviews,
)
from .districts import find_districts
from .gazetteer import load_languages, load_places
from .latin_names import get_english_name, get_native_name
from .other_spellings import select_other_spellings
from .place import Place
from .popularity import Audience, rank_by_popularity
from .russian_names import load_russian_words, select_russian_names
from .town_lists import write_latin_towns, write_russian_towns
from .villages import load_post_offices, select_villages

MIN_ENGLISH_CITY_POPULATION = 5000


def build_place_lists() -> None:
    places = load_places()
    write_lists(places, select_russian_names(places, load_russian_words()), load_languages(), load_post_offices())


def write_lists(
    all_places: Sequence[Place],
    source_russian_names: Mapping[int, str],
    languages: Mapping[str, str],
    post_offices: Sequence[Place],
) -> None:
    kinds = load_kinds()
    places = [place for place in all_places if kinds.get(place.geonameid) != "none"]
    added_places = load_added_places()
    district_ids = find_districts(places, kinds)
    reviews = {language: load_reviews(language) for language in ("ru", "en")}

    large_places = (
        place for place in places if place.population >= MIN_ENGLISH_CITY_POPULATION or place.feature_code == "PPLC"
    )
    english_names = apply_name_corrections(
        {place.geonameid: name for place in large_places if (name := get_english_name(place))}, reviews["en"]
    )
    russian_names = apply_name_corrections(
        propagate_corrections(places, source_russian_names, reviews["ru"]), reviews["ru"]
    )

    def rank_cities(audience: Audience, names: Mapping[int, str]) -> list[City]:
        audience_reviews = reviews[audience.language]
        return [
            City(
                place,
                names[place.geonameid],
                audience_reviews.get(place.geonameid, Review()),
                is_district=place.geonameid in district_ids,
            )
            for place in rank_by_popularity([*places, *added_places], names, audience, audience_reviews, district_ids)
        ]

    village_reviews = load_village_reviews()
    russian_cities = rank_cities(build_russian_audience(), russian_names) + [
        City(village, village.name, village_reviews.get(village.name, Review()), is_village=True)
        for village in select_villages(post_offices, [*places, *added_places], russian_names, village_reviews)
    ]
    write_cities("ru", russian_cities, select_other_spellings(russian_cities))
    write_cities("en", rank_cities(build_english_audience(), english_names), {})

    def select_towns(language: str) -> list[Place]:
        excluded_ids = district_ids | {
            geonameid for geonameid, review in reviews[language].items() if review.is_offensive
        }
        return [place for place in places if place.geonameid not in excluded_ids]

    native_names = {place.geonameid: get_native_name(place, languages.get(place.country, "")) for place in places}
    native_names |= load_native_names()
    valid_native_names = {
        geonameid: name for geonameid, name in native_names.items() if name and name != EXCLUDED_MARKER
    }
    write_latin_towns([*all_places, *added_places], select_towns("en"), valid_native_names, english_names, languages)
    # The town lists have the places of the first edition.
    town_names = {
        geonameid: name
        for geonameid, name in russian_names.items()
        if reviews["ru"].get(geonameid, Review()).former_name != EXCLUDED_MARKER
    }
    write_russian_towns([*all_places, *added_places], select_towns("ru"), town_names, reviews["ru"])
