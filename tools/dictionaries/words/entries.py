"""The word list entry type, with its sort order and row format."""

import math
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Entry:
    word: str
    familiarity: float
    written_form: str = ""
    flags: str = ""


def to_zipf(frequency: float) -> float:
    """Converts `frequency` to the Zipf scale: log10 of occurrences per billion words, with a minimum of 0.

    Rounding makes the sort order independent of platform differences in `log10`.
    """
    return round(math.log10(frequency) + 9, 3) if frequency > 1e-9 else 0.0


def to_key(word: str) -> str:
    return word.replace("ё", "е")


def rank_entries(entries: Iterable[Entry]) -> list[Entry]:
    """Sorts `entries` by descending familiarity, and keeps the first entry for each key (небо, нёбо)."""
    entries_by_key: dict[str, Entry] = {}
    for entry in sorted(entries, key=lambda entry: (-entry.familiarity, entry.word)):
        entries_by_key.setdefault(to_key(entry.word), entry)
    return list(entries_by_key.values())


def to_rows(entries: list[Entry]) -> tuple[list[str], list[list[str]]]:
    """Returns (columns, rows). Includes the `written` column only if an entry has a written form."""
    has_written_forms = any(entry.written_form for entry in entries)
    columns = ["word", "familiarity", *(["written"] if has_written_forms else []), "flags"]
    return columns, [
        [
            entry.word,
            f"{entry.familiarity:.1f}" if entry.familiarity else "",
            *([entry.written_form] if has_written_forms else []),
            entry.flags,
        ]
        for entry in entries
    ]
