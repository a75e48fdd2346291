"""Builds the Russian, English, Japanese and Korean word lists."""

from ..clues import add_topics
from ..list_format import write_list
from ..paths import LISTS_DIRECTORY
from . import english, japanese, korean, russian
from .corrections import apply_labels, load_labels
from .entries import to_rows

LOADERS_BY_LIST = {
    "ru-nouns": ("ru", russian.load_entries),
    "en-words": ("en", english.load_entries),
    "ja-nouns": ("ja", japanese.load_entries),
    "ko-nouns": ("ko", korean.load_entries),
}


def build_word_lists() -> None:
    for list_name, (language, load_entries) in LOADERS_BY_LIST.items():
        columns, rows = to_rows(apply_labels(load_entries(), load_labels(language)))
        write_list(LISTS_DIRECTORY / f"{list_name}.tsv", "words", language, columns, rows)
    add_topics()
