"""Applies the model-labelled files in corrections/. An invalid label raises `LabelError`."""

import tomllib
from pathlib import Path

from ..list_format import read_table
from . import rules

CORRECTIONS_DIRECTORY = Path(__file__).parent / "corrections"
MAX_EASY_WORD_LENGTH = 6
NOT_EASY_PREFIX = "*"


class LabelError(Exception):
    """A clue fails validation, or a topic contains a word that is not child-safe or is in another topic."""


def read_clue_labels(language: str) -> list[dict[str, str]]:
    return read_table(CORRECTIONS_DIRECTORY / f"{language}-clues.tsv")


def select_clues(labels: list[dict[str, str]], senses: dict[str, list[str]]) -> dict[str, str]:
    """Maps each word in `labels` to its `clue`, or else to its 1-based `sense` in `senses`. Omits unlabelled words."""
    clues = {label["word"]: label["clue"] or senses[label["word"]][int(label["sense"]) - 1] for label in labels}
    violations = [
        f"{word} {violation}" for word, clue in clues.items() if (violation := rules.find_violation(word, clue))
    ]
    if violations:
        raise LabelError(f"invalid clues: {'; '.join(violations)}")
    return clues


def load_topics(language: str) -> dict[str, tuple[str, bool]]:
    """Maps each word to (topic, is_easy)."""
    table = tomllib.loads((CORRECTIONS_DIRECTORY / f"{language}-topics.toml").read_text(encoding="utf-8"))
    topics: dict[str, tuple[str, bool]] = {}
    for topic, items in table.items():
        for item in items.split():
            word = item.removeprefix(NOT_EASY_PREFIX)
            if word in topics:
                raise LabelError(f"{word} is in two topics")
            topics[word] = (topic, word == item and len(word) <= MAX_EASY_WORD_LENGTH)
    return topics


def apply_topics(rows: list[dict[str, str]], topics: dict[str, tuple[str, bool]]) -> list[dict[str, str]]:
    """Returns `rows` with the `topic` column and the `e` (easy) flag set from `topics`."""
    if unsafe_words := topics.keys() - {row["word"] for row in rows if "s" in row["flags"]}:
        raise LabelError(f"in a topic, but not child-safe: {' '.join(sorted(unsafe_words))}")

    def label_row(row: dict[str, str]) -> dict[str, str]:
        topic, is_easy = topics.get(row["word"], ("", False))
        return row | {"flags": row["flags"].replace("e", "") + ("e" if is_easy else ""), "topic": topic}

    return [label_row(row) for row in rows]
