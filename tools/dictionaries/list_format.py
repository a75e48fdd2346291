"""Writes and reads the format of docs/formats.md."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal

ListKind = Literal["words", "cities", "towns"]


def format_list(
    kind: ListKind,
    language: str,
    columns: Sequence[str],
    rows: Iterable[Sequence[str]],
    properties: Mapping[str, str] | None = None,
) -> str:
    """Serialises a list. Each of `rows` must have one cell per column. Empty `properties` are omitted."""
    if not columns or columns[0] != "word":
        raise ValueError(f"the first column must be 'word': {columns}")
    lines = ["#bukva-list 1", f"#kind\t{kind}", f"#language\t{language}"]
    lines.extend(f"#{name}\t{value}" for name, value in (properties or {}).items() if value)
    lines.append("\t".join(columns))
    for row in rows:
        if len(row) != len(columns) or not row[0] or any(delimiter in cell for cell in row for delimiter in "\t\r\n"):
            raise ValueError(f"invalid row {row} for the columns {columns}")
        lines.append("\t".join(row).rstrip("\t"))
    return "\n".join(lines) + "\n"


def write_list(
    path: Path,
    kind: ListKind,
    language: str,
    columns: Sequence[str],
    rows: Iterable[Sequence[str]],
    properties: Mapping[str, str] | None = None,
) -> None:
    path.write_text(format_list(kind, language, columns, rows, properties), encoding="utf-8", newline="\n")


def read_table(path: Path) -> list[dict[str, str]]:
    """Parses a list or other TSV file into rows keyed by column name. Skips lines that start with #."""
    lines = path.read_text(encoding="utf-8").split("\n")
    columns, *rows = (line.split("\t") for line in lines if line and not line.startswith("#"))
    for row in rows:
        if len(row) > len(columns):
            raise ValueError(f"{path.name}: {row} has more cells than the columns {columns}")
    return [dict(zip(columns, row + [""] * (len(columns) - len(row)), strict=True)) for row in rows]
