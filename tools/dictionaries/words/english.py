"""English words: SCOWL's American and British lists, with wordfreq's frequencies."""

import re
import unicodedata

from ..sources import SCOWL, fetch_source
from .entries import Entry, to_zipf

SPELLING_VARIANTS = ("english", "american", "british")
SCOWL_SIZE_LEVELS = (10, 20, 35, 40, 50)


def load_entries() -> list[Entry]:
    from wordfreq import get_frequency_dict

    scowl_directory = fetch_source(SCOWL) / "usr/share/dict/scowl"
    paths = (
        scowl_directory / f"{spelling}-words.{level}" for spelling in SPELLING_VARIANTS for level in SCOWL_SIZE_LEVELS
    )
    words = {normalise_word(line) for path in paths for line in path.read_text(encoding="utf-8").split()}
    frequencies = get_frequency_dict("en", "large")
    return [Entry(word, to_zipf(frequencies.get(word, 0))) for word in words if word]


def normalise_word(word: str) -> str | None:
    """Strips diacritics from `word`. Returns None for a proper noun, a possessive or fewer than 3 letters."""
    unaccented_word = "".join(
        letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter)
    )
    return unaccented_word if re.fullmatch("[a-z]{3,}", unaccented_word) else None
