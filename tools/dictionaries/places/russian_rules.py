"""Rules that detect and correct systematic errors in Russian place names."""

import re
from difflib import SequenceMatcher

from .place import Place, parse_country_codes
from .spelling import compute_similarity, romanise_name, split_word_keys, to_key


def _parse_variants(groups: str) -> dict[str, str]:
    return {
        variant: canonical_form
        for canonical_form, *variants in map(str.split, groups.split(";"))
        for variant in variants
    }


#: Countries whose Russian place names are often phrases (Нижний Новгород). Multi-word names elsewhere are hyphenated.
FORMER_USSR_COUNTRIES = parse_country_codes("AM AZ BY EE GE KG KZ LT LV MD RU TJ TM UA UZ")
#: French endings are not pronounced as written, so they do not predict the Russian ending.
FRENCH_SPEAKING_COUNTRIES = parse_country_codes("BE CA CH FR GP HT LU MQ RE")
ENGLISH_SPEAKING_COUNTRIES = parse_country_codes("AU CA GB NZ US")
SPANISH_SPEAKING_COUNTRIES = parse_country_codes("AR BO CL CO CR CU DO EC ES GT HN MX NI PA PE PY SV UY VE")
#: Countries where Russian and local endings differ: Корча for Korçë, Агринион for Agrínio.
EXONYM_ENDING_COUNTRIES = parse_country_codes("AL CY GR XK")
PRONOUNCED_FINAL_E_COUNTRIES = parse_country_codes("AR BO CL CO CZ DE ES IT JP MX PE PL SI SK TR")
LATIN_TO_CYRILLIC_VOWELS = {"": "", "a": "а", "e": "е", "i": "и", "o": "о", "u": "у"}
#: Thresholds for treating two spellings as the same name: string similarity, and the fraction of shared consonants.
MIN_NAME_SIMILARITY = 0.65
MIN_SHARED_CONSONANT_RATIO = 0.7
_CONSONANT_CLASSES = str.maketrans("bfdcgjkqxzßm", "pptssssssssn")

ADJECTIVE_PATTERN = re.compile("(?:[нвк][ыи]й|[нвкр]ая|[нвк]ое|[нв]ые|няя|Старый|Святой|Большой|Малый|Малая)$")
PARTICLE_PATTERN = re.compile("(?<=-)(?:Де|Дель|Ди|Да|Ду|Дус|Дас|Ла|Ле|Лос|Лас|Сюр|Ан|Ам|Дер|Им|Он|Оф|Эль)(?=-)")
TURKIC_VILLAGE_PATTERN = re.compile("[- ](авылы|айылы|айылчасы)$")
#: Bulgarian ъ, the digraphs of the Caucasus, and й where Russian has ь or и.
NON_RUSSIAN_PATTERN = re.compile(r"ъ(?![еёюя])|[аоуеиыэюя]ь|\b[ьъ]|[бвгджзклмнпрстфхцчшщ]й(?![оа])|[жш]ы|\w'[юя]")
UKRAINIAN_PATTERN = re.compile(r"[^кгхжшчщ\W]и|[нвкхл]а |[жчшщ]о|ьо")
#: Maps misspelled or translated words in source names to their standard spelling on Russian maps.
ENGLISH_WORD_CORRECTIONS = _parse_variants(
    "Уайт Вайт; Валли Вали Велли Вэлли Вэллей; Уэллс Веллс Велс; Уорм Ворм; Уотер Вотер; Хайтс Гайтс; Хилл Гилл;"
    "Хиллс Гиллс; Фолс Фолз Фоллс; Ок Оук; Гров Гроув; Ков Коув; Бей Бэй; Лейк Лэйк; Хейвен Хэвен Хэйвен;"
    "Ориндж Орандж; Спрингс Спрингз; Уинтер Винтер; Уэст Вест Вэст Уест Западный Западная; Ист Восточный Восточная;"
    "Норт Норс Северный Северная; Саут Соус Саус Южный Южная; Нью Ню Новый Новая Новые; Сент Святой Санкт"
)
SPANISH_WORD_CORRECTIONS = _parse_variants("Хенераль Генерал; Коронель Полковник; Вилья Вилла; Крус Круз; дель дел")
_UKRAINIAN_ROMANISATION = str.maketrans({"г": "h", "и": "y"})


def is_non_russian_spelling(place: Place, name: str) -> bool:
    """Whether `name` violates Russian spelling conventions."""
    if NON_RUSSIAN_PATTERN.search(name.lower()) and place.country != "RU":
        return True
    if place.country in FORMER_USSR_COUNTRIES or "ru" in place.translations:
        return False
    # Ukrainian has г for an English h, and it shares with Serbian and Bulgarian an е for э.
    return any(
        (russian_word.startswith("е") and re.match("h?(a|e[^v]|i[nm]|u|œ)|les?$", latin_word))
        or (russian_word.startswith("г") and latin_word.startswith("h") and place.country == "US")
        for latin_word, russian_word in zip(split_word_keys(place.name), split_word_keys(name), strict=False)
    )


def is_possibly_ukrainian(place: Place, name: str) -> bool:
    """Whether `name` has a Ukrainian ending, or transliterates the Ukrainian name where Russian usually differs."""
    if re.search(r"[сцз]ьк|ець\b|[внкшчж]е\b|[ая]те\b|э\B|'|щы|жжя", name):
        return True
    transliteration = romanise_name(to_key(name).translate(_UKRAINIAN_ROMANISATION))
    # Romanisations differ in whether й, ю and я take y or i.
    glide_pattern = re.compile("(?<=[aeiouy])i|i(?=[au])")
    is_transliteration = glide_pattern.sub("y", transliteration) == glide_pattern.sub("y", to_key(place.name))
    return is_transliteration and UKRAINIAN_PATTERN.search(name.lower()) is not None


def normalise_russian_name(place: Place, name: str) -> str:
    if place.country in FORMER_USSR_COUNTRIES:
        return name
    corrections = ENGLISH_WORD_CORRECTIONS if place.country in ENGLISH_SPEAKING_COUNTRIES else {}
    corrections = SPANISH_WORD_CORRECTIONS if place.country in SPANISH_SPEAKING_COUNTRIES else corrections
    name = re.sub(r"\w+", lambda word: corrections.get(word[0], word[0]), TURKIC_VILLAGE_PATTERN.sub("", name))
    if not any(ADJECTIVE_PATTERN.search(word) for word in name.split()):
        name = PARTICLE_PATTERN.sub(lambda particle: particle[0].lower(), name.replace(" ", "-"))
    if place.country in ENGLISH_SPEAKING_COUNTRIES and re.search("ville|[HM]ill", place.name):
        name = re.sub(r"(вил|Хил|Мил)(?=с?\b)", r"\1л", name)
    return restore_nominative(place, name)


def restore_nominative(place: Place, name: str) -> str:
    """Replaces the ending of `name` with the one implied by the Latin `place.name`.

    The sources contain inflected names extracted from sentences (Суракарте, Динслакена), and names whose final vowel
    a stemmer removed as a case ending (Масуд for Масуда).
    """
    ending_match = re.fullmatch("(.+[бвгдзклмнпрстфхцчшж])([аеиуы]?)", name)
    if not ending_match or "-на-" in name or place.country in FRENCH_SPEAKING_COUNTRIES:
        return name
    stem, ending = ending_match.groups()
    if ending != "е" and (
        place.country in EXONYM_ENDING_COUNTRIES or compute_similarity(place.name, stem) < MIN_NAME_SIMILARITY
    ):
        return name
    latin_match = re.search(f"{romanise_name(stem)[-1]}([aeiou]?)$", to_key(place.name))
    if not latin_match:
        return name
    vowel = latin_match[1]
    if vowel == "e" and (ending == "е" or place.country not in PRONOUNCED_FINAL_E_COUNTRIES):
        return stem if ending == "а" and place.country in ENGLISH_SPEAKING_COUNTRIES else name
    if vowel in ("i", "o", "u") and ending not in ("", "а"):
        return name
    return stem + ("у" if vowel == "o" and place.country in ("BR", "PT") else LATIN_TO_CYRILLIC_VOWELS[vowel])


def is_different_name(place: Place, name: str) -> bool:
    """Whether the consonants of `name` indicate a translation (Шхуна for Goleta) or an obsolete name."""
    latin_consonants, russian_consonants = _extract_consonant_classes(place.name), _extract_consonant_classes(name)
    shared_count = sum(
        block.size for block in SequenceMatcher(None, latin_consonants, russian_consonants).get_matching_blocks()
    )
    return (
        shared_count < MIN_SHARED_CONSONANT_RATIO * min(len(latin_consonants), len(russian_consonants))
        and compute_similarity(place.name, name) < MIN_NAME_SIMILARITY
    )


def _extract_consonant_classes(name: str) -> str:
    """Maps the consonants of `name` to broad phonetic classes that are invariant under transcription."""
    consonant_classes = re.sub("ph", "f", re.sub("kh|t(?=s|z|ch)|d(?=zh)", "", romanise_name(name))).translate(
        _CONSONANT_CLASSES
    )
    return re.sub(r"(.)\1+", r"\1", re.sub("[^ptslrn]", "", consonant_classes))
