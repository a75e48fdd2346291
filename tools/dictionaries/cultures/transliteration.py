"""Converts names between Latin and Russian letters, by the rules of transliterations.toml."""

import re
import tomllib
from functools import cache
from pathlib import Path

RULES_PATH = Path(__file__).with_name("transliterations.toml")
VOWELS = "aeiouyáàâäãåæéèêëíìîïóòôöõøœúùûüý"
WORD_PATTERN = re.compile(r"[^\W\d_]+")


@cache
def load_rules(table_name: str) -> list[tuple[re.Pattern[str], str]]:
    tables = tomllib.loads(RULES_PATH.read_text(encoding="utf-8"))
    rules = (rule.rsplit(">", 1) for rule in f"{tables[table_name]} {tables['default']}".split())
    return [
        (re.compile(pattern.replace("V", f"[{VOWELS}]").replace("C", f"[^{VOWELS}]")), replacement)
        for pattern, replacement in rules
    ]


def transliterate_word(word: str, table_name: str) -> str:
    lowercase_word, result, index = word.lower(), "", 0
    while index < len(lowercase_word):
        for pattern, replacement in load_rules(table_name):
            if match := pattern.match(lowercase_word, index):
                result += replacement
                index = match.end()
                break
        else:
            raise ValueError(f"the table '{table_name}' has no rule for '{lowercase_word[index]}' in '{word}'")
    return result.capitalize() if word[0].isupper() else result


def transliterate(name: str, table_name: str) -> str:
    """Transliterates each word of `name`, and preserves its initial capital."""
    return WORD_PATTERN.sub(lambda match: transliterate_word(match[0], table_name), name)
