"""Selects the Russian spelling among a place's Cyrillic names, which include Ukrainian, Serbian and other languages."""

import math
import zlib
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from .place import Place
from .spelling import compute_similarity, split_word_keys, to_key

EPOCH_COUNT = 5
LEARNING_RATE = 0.05


class TrainingExample(NamedTuple):
    place: Place
    spellings: Sequence[str]
    russian_spelling: str


class SpellingRanker:
    """A logistic regression over the spellings of one place, trained by stochastic gradient descent."""

    def __init__(self, examples: Iterable[TrainingExample], russian_words: Container[str]) -> None:
        self._russian_words = russian_words
        self._weights: defaultdict[str, float] = defaultdict(float)
        shuffled_examples = sorted(examples, key=lambda example: zlib.crc32(str(example.place.geonameid).encode()))
        training_set = [
            (self._extract_features(place, spellings), spellings.index(russian_spelling))
            for place, spellings, russian_spelling in shuffled_examples
        ]
        for epoch in range(1, EPOCH_COUNT + 1):
            for feature_lists, target_index in training_set:
                for index, probability in enumerate(self._compute_probabilities(feature_lists)):
                    weight_delta = LEARNING_RATE / epoch * ((index == target_index) - probability)
                    for feature in feature_lists[index]:
                        self._weights[feature] += weight_delta

    def select_spelling(self, place: Place, spellings: Sequence[str]) -> str:
        if len(spellings) == 1:
            return spellings[0]
        probabilities = self._compute_probabilities(self._extract_features(place, spellings))
        return spellings[probabilities.index(max(probabilities))]

    def _compute_probabilities(self, feature_lists: list[list[str]]) -> list[float]:
        scores = [sum(self._weights.get(feature, 0.0) for feature in features) for features in feature_lists]
        exp_scores = [math.exp(score - max(scores)) for score in scores]
        return [exp_score / sum(exp_scores) for exp_score in exp_scores]

    def _extract_features(self, place: Place, spellings: Sequence[str]) -> list[list[str]]:
        similarities = [compute_similarity(place.name, spelling) for spelling in spellings]
        latin_key = to_key(place.name)
        feature_lists = []
        for spelling, similarity in zip(spellings, similarities, strict=True):
            padded_spelling = f"^{spelling.lower()}$"
            ngrams = sorted(
                {
                    padded_spelling[start : start + size]
                    for size in (1, 2, 3, 4)
                    for start in range(len(padded_spelling) - size + 1)
                }
            )
            feature_lists.append(
                [
                    *ngrams,
                    *["in Russian text"] * 3 * all(word in self._russian_words for word in split_word_keys(spelling)),
                    *(f"{place.country} {ngram}" for ngram in ngrams if len(ngram) <= 2),
                    *(f"unlike {level}" for level in range(round(15 * (max(similarities) - similarity)))),
                    *(f"start {latin_key[:size]} {padded_spelling[1 : size + 1]}" for size in (1, 2)),
                    *(f"end {latin_key[-size:]} {padded_spelling[-size - 1 : -1]}" for size in (1, 2, 3)),
                ]
            )
        return feature_lists
