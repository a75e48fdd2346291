"""Japanese nouns: the hiragana readings of IPAdic's nouns, each with its most frequent written form."""

import csv
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ..sources import IPADIC, fetch_source
from .entries import Entry, to_zipf

# Common, verbal and adverbial nouns, and those that also make an adjective with ない (問題).
NOUN_CATEGORIES = {"Noun", "Noun.verbal", "Noun.adverbal", "Noun.nai"}
GRAMMAR_CATEGORIES = {
    "Postp",
    "Postp-col",
    "Auxil",
    "Conjunction",
    "Filler",
    "Interjection",
    "Adnominal",
    "Verb",
    "Adj",
    "Adverb",
}
# An IPAdic cost is a negative log-probability multiplied by this factor.
COST_FACTOR = 800
PLAYABLE_READING_PATTERN = re.compile("(?![ぁぃぅぇぉっゃゅょゎ])[ぁ-ゔ][ぁ-ゔー]+")
KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


class Sense(NamedTuple):
    """An IPAdic record: one reading of a written form."""

    written_form: str
    reading: str
    part_of_speech: str
    cost: int


def load_entries() -> list[Entry]:
    from wordfreq import get_frequency_dict

    return build_reading_entries(_read_senses(), get_frequency_dict("ja", "large"))


def build_reading_entries(senses: Iterable[Sense], frequencies: Mapping[str, float]) -> list[Entry]:
    """Returns one entry per noun reading. Splits each written form's frequency among its senses, weighted by cost."""
    senses_by_form: dict[str, list[Sense]] = defaultdict(list)
    for sense in senses:
        senses_by_form[sense.written_form].append(sense)

    frequencies_by_reading: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    min_costs: dict[tuple[str, str], int] = {}
    for written_form, homographs in senses_by_form.items():
        frequency = 0.0 if _is_grammatical_homograph(written_form, homographs) else frequencies.get(written_form, 0.0)
        weights = [math.exp(-sense.cost / COST_FACTOR) for sense in homographs]
        for sense, weight in zip(homographs, weights, strict=True):
            if _is_noun(sense) and PLAYABLE_READING_PATTERN.fullmatch(sense.reading):
                frequencies_by_reading[sense.reading][written_form] += frequency * weight / sum(weights)
                cost_key = (sense.reading, written_form)
                min_costs[cost_key] = min(sense.cost, min_costs.get(cost_key, sense.cost))

    def build_entry(reading: str, form_frequencies: Mapping[str, float]) -> Entry:
        best_form = min(
            form_frequencies,
            key=lambda written_form: (
                -to_zipf(form_frequencies[written_form]),
                min_costs[reading, written_form],
                written_form,
            ),
        )
        return Entry(reading, to_zipf(sum(form_frequencies.values())), unicodedata.normalize("NFKC", best_form))

    return [build_entry(reading, form_frequencies) for reading, form_frequencies in frequencies_by_reading.items()]


def _is_noun(sense: Sense) -> bool:
    """Also accepts an all-kanji な-adjective stem (平和, 元気), unless it ends in the adjectival suffix 的."""
    if sense.part_of_speech == "Noun.adjv":
        return re.fullmatch("[一-鿿]{2,}(?<!的)", sense.written_form) is not None
    return sense.part_of_speech in NOUN_CATEGORIES


def _is_grammatical_homograph(written_form: str, senses: list[Sense]) -> bool:
    """Whether `written_form` is kana whose frequency comes from suffixes and particles (から, ます), not a noun."""
    if not re.fullmatch("[ぁ-ゔー]+", written_form):
        return False
    return len(written_form) <= 2 or any(sense.part_of_speech in GRAMMAR_CATEGORIES for sense in senses)


def _read_senses() -> Iterator[Sense]:
    for path in sorted((fetch_source(IPADIC) / "usr/share/mecab/dic/ipadic").glob("*.csv")):
        for row in csv.reader(path.read_text(encoding="euc_jp").splitlines()):
            yield Sense(
                written_form=row[0],
                reading=row[11].translate(KATAKANA_TO_HIRAGANA),
                part_of_speech=path.stem,
                cost=int(row[3]),
            )
