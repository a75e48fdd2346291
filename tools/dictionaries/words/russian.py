"""Russian nouns: OpenCorpora's lemmas, each with the frequency of all its forms in wordfreq."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .entries import Entry, to_key, to_zipf

PROPER_NOUN_TAGS = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr"}
NONSTANDARD_TAGS = {"Erro", "Dist", "Slng", "Infr", "Arch", "V-ie"}
ITERATION_COUNT = 30
# Cap on a lexeme's form count: a verb has over 100 forms, but only about 24 are in common use.
MAX_FORM_COUNT = 24
# Cap on the ratio of the frequency of all forms to that of the lemma. Any excess comes from another word's forms.
MAX_LEMMA_FREQUENCY_RATIO = 20


class Lexeme(NamedTuple):
    lemma: str
    paradigm_id: int
    form_count: int


def load_entries() -> list[Entry]:
    from pymorphy3 import MorphAnalyzer
    from wordfreq import get_frequency_dict

    analyzer = MorphAnalyzer()
    dictionary = analyzer.dictionary
    frequencies: dict[str, float] = get_frequency_dict("ru", "large")

    def build_lexeme(form: str, paradigm_id: int, form_index: int) -> Lexeme:
        form_count = len(dictionary.paradigms[paradigm_id]) // 3  # A prefix, a tag and a suffix for each form.
        return Lexeme(
            dictionary.build_normal_form(paradigm_id, form_index, form), paradigm_id, min(form_count, MAX_FORM_COUNT)
        )

    def find_lexemes(spelling: str) -> list[Lexeme]:
        matches = dictionary.words.similar_items(spelling, analyzer.char_substitutes)  # е also matches ё.
        return sorted({build_lexeme(form, *analysis) for form, analyses in matches for analysis in analyses})

    lexeme_frequencies = estimate_lexeme_frequencies(
        [(frequency, find_lexemes(spelling)) for spelling, frequency in frequencies.items()]
    )
    tags = [dictionary.build_tag_info(paradigm_id, 0).grammemes for paradigm_id in range(len(dictionary.paradigms))]
    is_common_noun = ["NOUN" in tag and not tag & (PROPER_NOUN_TAGS | NONSTANDARD_TAGS) for tag in tags]

    totals: dict[str, float] = defaultdict(float)
    for form, (paradigm_id, form_index) in dictionary.words.iteritems():
        if form_index == 0 and is_common_noun[paradigm_id] and re.fullmatch("[а-яё]{3,}", form):
            totals[form] += lexeme_frequencies.get(build_lexeme(form, paradigm_id, form_index), 0)

    def get_lemma_frequency(lemma: str) -> float:
        return sum(frequencies.get(spelling, 0) for spelling in {lemma, to_key(lemma)})

    return [
        Entry(word, to_zipf(min(total_frequency, MAX_LEMMA_FREQUENCY_RATIO * get_lemma_frequency(word))))
        for word, total_frequency in totals.items()
    ]


def estimate_lexeme_frequencies(spellings: Sequence[tuple[float, Sequence[Lexeme]]]) -> Mapping[Lexeme, float]:
    """Estimates each lexeme's frequency from `spellings`, which are pairs of frequency and candidate lexemes.

    Uses expectation-maximisation: the frequency of an ambiguous spelling (стали) is split among its lexemes (стать,
    сталь) in proportion to their mean frequency per form in the previous iteration.
    """
    unambiguous_totals: dict[Lexeme, float] = defaultdict(float)
    for frequency, lexemes in spellings:
        if len(lexemes) == 1:
            unambiguous_totals[lexemes[0]] += frequency
    ambiguous_spellings = [(frequency, lexemes) for frequency, lexemes in spellings if len(lexemes) > 1]

    totals = {lexeme: 1.0 for _, lexemes in ambiguous_spellings for lexeme in lexemes}
    for _ in range(ITERATION_COUNT):
        previous_totals, totals = totals, defaultdict(float, unambiguous_totals)
        for frequency, lexemes in ambiguous_spellings:
            weights = [previous_totals[lexeme] / lexeme.form_count for lexeme in lexemes]
            scale = frequency / sum(weights)
            for lexeme, weight in zip(lexemes, weights, strict=True):
                totals[lexeme] += scale * weight
    return totals
