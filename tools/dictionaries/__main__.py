"""Command-line entry point: builds the parts named in the arguments, or all parts by default."""

import sys
from collections.abc import Callable

from . import clues, countries, cultures, licences, people, words, world_outline
from .cultures.features import write_feature_properties
from .places import build as places
from .sources import SourceError

BUILDERS_BY_PART: dict[str, Callable[[], None]] = {
    "licences": licences.copy_licences,
    "countries": countries.build_countries,
    "outline": world_outline.build_world_outline,
    "words": words.build_word_lists,
    "clues": clues.build_clue_lists,
    "places": places.build_place_lists,
    "people": people.build_people_lists,
    "cultures": cultures.build_culture_lists,
}
PARTS_WITH_TOWN_LISTS = ("places", "cultures")


def main(part_names: list[str]) -> None:
    for part_name in part_names:
        if part_name not in BUILDERS_BY_PART:
            sys.exit(f"dictionaries: unknown part '{part_name}'; expected one of {', '.join(BUILDERS_BY_PART)}")
    for part_name in part_names or BUILDERS_BY_PART:
        print(f"Building {part_name}", flush=True)
        try:
            BUILDERS_BY_PART[part_name]()
        except SourceError as error:
            sys.exit(f"dictionaries: {error}")
        if part_name in PARTS_WITH_TOWN_LISTS:
            write_feature_properties()


if __name__ == "__main__":
    main(sys.argv[1:])
