"""Times networkx and SciPy on a word list given as JSON on standard input."""

import json
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

import networkx
import numpy
from scipy.optimize import Bounds, LinearConstraint, milp

Result = TypeVar("Result")
Edges = Counter[tuple[str, str]]

SKIPPED_LETTERS = "ъыь"
RUN_COUNT = 9


def measure_call(operation: Callable[[], Result]) -> tuple[Result, float]:
    """Returns the result of `operation` and its median duration in milliseconds, after one warm-up run."""
    result, durations = operation(), []
    for _ in range(RUN_COUNT):
        start = time.perf_counter()
        operation()
        durations.append((time.perf_counter() - start) * 1000)
    return result, statistics.median(durations)


def build_letter_graph(words: list[str]) -> Edges:
    keys = {word.lower().replace("ё", "е") for word in words}
    return Counter((key[0], key.rstrip(SKIPPED_LETTERS + "'- ")[-1]) for key in keys if key[0] not in SKIPPED_LETTERS)


def rank_letters(words: list[str]) -> dict[str, float]:
    graph = networkx.DiGraph()
    graph.add_weighted_edges_from((first, last, count) for (first, last), count in build_letter_graph(words).items())
    letters = list(graph)
    graph.add_weighted_edges_from((letter, f"finish {letter}", 1) for letter in letters)
    scores = networkx.pagerank(graph, tol=1e-12, max_iter=1000)
    return {letter: scores[f"finish {letter}"] for letter in letters}


def solve_longest_chain(edges: Edges) -> int:
    """Solves a flow MILP with one variable per edge, and one start and one end variable per letter."""
    row_indices = {letter: index for index, letter in enumerate(sorted({letter for edge in edges for letter in edge}))}
    letter_count, edge_count = len(row_indices), len(edges)
    matrix = numpy.zeros((letter_count + 1, edge_count + 2 * letter_count))
    for column, (first, last) in enumerate(edges):
        matrix[row_indices[first], column] += 1
        matrix[row_indices[last], column] -= 1
    matrix[:letter_count, edge_count:] = numpy.hstack([-numpy.eye(letter_count), numpy.eye(letter_count)])
    matrix[letter_count, edge_count : edge_count + letter_count] = 1
    row_sums = [0] * letter_count + [1]
    solution = milp(
        [-1] * edge_count + [0] * (2 * letter_count),
        constraints=LinearConstraint(matrix, row_sums, row_sums),
        integrality=numpy.ones(edge_count + 2 * letter_count),
        bounds=Bounds(0, [*edges.values()] + [1] * (2 * letter_count)),
    )
    return round(-float(solution.fun))


def main() -> None:
    words: list[str] = json.load(sys.stdin)
    edges = build_letter_graph(words)
    scores, rank_ms = measure_call(lambda: rank_letters(words))
    length, longest_ms = measure_call(lambda: solve_longest_chain(edges))
    json.dump({"scores": scores, "rankTime": rank_ms, "length": length, "longestTime": longest_ms}, sys.stdout)


if __name__ == "__main__":
    main()
