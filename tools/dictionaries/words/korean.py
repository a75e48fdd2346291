"""Korean nouns: the entries that hunspell-dict-ko imports, mostly from the National Institute of Korean Language."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..sources import HUNSPELL_KO, fetch_source
from .entries import Entry, to_zipf

Record = Mapping[str, Any]

# Word chain does not allow words of one syllable.
PLAYABLE_WORD_PATTERN = re.compile("[가-힣]{2,}")
# The familiarity of the beginner, intermediate and advanced levels of the learners' dictionary, on the Zipf scale.
FAMILIARITY_BY_LEVEL = {"초급": 5.5, "중급": 4.5, "고급": 3.5}
UNGRADED_FAMILIARITY = 2.0
# wordfreq counts morphemes, so an ungraded noun above this is usually a homograph of a stem or an ending (보이, 도록).
MAX_UNGRADED_ZIPF = 4.5
# wordfreq's Korean list ends at 3.0.
UNLISTED_ZIPF = 2.5


def load_entries() -> list[Entry]:
    from wordfreq import get_frequency_dict

    return build_noun_entries(_read_records(), get_frequency_dict("ko", "small"))


def build_noun_entries(records: Iterable[Record], frequencies: Mapping[str, float]) -> list[Entry]:
    """Returns one entry per noun. Its familiarity is the mean of its frequency and its easiest homograph's level."""
    level_familiarities: dict[str, float] = {}
    for record in records:
        result = record.get("result", {}).get("맞춤법 검사", {})
        word = result.get("표제어", "")
        if result.get("품사") != "명사" or "제외" in result or not PLAYABLE_WORD_PATTERN.fullmatch(word):
            continue
        for source_entry in record.get("import", {}).values():
            if not _is_personal_or_brand_name(source_entry):
                familiarity = FAMILIARITY_BY_LEVEL.get(source_entry.get("어휘 등급"), UNGRADED_FAMILIARITY)
                level_familiarities[word] = max(familiarity, level_familiarities.get(word, 0))

    def build_entry(word: str, level_familiarity: float) -> Entry:
        zipf = to_zipf(frequencies.get(word, 0))
        if level_familiarity > UNGRADED_FAMILIARITY:
            return Entry(word, round((level_familiarity + (zipf or UNLISTED_ZIPF)) / 2, 3))
        return Entry(word, round((level_familiarity + min(zipf, MAX_UNGRADED_ZIPF)) / 2, 3) if zipf else 0)

    return [build_entry(word, familiarity) for word, familiarity in level_familiarities.items()]


def _is_personal_or_brand_name(source_entry: Record) -> bool:
    senses = source_entry.get("의미", [source_entry])
    return source_entry.get("품사") == "명사:고유" or all("인명" in sense.get("분류", "") for sense in senses)


def _read_records() -> Iterator[Record]:
    """Reads the CC BY-SA files. The legacy files and the combined dict-ko-data.yaml are under the GPL."""
    import yaml

    for path in sorted(fetch_source(HUNSPELL_KO).glob("*/data/entries/*.yaml")):
        if not path.stem.endswith("-legacy"):
            yield from yaml.load_all(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
