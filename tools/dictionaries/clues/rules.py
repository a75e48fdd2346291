"""Clue validation: a clue must be within the length limit and must not share a stem with its word."""

import re
from os.path import commonprefix

MAX_CLUE_LENGTH = 90

SUFFIX_PATTERN = re.compile(
    r"(?<=...)(ation|ness|ment|ing|ful|ous|ion|ity|ist|ed|er|or|ly|al|es|[esy]"
    r"|ость|ение|ание|ный|ная|ное|ные|ных|ого|ами|ать|ить|еть|ов|ой|ый|ий|ая|ое|ые|ых|ом|ам|ах|ей|ия|ие|ок|ик|ка|ки"
    r"|[аеиоуыьюяй])$"
)
# Common prefixes: sharing one does not imply a shared root.
PREFIX_PATTERN = re.compile(r"inter|trans|comp|cons|cont|some|пере|пред|прос|прот|расс|раст|пост")
STOP_WORD_PATTERN = re.compile(
    r"the|and|for|are|its|not|one|you|her|his|out|who|has|can|with|that|для|под|при|над|без|как|что|кто|про"
)


def strip_suffix(word: str) -> str:
    return SUFFIX_PATTERN.sub("", word)


def shares_stem(word: str, clue_word: str) -> bool:
    """Heuristic that prefers false positives. Also matches a component of a compound (cake in cupcake)."""
    if STOP_WORD_PATTERN.fullmatch(clue_word):
        return clue_word == word
    word_stem, clue_stem = strip_suffix(word), strip_suffix(clue_word)
    common_prefix = commonprefix([word, clue_word])
    prefix_match = PREFIX_PATTERN.match(common_prefix)
    return (
        len(common_prefix) >= min(len(word_stem), prefix_match.end() + 2 if prefix_match else 4)
        or (len(word_stem) >= 4 and word_stem in clue_word)
        or (len(clue_stem) >= 4 and clue_stem in word)
        or (len(clue_stem) == 3 and (word.startswith(clue_stem) or word.endswith(clue_word)))
    )


def find_violation(word: str, clue: str) -> str | None:
    """Returns the reason why `clue` is invalid for `word`, or None if it is valid."""
    if not 0 < len(clue) <= MAX_CLUE_LENGTH:
        return f"has {len(clue)} characters"
    normalised_word, *clue_words = re.findall(r"[^\W\d]+", f"{word} {clue}".lower().replace("ё", "е"))
    return next(
        (f"contains '{clue_word}'" for clue_word in clue_words if shares_stem(normalised_word, clue_word)), None
    )
