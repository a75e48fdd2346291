"""Tests clue validation, and the committed clues and topics."""

from collections import Counter

import pytest

from dictionaries.clues import SOURCES_BY_LANGUAGE, rules
from dictionaries.clues.labels import LabelError, apply_topics, load_topics, read_clue_labels, select_clues
from dictionaries.clues.senses import extract_first_clause, strip_wikitext
from dictionaries.list_format import read_table
from dictionaries.paths import LISTS_DIRECTORY


def read_word_rows(language):
    return read_table(LISTS_DIRECTORY / f"{SOURCES_BY_LANGUAGE[language][0]}.tsv")


def read_clues(language):
    return {row["word"]: row["clue"] for row in read_table(LISTS_DIRECTORY / f"clues-{language}.tsv")}


@pytest.mark.parametrize(
    ("word", "clue", "is_valid"),
    [
        ("baker", "someone who bakes", False),
        ("cupcake", "a small cake", False),
        ("sun", "it gives Sunlight", False),
        ("ёлочка", "маленькая елочная игрушка", False),
        ("водопад", "поток воды", False),
        ("лесник", "охраняет лес", False),
        ("cat", "x" * 91, False),
        ("baker", "someone who makes bread", True),
        ("перевал", "переход через горы", True),
    ],
)
def test_find_violation_rejects_long_clues_and_shared_stems(word, clue, is_valid):
    assert (rules.find_violation(word, clue) is None) == is_valid


def test_definition_is_stripped_of_markup_and_truncated_to_first_clause():
    wikitext = "{{зоол.|ru}} [[колючий|колючее]] [[животное]] (лесное); зверь {{пример|Вот {{выдел|ёж}}.}}"
    assert extract_first_clause(strip_wikitext(wikitext)) == "колючее животное"


def test_select_clues_uses_only_labelled_senses_and_rejects_invalid_clues():
    senses = {"cat": ["a man", "a pet"], "dog": ["a pet"], "owl": ["a bird"]}
    labels = [{"word": "cat", "sense": "2", "clue": ""}, {"word": "dog", "sense": "", "clue": "it barks"}]
    assert select_clues(labels, senses) == {"cat": "a pet", "dog": "it barks"}
    with pytest.raises(LabelError, match="owl contains 'owls'"):
        select_clues([{"word": "owl", "sense": "", "clue": "one of the owls"}], senses)


@pytest.mark.parametrize("language", SOURCES_BY_LANGUAGE)
def test_valid_clues_cover_95_percent_of_safe_words_and_all_daily_words(language):
    bundled_clues = read_clues(language)
    safe_words = {row["word"] for row in read_word_rows(language) if "s" in row["flags"]}
    assert len(safe_words & bundled_clues.keys()) >= 0.95 * len(safe_words)
    assert {row["word"] for row in read_table(LISTS_DIRECTORY / f"daily-{language}.tsv")} <= bundled_clues.keys()
    assert [word for word, clue in bundled_clues.items() if rules.find_violation(word, clue)] == []


@pytest.mark.parametrize("language", SOURCES_BY_LANGUAGE)
def test_clues_and_topics_match_current_labels(language):
    bundled_clues = read_clues(language)
    labels = read_clue_labels(language)
    assert bundled_clues == {label["word"]: label["clue"] or bundled_clues[label["word"]] for label in labels}
    rows = read_word_rows(language)
    assert rows == apply_topics(rows, load_topics(language))


@pytest.mark.parametrize("language", SOURCES_BY_LANGUAGE)
def test_topics_meet_minimum_count_size_and_easy_word_count(language):
    rows = read_word_rows(language)
    topic_sizes = Counter(row["topic"] for row in rows if row["topic"])
    easy_word_counts = Counter(row["topic"] for row in rows if "e" in row["flags"])
    assert len(topic_sizes) >= 10
    assert min(topic_sizes.values()) >= 40
    assert min(easy_word_counts[topic] for topic in topic_sizes) >= 10
