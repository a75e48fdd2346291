"""Classifies places as city districts or independent towns."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from .place import Place

#: Regions that consist of a single city, keyed by country code and GeoNames admin1 code.
CITY_REGIONS = {
    "AR.07": "Buenos Aires",
    "AT.09": "Vienna",
    "AU.01": "Canberra",
    "CZ.52": "Prague",
    "DE.04": "Hamburg",
    "DE.16": "Berlin",
    "HR.21": "Zagreb",
    "HU.05": "Budapest",
    "IN.07": "Delhi",
    "KR.11": "Seoul",
    "MX.09": "Mexico City",
    "MY.14": "Kuala Lumpur",
    "RO.10": "Bucharest",
    "RU.48": "Moscow",
    "RU.66": "Saint Petersburg",
    "SG.": "Singapore",
    "SG.00": "Singapore",
    "TH.40": "Bangkok",
    "UA.12": "Kyiv",
    "US.DC": "Washington",
}
DISTRICT_NAME_PATTERN = re.compile(
    r"\b(district|distrito|rayon|raion|mikrorayon|ward|sector|secteur|arrondissement|kreis|quartier|quarter|barrio"
    r"|bairro|colonia|fraccionamiento|estates?|downtown|cbd|centre ville|city cent(er|re)|centrum|zentrum|altstadt"
    r"|innenstadt|mitte|stare miasto|cantonment|township|subdivision|khwaeng|phường|quận|osiedle|parish)\b"
    r"|-(dong|gu|ku)$",
    re.IGNORECASE,
)
MIN_PARENT_POPULATION = 100_000
MIN_PARENT_POPULATION_RATIO = 4
#: A city's radius in km is factor * sqrt(population), with the factor keyed by the candidate district's feature code.
#: Places without a code are recent GeoNames additions, mostly districts when near a city, so their factor is larger.
RADIUS_FACTORS = {"PPL": 0.004, "PPLL": 0.004, "": 0.013}
#: Radius by geonameid, for cities whose districts GeoNames lists as towns far beyond the computed radius.
RADIUS_OVERRIDES_KM = {2643743: 21, 2964574: 11}  # London, Dublin


def find_districts(places: Sequence[Place], kinds: Mapping[int, str]) -> set[int]:
    """Returns the geonameids of districts. A label in `kinds` overrides the feature code, name and distance rules."""
    cities_by_region = defaultdict(list)
    for place in places:
        if (
            place.population >= MIN_PARENT_POPULATION
            and place.feature_code != "PPLX"
            and kinds.get(place.geonameid) != "district"
        ):
            cities_by_region[place.country, place.region].append(place)
    return {
        place.geonameid
        for place in places
        if kinds.get(place.geonameid) == "district"
        or (
            place.geonameid not in kinds and _is_probable_district(place, cities_by_region[place.country, place.region])
        )
    }


def _is_probable_district(place: Place, cities: Sequence[Place]) -> bool:
    if place.feature_code in ("PPLC", "PPLA"):
        return False
    if place.feature_code == "PPLX" or f"{place.country}.{place.region}" in CITY_REGIONS:
        return True
    if DISTRICT_NAME_PATTERN.search(place.name):
        return True
    if place.country == "UA" and not place.feature_code and place.name.endswith("yi"):
        # The name is an adjective with the noun "raion" (district) omitted.
        return True
    return place.feature_code in RADIUS_FACTORS and any(
        city.population >= MIN_PARENT_POPULATION_RATIO * place.population
        and place.compute_distance_km(city)
        < RADIUS_OVERRIDES_KM.get(city.geonameid, RADIUS_FACTORS[place.feature_code] * math.sqrt(city.population))
        for city in cities
    )
