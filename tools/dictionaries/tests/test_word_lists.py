"""Tests the committed word lists."""

import hashlib
import re
from functools import cache

import pytest

from dictionaries.list_format import read_table
from dictionaries.paths import LISTS_DIRECTORY
from dictionaries.words.corrections import load_labels
from dictionaries.words.entries import to_key

LIST_NAMES = {"ru": "ru-nouns", "en": "en-words", "ja": "ja-nouns", "ko": "ko-nouns"}
WORD_PATTERNS = {"ru": "[а-яё]{2,}", "en": "[A-Za-z][a-z]+", "ja": "[ぁ-ゔー]{2,}", "ko": "[가-힣]{2,}"}
# Changing a daily list changes the word of days that people have already played and shared.
DAILY_HASHES = {
    "ru": "7463cc76829fbd90d0160855883d3fe529eff46af6786becf85b6b2ce2784204",
    "en": "09d1a2516f0153702e576028213744ee301c8740855379676d7df5b21f5b695d",
}


@cache
def read_rows(language):
    return read_table(LISTS_DIRECTORY / f"{LIST_NAMES[language]}.tsv")


def read_words(language, flag=""):
    return [row["word"] for row in read_rows(language) if flag in row["flags"]]


@pytest.mark.parametrize("language", LIST_NAMES)
def test_entries_are_distinct_well_formed_and_sorted_by_familiarity(language):
    assert len({to_key(word) for word in read_words(language)}) == len(read_rows(language)) > 30_000
    assert [word for word in read_words(language) if not re.fullmatch(WORD_PATTERNS[language], word)] == []
    assert all(re.fullmatch(r"(\d\.\d)?", row["familiarity"]) for row in read_rows(language))
    familiarities = [float(row["familiarity"] or 0) for row in read_rows(language)]
    assert familiarities == sorted(familiarities, reverse=True)


@pytest.mark.parametrize("language", LIST_NAMES)
def test_word_list_matches_current_labels(language):
    labels = load_labels(language)
    rows_by_word = {row["word"]: row for row in read_rows(language)}
    assert set(read_words(language, "s")) == labels.safe_words
    assert set(read_words(language, "o")) == labels.offensive_words
    assert not labels.dropped_words & rows_by_word.keys()
    assert {entry.word for entry in labels.added_entries} <= rows_by_word.keys()
    assert {
        word: float(rows_by_word[word]["familiarity"]) for word in labels.familiarity_overrides
    } == labels.familiarity_overrides
    assert {word: rows_by_word[word]["written"] for word in labels.written_forms} == labels.written_forms


@pytest.mark.parametrize("language", LIST_NAMES)
def test_safe_words_meet_minimum_count_and_length(language):
    assert len(read_words(language, "s")) >= 3000
    assert min(map(len, read_words(language, "s"))) >= (2 if language == "ko" else 3)


@pytest.mark.parametrize(
    ("language", "safe_words", "unsafe_words"),
    [
        ("ru", "жираф огурец деньги ведро", "убийство водка наркотик труп война пистолет"),
        ("en", "zebra pancake morning", "murder beer cocaine corpse gun cats went bigger john"),
        ("ja", "きりん しりとり どうぶつえん", "さつじん びーる まやく せんそう"),
        ("ko", "고양이 학교 김치", "살인 맥주 마약 전쟁"),
    ],
)
def test_safe_flag_is_set_only_on_child_safe_words(language, safe_words, unsafe_words):
    assert set(safe_words.split()) <= set(read_words(language, "s"))
    assert set(unsafe_words.split()) <= set(read_words(language)) - set(read_words(language, "s"))


@pytest.mark.parametrize(
    ("language", "root_pattern", "inoffensive_words"),
    [
        ("ru", "^(жоп|говн|шлюх|потаску|бляд|выбляд|жидов|негрит|ублюд)", "страхование рубль педиатр мандарин"),
        ("en", "fuck|shit|cunt|bitch|whore|slut|^nigg[ae]|^fag", "assess cocktail title analysis grape class"),
        ("ja", "^きちがい|せっくす|^ちんぽ|くろんぼ|つんぼ", "しりとり ぴえろ いきちがい"),
        ("ko", "병신|새끼$|^미친|지랄|강간|창녀", "새끼손가락 전염병 노른자위 게놈"),
    ],
)
def test_offensive_roots_are_flagged_without_false_positives(language, root_pattern, inoffensive_words):
    matches = {word for word in read_words(language) if re.search(root_pattern, word)}
    assert matches
    assert matches <= set(read_words(language, "o"))
    assert set(inoffensive_words.split()) <= set(read_words(language)) - set(read_words(language, "o"))


@pytest.mark.parametrize(
    ("language", "expected_words"),
    [("ru", "береста автосервис"), ("en", "go ox Monday July"), ("ja", "にほん とうきょう")],
)
def test_words_missing_from_sources_are_added(language, expected_words):
    assert set(expected_words.split()) <= set(read_words(language))


def test_russian_list_contains_common_nouns_and_no_proper_nouns():
    assert {"деньги", "вуз", "счастье", "ёж", "шофёр", "небо", "ведро", "микроволновка"} <= set(read_words("ru"))
    assert not {"шри", "стоун", "вконтакте", "путина", "летие"} & set(read_words("ru"))


@pytest.mark.parametrize(
    ("language", "homographs"),
    [("ru", "баз стен вод плат стадий"), ("en", "john peter japan"), ("ja", "ましら つむり しゅつらい")],
)
def test_rare_homographs_of_common_words_rank_below_top_10000(language, homographs):
    assert set(homographs.split()) <= set(read_words(language)[10_000:])


def test_japanese_readings_have_most_frequent_written_form():
    written_forms = {row["word"]: row["written"] for row in read_rows("ja")}
    assert all(written_forms.values())
    assert [written_forms[word] for word in ("ねこ", "へいわ", "げんき", "きのう")] == ["猫", "平和", "元気", "昨日"]


@pytest.mark.parametrize("language", DAILY_HASHES)
def test_daily_list_matches_pinned_hash_and_covers_three_years(language):
    path = LISTS_DIRECTORY / f"daily-{language}.tsv"
    assert hashlib.sha256(path.read_bytes()).hexdigest() == DAILY_HASHES[language]
    daily_words = [row["word"] for row in read_table(path)]
    assert len(set(daily_words)) == len(daily_words) >= 1096
    assert set(daily_words) <= set(read_words(language, "s"))
    assert {len(word) for word in daily_words} == {5, 6, 7, 8, 9}
