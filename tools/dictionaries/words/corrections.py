"""Applies the model-labelled files in labels/ to the source entries."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from .entries import Entry, rank_entries

LABELS_DIRECTORY = Path(__file__).parent / "labels"


class LabelError(Exception):
    """A label refers to a word that is not in the list, or contradicts another label."""


@dataclass(frozen=True)
class Labels:
    dropped_words: frozenset[str] = frozenset()
    added_entries: tuple[Entry, ...] = ()
    familiarity_overrides: dict[str, float] = field(default_factory=dict)
    written_forms: dict[str, str] = field(default_factory=dict)
    offensive_words: frozenset[str] = frozenset()
    safe_words: frozenset[str] = frozenset()


def load_labels(language: str) -> Labels:
    """Reads the label files of `language`. Items are whitespace-separated; `reading/written` sets a written form."""
    table = tomllib.loads((LABELS_DIRECTORY / f"{language}-corrections.toml").read_text(encoding="utf-8"))
    added_items = ((*_parse_item(item), familiarity) for item, familiarity in _parse_familiarity_groups(table["add"]))
    safe_forms = dict(map(_parse_item, _read_words(LABELS_DIRECTORY / f"{language}-safe.txt")))
    written_forms = dict(map(_parse_item, table.get("written", "").split()))
    return Labels(
        dropped_words=frozenset(table["drop"].split()),
        added_entries=tuple(Entry(word, familiarity, written_form) for word, written_form, familiarity in added_items),
        familiarity_overrides=dict(_parse_familiarity_groups(table["familiarity"])),
        written_forms=written_forms | {word: form for word, form in safe_forms.items() if form},
        offensive_words=frozenset(table["offensive"].split()),
        safe_words=frozenset(safe_forms),
    )


def apply_labels(entries: Iterable[Entry], labels: Labels) -> list[Entry]:
    """Returns the corrected, sorted entries. A label with no effect raises `LabelError`, which catches typos."""
    entries_by_word = {entry.word: entry for entry in entries}
    _raise_if_any("dropped, but not in the source", labels.dropped_words - entries_by_word.keys())
    _raise_if_any(
        "added, but already in the source", {entry.word for entry in labels.added_entries} & entries_by_word.keys()
    )
    entries_by_word = {word: entry for word, entry in entries_by_word.items() if word not in labels.dropped_words}
    entries_by_word |= {entry.word: entry for entry in labels.added_entries}

    corrected_entries = rank_entries(
        replace(
            entry,
            familiarity=labels.familiarity_overrides.get(word, entry.familiarity),
            written_form=labels.written_forms.get(word, entry.written_form),
            flags="o" if word in labels.offensive_words else "s" if word in labels.safe_words else "",
        )
        for word, entry in entries_by_word.items()
    )
    labelled_words = {*labels.familiarity_overrides, *labels.written_forms, *labels.offensive_words, *labels.safe_words}
    labelled_words |= {entry.word for entry in labels.added_entries}
    _raise_if_any("labelled, but not in the list", labelled_words - {entry.word for entry in corrected_entries})
    _raise_if_any("both offensive and child-safe", labels.offensive_words & labels.safe_words)
    return corrected_entries


def _parse_familiarity_groups(groups: dict[str, str]) -> list[tuple[str, float]]:
    return [(item, float(familiarity)) for familiarity, items in groups.items() for item in items.split()]


def _parse_item(item: str) -> tuple[str, str]:
    word, _, written_form = item.partition("/")
    return word, written_form


def _read_words(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


def _raise_if_any(message: str, words: Iterable[str]) -> None:
    if sorted_words := sorted(words):
        raise LabelError(f"{message}: {' '.join(sorted_words)}")
