"""Tests the place name correction rules on cases from the source data."""

import pytest

from dictionaries.places.city import City
from dictionaries.places.city_lists import apply_name_corrections, format_flags, propagate_corrections
from dictionaries.places.corrections import EXCLUDED_MARKER, Review
from dictionaries.places.disputes import load_disputed_areas
from dictionaries.places.districts import find_districts
from dictionaries.places.latin_names import get_english_name, get_native_name
from dictionaries.places.place import Place
from dictionaries.places.popularity import Audience, rank_by_popularity
from dictionaries.places.russian_names import select_russian_names
from dictionaries.places.russian_rules import is_different_name, normalise_russian_name
from dictionaries.places.town_lists import is_invalid_town_name


@pytest.mark.parametrize(
    ("latin_name", "country", "source_name", "expected"),
    [
        ("Surakarta", "ID", "Суракарте", "Суракарта"),
        ("Dehradun", "IN", "Дехрадуне", "Дехрадун"),
        ("Dinslaken", "DE", "Динслакена", "Динслакен"),
        ("Masuda", "JP", "Масуд", "Масуда"),
        ("Sano", "JP", "Сана", "Сано"),
        ("Floriano", "BR", "Флориан", "Флориану"),
        ("Lecce", "IT", "Лечче", "Лечче"),
        ("Calais", "FR", "Кале", "Кале"),
        ("Frankfurt am Main", "DE", "Франкфурт-на-Майне", "Франкфурт-на-Майне"),
        ("West Covina", "US", "Западная Ковина", "Уэст-Ковина"),
        ("General Pinto", "AR", "Генерал Пинто", "Хенераль-Пинто"),
        ("Nizhniy Tagil", "RU", "Нижний Тагил", "Нижний Тагил"),
    ],
)
def test_russian_names_are_normalised(latin_name: str, country: str, source_name: str, expected: str) -> None:
    assert normalise_russian_name(Place(1, latin_name, country), source_name) == expected


@pytest.mark.parametrize(
    ("latin_name", "russian_name", "expected"),
    [
        ("Goleta", "Шхуна", True),
        ("Thérmi", "Седес", True),
        ("Beaugency", "Божанси", False),
        ("Jaworzno", "Явожно", False),
    ],
)
def test_is_different_name_detects_translations_and_obsolete_names(
    latin_name: str, russian_name: str, expected: bool
) -> None:
    assert is_different_name(Place(1, latin_name, ""), russian_name) == expected


def test_russian_tag_takes_precedence_and_other_languages_are_ignored() -> None:
    places = [
        Place(1, "Kagoshima", "JP", alternate_names=["Кагошима", "Кагосима"], translations={"ru": ["Кагосима"]}),
        Place(2, "Vovchansk", "UA", alternate_names=["Вовчанськ"]),
        Place(3, "Tarnow", "PL", alternate_names=["Търнов"]),
    ]
    assert select_russian_names(places, set()) == {1: "Кагосима"}


def test_latin_names_omit_administrative_words_and_preserve_native_diacritics() -> None:
    assert get_english_name(Place(1, "Goyang-si", "KR")) == "Goyang"
    assert get_english_name(Place(1, "Ryazan’", "RU")) == "Ryazan"
    assert get_english_name(Place(1, "Paris 15 Vaugirard", "FR")) is None
    assert (
        get_native_name(Place(1, "Bielsko-Biala", "PL", translations={"pl": ["Bielsko-Biała"]}), "pl")
        == "Bielsko-Biała"
    )
    assert get_native_name(Place(1, "Medan", "ID", translations={"id": ["Kota Medan"]}), "id") == "Medan"


def test_invalid_town_names_are_detected() -> None:
    assert is_invalid_town_name("Haldensleben I", "de")
    assert is_invalid_town_name("Cebu City", "tl")
    assert not is_invalid_town_name("Kansas City", "en")
    assert not is_invalid_town_name("Villeneuve-d'Ascq", "fr")


def test_districts_are_detected_by_code_name_and_distance_unless_labelled() -> None:
    def create_place(geonameid: int, name: str, feature_code: str, distance_km: float) -> Place:
        return Place(geonameid, name, "XX", "1", 20_000, lat=distance_km / 111.2, feature_code=feature_code)

    places = [
        Place(1, "Capital", "XX", "1", 1_000_000, feature_code="PPLC"),
        create_place(2, "Section", "PPLX", 50),
        create_place(3, "Third Ward", "PPL", 50),
        create_place(4, "Inner", "PPL", 3),
        create_place(5, "Outer", "PPL", 30),
        create_place(6, "Enclave", "PPL", 3),
        create_place(7, "Exclave", "PPL", 30),
    ]
    assert find_districts(places, {6: "town", 7: "district"}) == {2, 3, 4, 7}


def test_disputed_area_is_limited_to_its_bounding_box() -> None:
    def is_disputed(place: Place) -> bool:
        return any(area.contains(place) for area in load_disputed_areas())

    assert is_disputed(Place(1, "Yuzhno-Kurilsk", "RU", "64", lat=44.0, lon=145.9))
    assert not is_disputed(Place(2, "Yuzhno-Sakhalinsk", "RU", "64", lat=47.0, lon=142.7))


def test_corrections_propagate_to_duplicate_names_but_exclusions_do_not() -> None:
    places = [Place(1, "Troy", "US"), Place(2, "Troy", "US"), Place(3, "Troy", "TR")]
    names = dict.fromkeys((1, 2, 3), "Троя")
    assert propagate_corrections(places, names, {1: Review("Трой")}) == {1: "Трой", 2: "Трой", 3: "Троя"}
    exclusion_reviews = {1: Review(EXCLUDED_MARKER)}
    assert apply_name_corrections(propagate_corrections(places, names, exclusion_reviews), exclusion_reviews) == {
        2: "Троя",
        3: "Троя",
    }


def test_safe_flag_requires_reviewed_inoffensive_non_district() -> None:
    def get_flags(review: Review, is_district: bool = False) -> str:
        return format_flags(City(Place(1, "Town", "XX"), "Town", review, is_district), is_disputed=False)

    assert get_flags(Review("Town")) == "s"
    assert get_flags(Review()) == ""
    assert get_flags(Review("Town"), is_district=True) == "d"
    assert get_flags(Review("Town", is_offensive=True)) == "o"


def test_popularity_grade_and_country_bonus_outweigh_population() -> None:
    places = [Place(1, "Huge", "AA", population=3_000_000), Place(2, "Home", "BB", population=100_000)]
    places.append(Place(3, "Famous", "AA", population=50_000))
    names = {place.geonameid: place.name for place in places}
    ranked_places = rank_by_popularity(
        places, names, Audience("en", {"BB": 2.0}, lambda _: 0.0), {3: Review(popularity_grade="1")}, set()
    )
    assert [place.name for place in ranked_places] == ["Famous", "Home", "Huge"]
