"""Ranking parameters for each city list's language: score bonuses by country, and place name frequencies."""

from ..sources import SCOWL, fetch_source
from .popularity import Audience

#: Cap on the Zipf frequency of a name whose corpus count is unreliable: a multi-word name, or a common word's homonym.
MAX_AMBIGUOUS_NAME_ZIPF = 1.5


def _expand_country_bonuses(countries_by_bonus: dict[float, str]) -> dict[str, float]:
    return {country: bonus for bonus, countries in countries_by_bonus.items() for country in countries.split()}


WESTERN_EUROPE = "AT BE CH DE DK ES FI FR GR IS IT NL NO PT SE"


def build_russian_audience() -> Audience:
    from pymorphy3 import MorphAnalyzer
    from wordfreq import zipf_frequency

    analyzer = MorphAnalyzer()

    def get_name_frequency(name: str) -> float:
        frequency: float = zipf_frequency(name, "ru")
        is_homonym = analyzer.word_is_known(name.lower()) and "Geox" not in analyzer.parse(name)[0].tag
        return min(frequency, MAX_AMBIGUOUS_NAME_ZIPF) if is_homonym or not name.isalpha() else frequency

    countries_by_bonus = {
        2.0: "RU",
        1.3: "BY UA",
        0.8: "AM AZ EE GE KG KZ LT LV MD TJ TM UZ",
        0.3: f"{WESTERN_EUROPE} BG CY CZ GB IL ME PL",
        -0.4: "BD BR CN ID IN JP MX NG PH PK",
    }
    return Audience("ru", _expand_country_bonuses(countries_by_bonus), get_name_frequency)


def build_english_audience() -> Audience:
    from wordfreq import zipf_frequency

    word_list_paths = fetch_source(SCOWL).glob("usr/share/dict/scowl/english-words.[1-5][05]")
    common_words = {word for path in word_list_paths for word in path.read_text(encoding="utf-8").split()}

    def get_name_frequency(name: str) -> float:
        frequency: float = zipf_frequency(name, "en")
        return (
            min(frequency, MAX_AMBIGUOUS_NAME_ZIPF) if name.lower() in common_words or not name.isalpha() else frequency
        )

    countries_by_bonus = {
        1.0: "GB IE",
        0.8: "AU CA NZ US",
        0.3: WESTERN_EUROPE,
        -0.4: "BD BR ID IN JP NG PH RU UA",
        -0.7: "CN",
    }
    return Audience("en", _expand_country_bonuses(countries_by_bonus), get_name_frequency)
