"""Tests the extraction of villages from post offices, and the selection of other spellings."""

import pytest

from dictionaries.places.city import City
from dictionaries.places.corrections import EXCLUDED_MARKER, Review
from dictionaries.places.other_spellings import select_other_spellings
from dictionaries.places.place import Place
from dictionaries.places.villages import select_villages, to_village_name


@pytest.mark.parametrize(
    ("office_name", "expected"),
    [
        ("Старая Казинка", "Старая Казинка"),
        ("Пробуждение-Совхоз", "Пробуждение"),
        ("Станция Оленья", "Оленья"),
        ("Кривое Село", "Кривое Село"),
        ("Комсомольск-На-Печоре", "Комсомольск-на-Печоре"),
        ("Серп И Молот", "Серп и Молот"),
        ("Гаровка-Первая", "Гаровка Первая"),
        ("Новосибирск 30", None),
        ("Уфпс Омской Области", None),
        ("Алдан-Оп", None),
        ("Самара Мсц Уч. Тары", None),
        ("Зарайский Совхоз", None),
        ("Нижний Новгород-Сортировочный", None),
        ("Minsk", None),
    ],
)
def test_office_name_is_converted_to_village_name(office_name: str, expected: str | None) -> None:
    assert to_village_name(office_name, {"нижнийновгород"}) == expected


def test_village_is_added_once_to_each_country_that_lacks_its_name() -> None:
    names = ["Орел", "Орел-Вокзальный", "Юг", "Юг", "Депо", "Мосор"]
    offices = [Place(0, name, "RU", lat=lat) for lat, name in enumerate(names)] + [Place(0, "Орел", "BY")]
    reviews = {"Депо": Review(EXCLUDED_MARKER), "Мосор": Review("Мосар")}
    villages = select_villages(offices, [Place(1, "Oryol", "RU", population=300_000)], {1: "Орёл"}, reviews)
    assert [(village.name, village.country, village.lat) for village in villages] == [
        ("Мосар", "RU", 5),
        ("Юг", "RU", 2),
        ("Орел", "BY", 0),
    ]


def build_city(name: str, country: str, alternate_names: str = "", former_name: str = "") -> City:
    place = Place(1, "", country, alternate_names=alternate_names.split(","))
    return City(place, name, Review(name, former_name=former_name))


def test_other_spellings_clash_with_no_name() -> None:
    cities = [
        build_city("Москва", "RU", "Масква,Мускав,Moscow"),
        build_city("Иерусалим", "IL", "Йерушалаим,Иерусалиму,Иерусалим ош,Салим"),
        build_city("Меру", "KE", "Меры,Мерру,Мускав"),
        build_city("Миоры", "BY", former_name="Мёры"),
        build_city("Салим", "PS", "Салем", former_name="Москва"),
    ]
    assert select_other_spellings(cities) == {"москва": ["Мускав"], "миоры": ["Мёры"], "салим": ["Салем"]}
