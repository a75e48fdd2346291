"""Selects the Russian name of each place from the source data."""

from collections.abc import Iterable, Sequence, Set

from .place import Place
from .russian_rules import (
    ENGLISH_SPEAKING_COUNTRIES,
    is_different_name,
    is_non_russian_spelling,
    is_possibly_ukrainian,
    normalise_russian_name,
)
from .spelling import is_russian, normalise_name, split_word_keys
from .spelling_ranker import SpellingRanker, TrainingExample


def load_russian_words() -> set[str]:
    """Loads wordfreq's Russian vocabulary, with ё normalised to е."""
    from wordfreq import iter_wordlist

    return {word.replace("ё", "е") for word in iter_wordlist("ru")}


def select_russian_names(places: Sequence[Place], russian_words: Set[str]) -> dict[int, str]:
    """Maps each geonameid to a name tagged `ru`, or else to the place's most probable Cyrillic name."""
    ranker = SpellingRanker(build_training_examples(places), russian_words)
    attested_words = russian_words | {
        word for place in places for name in _get_tagged_spellings(place) for word in split_word_keys(name)
    }
    names = {}
    for place in places:
        if spellings := _filter_transcriptions(place, _get_tagged_spellings(place)) or _filter_transcriptions(
            place, _get_untagged_spellings(place, attested_words)
        ):
            names[place.geonameid] = normalise_russian_name(place, ranker.select_spelling(place, spellings))
    return names


def build_training_examples(places: Sequence[Place]) -> list[TrainingExample]:
    """Returns an example for each place that has several spellings, exactly one of which is tagged `ru`."""
    return [
        TrainingExample(place, spellings, tagged_spellings[0])
        for place in places
        if len(tagged_spellings := _get_tagged_spellings(place)) == 1
        and len(spellings := _filter_russian_spellings(place, place.alternate_names)) > 1
        and tagged_spellings[0] in spellings
    ]


def _filter_transcriptions(place: Place, spellings: Iterable[str]) -> list[str]:
    return [name for name in spellings if not is_different_name(place, name)]


def _get_tagged_spellings(place: Place) -> list[str]:
    return _filter_russian_spellings(place, place.translations.get("ru", []))


def _get_untagged_spellings(place: Place, attested_words: Set[str]) -> list[str]:
    """Returns the Cyrillic alternate names of `place`, excluding those that are probably not Russian."""
    spellings = _filter_russian_spellings(place, place.alternate_names)
    if place.country == "UA":
        return [name for name in spellings if not is_possibly_ukrainian(place, name)]
    if place.country in ENGLISH_SPEAKING_COUNTRIES:
        # A small town's only Cyrillic name is often Ukrainian or Serbian, with no distinguishing letter.
        return [
            name for name in spellings if attested_words >= set(split_word_keys(normalise_russian_name(place, name)))
        ]
    return spellings


def _filter_russian_spellings(place: Place, names: Iterable[str]) -> list[str]:
    cyrillic_names = {normalise_name(name) for name in names if "Ё" <= name[:1] <= "Я"}
    return sorted(name for name in cyrillic_names if is_russian(name) and not is_non_russian_spelling(place, name))
