import pytest

from dictionaries.words.corrections import LabelError, Labels, apply_labels
from dictionaries.words.english import normalise_word
from dictionaries.words.entries import Entry, rank_entries, to_rows, to_zipf
from dictionaries.words.japanese import Sense, build_reading_entries
from dictionaries.words.russian import Lexeme, estimate_lexeme_frequencies


@pytest.mark.parametrize(("frequency", "expected"), [(1e-3, 6), (2e-6, 3.301), (1e-12, 0), (0, 0)])
def test_to_zipf_converts_frequency_and_clamps_at_zero(frequency, expected):
    assert to_zipf(frequency) == expected


def test_rank_entries_sorts_by_familiarity_then_spelling_and_deduplicates_keys():
    entries = [Entry("нёбо", 3), Entry("яма", 4), Entry("небо", 5), Entry("дом", 4)]
    assert [entry.word for entry in rank_entries(entries)] == ["небо", "дом", "яма"]


def test_rows_have_one_decimal_and_a_written_form_only_for_readings():
    assert to_rows([Entry("cat", 4.76, flags="s"), Entry("zax", 0)]) == (
        ["word", "familiarity", "flags"],
        [["cat", "4.8", "s"], ["zax", "", ""]],
    )
    assert to_rows([Entry("ねこ", 5, "猫")]) == (
        ["word", "familiarity", "written", "flags"],
        [["ねこ", "5.0", "猫", ""]],
    )


def test_apply_labels_drops_adds_reranks_and_flags_entries():
    source_entries = [Entry("шри", 6), Entry("баз", 5), Entry("кот", 4), Entry("дурак", 4.5), Entry("кошма", 1)]
    labels = Labels(
        dropped_words=frozenset({"шри"}),
        added_entries=(Entry("вуз", 4.2),),
        familiarity_overrides={"баз": 2},
        offensive_words=frozenset({"дурак"}),
        safe_words=frozenset({"кот"}),
    )
    assert apply_labels(source_entries, labels) == [
        Entry("дурак", 4.5, flags="o"),
        Entry("вуз", 4.2),
        Entry("кот", 4, flags="s"),
        Entry("баз", 2),
        Entry("кошма", 1),
    ]


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (Labels(dropped_words=frozenset({"кит"})), "not in the source: кит"),
        (Labels(added_entries=(Entry("небо", 3),)), "already in the source: небо"),
        (Labels(safe_words=frozenset({"кит"})), "not in the list: кит"),
        (Labels(safe_words=frozenset({"нёбо"})), "not in the list: нёбо"),
        (Labels(dropped_words=frozenset({"небо"}), familiarity_overrides={"небо": 1}), "not in the list: небо"),
        (Labels(safe_words=frozenset({"небо"}), offensive_words=frozenset({"небо"})), "offensive and child-safe: небо"),
    ],
)
def test_apply_labels_rejects_inapplicable_labels(labels, message):
    with pytest.raises(LabelError, match=message):
        apply_labels([Entry("небо", 5), Entry("нёбо", 3)], labels)


@pytest.mark.parametrize(
    ("line", "expected"), [("cat", "cat"), ("café", "cafe"), ("cat's", None), ("Paris", None), ("ox", None)]
)
def test_normalise_word_strips_diacritics_and_rejects_unplayable_words(line, expected):
    assert normalise_word(line) == expected


def test_ambiguous_form_frequency_is_split_in_proportion_to_unambiguous_forms():
    verb, noun = Lexeme("стать", 1, 12), Lexeme("сталь", 2, 12)
    frequencies = estimate_lexeme_frequencies([(90, [verb]), (10, [noun]), (50, [verb, noun]), (7, [])])
    assert frequencies[verb] == pytest.approx(135)
    assert frequencies[noun] == pytest.approx(15)


def test_rare_japanese_reading_does_not_inherit_kanji_frequency():
    senses = [Sense("頭", "あたま", "Noun", 4000), Sense("頭", "こうべ", "Noun", 9600)]
    common_entry, rare_entry = build_reading_entries(senses, {"頭": 1e-4})
    assert common_entry == Entry("あたま", 5, "頭")
    assert rare_entry.familiarity == pytest.approx(1.96, abs=0.01)  # The frequency is lower by a factor of e^7.


def test_reading_sums_form_frequencies_and_selects_most_frequent_form():
    senses = [Sense("箸", "はし", "Noun", 1000), Sense("橋", "はし", "Noun", 9000)]
    assert build_reading_entries(senses, {"箸": 1e-5, "橋": 9e-5}) == [Entry("はし", 5, "橋")]


def test_particle_frequency_is_excluded_from_noun_frequency():
    senses = [
        Sense("から", "から", "Postp", 4000),
        Sense("から", "から", "Noun", 4000),
        Sense("殻", "から", "Noun", 5000),
    ]
    assert build_reading_entries(senses, {"から": 1e-2, "殻": 1e-5}) == [Entry("から", 4, "殻")]


def test_only_nouns_of_two_or_more_kana_are_included():
    senses = [
        Sense("平和", "へいわ", "Noun.adjv", 0),
        Sense("静か", "しずか", "Noun.adjv", 0),
        Sense("劇的", "げきてき", "Noun.adjv", 0),
        Sense("東京", "とうきょう", "Noun.place", 0),
        Sense("木", "き", "Noun", 0),
    ]
    assert [entry.word for entry in build_reading_entries(senses, {})] == ["へいわ"]
