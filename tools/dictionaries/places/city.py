"""The record type for a row of a city list."""

from dataclasses import dataclass

from .corrections import Review
from .latin_names import generate_saint_aliases
from .place import Place
from .spelling import to_key


@dataclass(frozen=True)
class City:
    place: Place
    name: str
    review: Review
    is_district: bool = False
    #: Whether the place comes from the postal data.
    is_village: bool = False

    @property
    def aliases(self) -> list[str]:
        alias_by_key = {to_key(alias): alias for alias in (*generate_saint_aliases(self.name), *self.review.aliases)}
        return [alias for key, alias in alias_by_key.items() if key != to_key(self.name)]
