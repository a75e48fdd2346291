"""Output and cache paths of the build."""

from pathlib import Path

REPOSITORY_ROOT = Path(__file__).resolve().parents[2]
LISTS_DIRECTORY = REPOSITORY_ROOT / "static" / "lists"
LICENCES_DIRECTORY = LISTS_DIRECTORY / "licences"
MAPS_DIRECTORY = REPOSITORY_ROOT / "static" / "maps"
CACHE_DIRECTORY = REPOSITORY_ROOT / ".tools" / "dictionaries" / "sources"
COUNTRIES_PATH = REPOSITORY_ROOT / "core" / "src" / "words" / "read" / "values" / "countries.tsv"
