"""Selects the spellings that the Russian city list accepts but never shows."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from .city import City
from .corrections import EXCLUDED_MARKER
from .spelling import compute_similarity, is_russian, normalise_name, to_key

#: A town of Russia has one spelling, so a name this similar to it (Масква) is a misspelling, which gets a suggestion.
MIN_MISSPELLING_SIMILARITY = 0.75
#: The sources have names from sentences (Киеву), and names followed by a word for "town" (Минск ош).
CASE_ENDINGS = ("а", "е", "и", "ом", "у", "ы")
#: The letters that decide games. A Bulgarian or Ukrainian spelling (Йерусалим) must not add a move on one.
RARE_INITIALS = "ЕЙЫ"


def to_variant_key(name: str) -> str:
    """Returns the key that the engine's spelling variants of `name` share. See core/src/words/variants.rs."""
    key = to_key(re.sub(r"\bля", "ла", name.lower())).replace("э", "е").replace("й", "и")
    return re.sub(r"(.)\1+", r"\1", key)


def select_other_spellings(cities: Sequence[City]) -> dict[str, list[str]]:
    """Maps the key of each name to its other spellings. `cities` must be sorted best-known first.

    A spelling is omitted if it is a name or an alias, and one from GeoNames also if it is a variant of one. Of several
    cities with one spelling, the one that had it as its name gets it, or else the best-known.
    """
    real_names = [name for city in cities for name in (city.name, *city.aliases)]
    used_keys = set(map(to_key, real_names))
    variant_keys = set(map(to_variant_key, real_names))
    former_names = [(city, city.review.former_name) for city in cities]
    source_spellings = [
        (city, name)
        for city in cities
        for name in _get_source_spellings(city)
        if to_variant_key(name) not in variant_keys
    ]
    spellings_by_key = defaultdict(list)
    for city, spelling in (*former_names, *source_spellings):
        if spelling not in ("", EXCLUDED_MARKER) and to_key(spelling) not in used_keys:
            used_keys.add(to_key(spelling))
            spellings_by_key[to_key(city.name)].append(spelling)
    return dict(spellings_by_key)


def _get_source_spellings(city: City) -> Iterator[str]:
    names = (*city.place.translations.get("ru", []), *city.place.alternate_names)
    for name in filter(is_russian, (normalise_name(name) for name in names if "Ё" <= name[:1] <= "Я")):
        is_misspelling = (
            city.place.country == "RU" and compute_similarity(city.name, name) >= MIN_MISSPELLING_SIMILARITY
        )
        is_phrase = name.split()[-1].islower() or name.removeprefix(city.name) in CASE_ENDINGS
        gains_rare_initial = name[0] != city.name[0] and name[0] in RARE_INITIALS
        if not (is_misspelling or is_phrase or gains_rare_initial):
            yield name
