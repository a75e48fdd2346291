"""String normalisation and comparison for place names."""

import re
import unicodedata
from difflib import SequenceMatcher

_BASE_LETTER_TABLE = str.maketrans("ıİłŁøØđĐðÐħĦəƏ", "iIlLoOdDdDhHaA")
_APOSTROPHE_PATTERN = re.compile("[’‘`ʻʼʿʾ´”]")
_ROMANISED_ALPHABET = "a,b,v,g,d,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya"
_ROMANISATION_TABLE = dict(zip(range(ord("а"), ord("я") + 1), _ROMANISED_ALPHABET.split(","), strict=True))


def normalise_name(name: str) -> str:
    """Removes stress marks and any trailing qualifier from `name`, and normalises dashes, apostrophes and spaces."""
    name = re.sub("(?<=[аеиоуыэюя])[\u0300\u0301]", "", unicodedata.normalize("NFD", name), flags=re.IGNORECASE)
    name = re.split(r"[(\[,/]", unicodedata.normalize("NFC", name))[0]
    name = re.sub(r"\s*[-‐‑–—]+\s*", "-", _APOSTROPHE_PATTERN.sub("'", name))
    return " ".join(name.split())


def strip_diacritics(name: str) -> str:
    """Removes the diacritics from a Latin-script `name`."""
    letters = unicodedata.normalize("NFD", name.translate(_BASE_LETTER_TABLE))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def to_key(name: str) -> str:
    """Returns the comparison key of `name`: its letters in lowercase, without diacritics."""
    name = name.lower().replace("ё", "е") if re.search("[а-яё]", name) else strip_diacritics(name).lower()
    return "".join(filter(str.isalpha, name))


def split_word_keys(name: str) -> list[str]:
    return [to_key(word) for word in re.split("[- ]", name)]


def romanise_name(name: str) -> str:
    return to_key(name).translate(_ROMANISATION_TABLE)


def compute_similarity(latin_name: str, cyrillic_name: str) -> float:
    """Returns the similarity ratio of the two names after romanisation, from 0 to 1."""
    return SequenceMatcher(None, romanise_name(latin_name), romanise_name(cyrillic_name)).ratio()


def is_russian(name: str) -> bool:
    """Whether `name` consists of capitalised words in the Russian alphabet."""
    return re.fullmatch("[А-ЯЁ][а-яё]*(?:[-' ][А-ЯЁа-яё][а-яё]*|[А-Я][а-яё]+)*", name) is not None and len(name) > 1


def is_latin(name: str) -> bool:
    """Whether `name` consists only of Latin-script words and the separators between them."""
    unaccented_name = strip_diacritics(name).strip("'")
    return (
        re.fullmatch("[A-Za-zßæÆœŒþÞ]+(?:[-' .·]{1,2}[A-Za-zßæÆœŒþÞ]+)*", unaccented_name) is not None
        and len(unaccented_name) > 1
    )
