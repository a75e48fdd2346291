"""Derives the English name and the native-language name of a place."""

import re

from .place import Place, parse_country_codes
from .spelling import is_latin, normalise_name, strip_diacritics

#: Countries whose names have diacritics only from romanisation, which GeoNames applies inconsistently.
ROMANISED_COUNTRIES = parse_country_codes(
    "AE AF AM BD BG BH BT BY CN CY DJ DZ EG EH ER ET GE GR HK IL IN IQ IR JO JP KG KH KP KR KW KZ LA LB LK LY MK MM MN"
    " MO MR MV NP OM PK PS QA RU SA SD SY TH TJ TW UA YE"
)
#: Countries where an apostrophe transliterates a soft sign or aspiration, and is omitted in common spelling.
NO_APOSTROPHE_COUNTRIES = parse_country_codes("AF AM BY ET GE IR KG KP KR KZ RU TJ UA")
#: Words for "town" or "district" that GeoNames includes in some names.
ADMINISTRATIVE_WORD_PATTERN = re.compile(
    r"^(Horad|Gorod|Thành Phố|Thành phố|Thị Trấn|Thị xã|Mueang) | (Shahri|Shaharchasi|Chengguanzhen|Zhen|Shi|Province)$"
)
ADMINISTRATIVE_SUFFIX_PATTERNS = {
    "JP": re.compile("-(shi|machi|cho|mura)$"),
    **dict.fromkeys(("KP", "KR"), re.compile("-(si|up)$")),
}
_CEDILLA_TO_COMMA_BELOW = str.maketrans("şŞţŢ", "șȘțȚ")


def get_english_name(place: Place) -> str | None:
    return format_display_name(place, place.name)


def generate_saint_aliases(name: str) -> list[str]:
    """Returns `name` with "Saint" and "St." swapped, or an empty list if it contains neither."""
    alias = re.sub(r"\bSt\.? ", "Saint ", name) if "Saint " not in name else name.replace("Saint ", "St. ")
    return [alias] if alias != name else []


def get_native_name(place: Place, language: str) -> str | None:
    """Returns the GeoNames name of `place`, with the diacritics of its translation into `language`.

    A translation with different base letters is wrong about half the time, so native.tsv lists those names explicitly.
    """
    default_name = format_display_name(place, place.name)
    if not default_name or place.country in ROMANISED_COUNTRIES or language == "en":
        return default_name
    translations = filter(None, (format_display_name(place, name) for name in place.translations.get(language, [])))
    return next(
        (
            name
            for name in translations
            if strip_diacritics(name) == strip_diacritics(default_name) and not name.isascii()
        ),
        default_name,
    )


def format_display_name(place: Place, name: str) -> str | None:
    """Normalises `name` for display. Returns None if it contains digits, non-Latin letters or other symbols."""
    name = normalise_name(name)
    if place.country in ROMANISED_COUNTRIES:
        name = re.sub(r"\B'|'\B", "", strip_diacritics(name))
    if place.country in NO_APOSTROPHE_COUNTRIES:
        name = name.replace("'", "")
    if place.country == "RO":
        name = name.translate(_CEDILLA_TO_COMMA_BELOW)
    name = ADMINISTRATIVE_WORD_PATTERN.sub("", name)
    if place.country in ADMINISTRATIVE_SUFFIX_PATTERNS:
        name = ADMINISTRATIVE_SUFFIX_PATTERNS[place.country].sub("", name)
    return name[0].upper() + name[1:] if is_latin(name) else None
