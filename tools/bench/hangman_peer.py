"""Times hangman-solver-rs on its own English words, and prints its results as JSON for comparison."""

import json
import statistics
import sys
import time
from collections.abc import Callable

from hangman_solver import Language, read_words_with_length, solve

LIVES = 6
MAX_WORD_LENGTH = 60
SAMPLE_GAME_COUNT = 300
RUN_COUNT = 3

LetterStrategy = Callable[[str, str], str]


def choose_most_frequent_letter(pattern: str, misses: str) -> str:
    counts: list[tuple[str, int]] = solve(pattern, misses, Language.En, 20).letter_frequency
    return min(counts, key=lambda count: (-count[1], count[0]))[0]


def is_game_won(word: str, choose_letter: LetterStrategy) -> bool:
    pattern, misses = "_" * len(word), ""
    while "_" in pattern and len(misses) < LIVES:
        letter = choose_letter(pattern, misses)
        if letter in word:
            pattern = "".join(letter if actual == letter else cell for actual, cell in zip(word, pattern, strict=True))
        else:
            misses += letter
    return "_" not in pattern


def find_lost_words(words: list[str]) -> list[str]:
    """Plays every word and returns those that are lost. The chosen letter is cached per position."""
    cache: dict[tuple[str, str], str] = {}

    def choose_cached_letter(pattern: str, misses: str) -> str:
        if (pattern, misses) not in cache:
            cache[pattern, misses] = choose_most_frequent_letter(pattern, misses)
        return cache[pattern, misses]

    return [word for word in words if not is_game_won(word, choose_cached_letter)]


def measure_median_ms(operation: Callable[[], object]) -> float:
    def measure_one_run() -> float:
        start = time.perf_counter()
        operation()
        return (time.perf_counter() - start) * 1000

    return statistics.median(measure_one_run() for _ in range(RUN_COUNT))


def main() -> None:
    words = [word for length in range(1, MAX_WORD_LENGTH) for word in read_words_with_length(Language.En, length)]
    sample = words[:: len(words) // SAMPLE_GAME_COUNT]
    positions: list[tuple[str, str]] = []

    def choose_and_record_letter(pattern: str, misses: str) -> str:
        positions.append((pattern, misses))
        return choose_most_frequent_letter(pattern, misses)

    for word in sample:
        is_game_won(word, choose_and_record_letter)
    solutions = [solve(pattern, misses, Language.En, 20) for pattern, misses in positions]
    report = {
        "words": words,
        "lost": find_lost_words(words),
        "sweepMs": measure_median_ms(lambda: find_lost_words(words)),
        "positions": [
            {
                "pattern": pattern,
                "misses": misses,
                "count": solution.matching_words_count,
                "letters": solution.letter_frequency,
            }
            for (pattern, misses), solution in zip(positions, solutions, strict=True)
        ],
        "suggestionMs": measure_median_ms(lambda: [solve(*position, Language.En, 20) for position in positions])
        / len(positions),
        "gameMs": measure_median_ms(lambda: [is_game_won(word, choose_most_frequent_letter) for word in sample])
        / len(sample),
    }
    json.dump(report, sys.stdout)


if __name__ == "__main__":
    main()
