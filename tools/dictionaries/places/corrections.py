"""Loads the model-labelled corrections, keyed by geonameid. Each file's header documents its columns."""

from dataclasses import dataclass
from pathlib import Path

from ..list_format import read_table
from .place import Place

CORRECTIONS_DIRECTORY = Path(__file__).parent / "corrections"
EXCLUDED_MARKER = "-"


@dataclass(frozen=True)
class Review:
    """The correction record for one place in one language."""

    #: The correct name; empty if unreviewed, or EXCLUDED_MARKER to omit the place.
    name: str = ""
    popularity_grade: str = ""
    aliases: tuple[str, ...] = ()
    is_offensive: bool = False
    #: The name in the first edition of the list, if it differs; EXCLUDED_MARKER if that edition lacks the place.
    former_name: str = ""


def load_reviews(language: str) -> dict[int, Review]:
    added_reviews = {
        synthetic_id: Review(row[language], row["fame"] if language == "ru" else "")
        for synthetic_id, row in _read_added_rows().items()
        if row[language]
    }
    return added_reviews | {
        geonameid: Review(
            row["name"],
            row["fame"],
            tuple(filter(None, row["aliases"].split("|"))),
            row["flags"] == "o",
            row.get("former", ""),
        )
        for geonameid, row in _read_rows_by_id(language).items()
    }


def load_village_reviews() -> dict[str, Review]:
    """Loads the corrections of the villages from the postal data, which have no geonameid, keyed by name."""
    return {
        row["village"]: Review(row["name"], is_offensive=row["flags"] == "o")
        for row in read_table(CORRECTIONS_DIRECTORY / "villages.tsv")
    }


def load_added_places() -> list[Place]:
    """Loads the places missing from the sources. `load_reviews` supplies their names."""
    return [
        Place(
            geonameid=synthetic_id,
            name=row["en"],
            country=row["country"],
            population=int(row["population"] or 0),
            lat=float(row["lat"]),
            lon=float(row["lon"]),
        )
        for synthetic_id, row in _read_added_rows().items()
    ]


def _read_added_rows() -> dict[int, dict[str, str]]:
    """Keys the rows of added.tsv by negative ids, which cannot collide with a geonameid."""
    return {-row_number: row for row_number, row in enumerate(read_table(CORRECTIONS_DIRECTORY / "added.tsv"), start=1)}


def load_kinds() -> dict[int, str]:
    return {geonameid: row["kind"] for geonameid, row in _read_rows_by_id("kinds").items()}


def load_native_names() -> dict[int, str]:
    return {geonameid: row["name"] for geonameid, row in _read_rows_by_id("native").items()}


def _read_rows_by_id(file_stem: str) -> dict[int, dict[str, str]]:
    rows: dict[int, dict[str, str]] = {}
    for row in read_table(CORRECTIONS_DIRECTORY / f"{file_stem}.tsv"):
        if rows.setdefault(int(row["geonameid"]), row) is not row:
            raise ValueError(f"{file_stem}.tsv has duplicate rows for geonameid {row['geonameid']}")
    return rows
