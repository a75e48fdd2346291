"""Ranks places by their popularity among the speakers of a language."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from .corrections import Review
from .place import Place
from .spelling import to_key

#: Score bonus for each model-labelled grade in the `fame` column.
GRADE_BONUSES = {"1": 12.0, "2": 8.0, "3": 5.0, "4": 2.5, "": 0.0, "obscure": -2.0}
DISTRICT_PENALTY = 3.0
DUPLICATE_NAME_PENALTY = 1.0


@dataclass(frozen=True)
class Audience:
    language: str
    #: Score bonus by country code.
    country_bonuses: Mapping[str, float]
    #: Returns the Zipf frequency of a name's use as a place name.
    get_name_frequency: Callable[[str], float]


def compute_base_score(place: Place, audience: Audience) -> float:
    """Returns the component of the popularity score that is independent of the name."""
    return (
        math.log10(max(place.population, 300))
        + 0.7 * math.log10(1 + len(place.alternate_names))
        + 0.7 * math.log10(1 + len(place.translations))
        + {"PPLC": 1.0, "PPLA": 0.2}.get(place.feature_code, 0.0)
        + audience.country_bonuses.get(place.country, 0.0)
    )


def rank_by_popularity(
    places: Sequence[Place],
    names: Mapping[int, str],
    audience: Audience,
    reviews: Mapping[int, Review],
    district_ids: set[int],
) -> list[Place]:
    """Returns the `places` that have an entry in `names`, sorted by descending popularity score."""
    scores = {
        place.geonameid: compute_base_score(place, audience)
        + GRADE_BONUSES[reviews.get(place.geonameid, Review()).popularity_grade]
        - DISTRICT_PENALTY * (place.geonameid in district_ids)
        for place in places
        if place.geonameid in names
    }

    def get_sort_key(place: Place) -> tuple[float, int]:
        return -round(scores[place.geonameid], 6), place.geonameid

    ranked_places = sorted((place for place in places if place.geonameid in scores), key=get_sort_key)
    seen_keys = set()
    for place in ranked_places:
        name = names[place.geonameid]
        if to_key(name) in seen_keys:
            scores[place.geonameid] -= DUPLICATE_NAME_PENALTY
        else:
            is_graded = GRADE_BONUSES[reviews.get(place.geonameid, Review()).popularity_grade] > 0
            scores[place.geonameid] += 0.6 * _adjust_name_frequency(audience.get_name_frequency(name), place, is_graded)
            seen_keys.add(to_key(name))
    return sorted(ranked_places, key=get_sort_key)


def _adjust_name_frequency(frequency: float, place: Place, is_graded: bool) -> float:
    """Adjusts the Zipf `frequency` of a name using the value expected from the population of `place`."""
    expected_frequency = math.log10(max(place.population, 300)) - 2
    if is_graded:
        return max(frequency, expected_frequency)
    # A frequency far above the expected value usually comes from a homonym: a personal name or a common noun.
    return frequency if frequency <= expected_frequency + 0.7 else expected_frequency / 2
