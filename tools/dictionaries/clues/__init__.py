"""Builds the hangman clue lists, and adds the `topic` column and the easy flag to the word lists."""

from collections.abc import Callable

from ..list_format import read_table, write_list
from ..paths import LISTS_DIRECTORY
from . import senses
from .labels import apply_topics, load_topics, read_clue_labels, select_clues

SOURCES_BY_LANGUAGE: dict[str, tuple[str, Callable[[], dict[str, list[str]]]]] = {
    "en": ("en-words", senses.load_english_senses),
    "ru": ("ru-nouns", senses.load_russian_senses),
}


def build_clue_lists() -> None:
    for language, (_, load_senses) in SOURCES_BY_LANGUAGE.items():
        clues = select_clues(read_clue_labels(language), load_senses())
        write_list(LISTS_DIRECTORY / f"clues-{language}.tsv", "words", language, ["word", "clue"], clues.items())
    add_topics()


def add_topics() -> None:
    """Updates the generated word lists in place, so that changing a topic does not require their source packages."""
    for language, (list_name, _) in SOURCES_BY_LANGUAGE.items():
        path = LISTS_DIRECTORY / f"{list_name}.tsv"
        rows = apply_topics(read_table(path), load_topics(language))
        write_list(path, "words", language, list(rows[0]), [list(row.values()) for row in rows])
