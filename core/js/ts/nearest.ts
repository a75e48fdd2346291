// Finds the known name that a mistyped one most likely means.

/** The edit distance, in which swapping two adjacent characters is one edit. */
function computeEditDistance(left: string, right: string): number {
  const width = right.length + 1;
  const distances: number[] = [];
  const getDistance = (row: number, column: number) => distances[row * width + column] as number;
  for (let row = 0; row <= left.length; row++) {
    for (let column = 0; column < width; column++) {
      const isSwap =
        row > 1 && column > 1 && left[row - 1] === right[column - 2] && left[row - 2] === right[column - 1];
      distances.push(
        row === 0 || column === 0
          ? row + column
          : Math.min(
              getDistance(row - 1, column) + 1,
              getDistance(row, column - 1) + 1,
              getDistance(row - 1, column - 1) + Number(left[row - 1] !== right[column - 1]),
              isSwap ? getDistance(row - 2, column - 2) + 1 : Infinity,
            ),
      );
    }
  }
  return getDistance(left.length, right.length);
}

/** @internal Ignores case and separators, and favours a candidate that contains `name` or is a part of it. */
export function findNearestName(name: string, candidates: readonly string[]): string | undefined {
  const normalise = (text: string) => text.slice(0, 60).toLowerCase().replace(/[-_]/g, "");
  const input = normalise(name);
  const scores = candidates.map(normalise).map((candidate) => {
    const editsPerCharacter = computeEditDistance(input, candidate) / Math.max(input.length, candidate.length);
    return candidate.includes(input) || input.includes(candidate) ? editsPerCharacter / 2 : editsPerCharacter;
  });
  return candidates[scores.indexOf(Math.min(...scores))];
}
