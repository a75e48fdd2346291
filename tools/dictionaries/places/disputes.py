"""Areas claimed by more than one government. The app shows no country for places inside them."""

from dataclasses import dataclass

from ..list_format import read_table
from .corrections import CORRECTIONS_DIRECTORY
from .place import Place


@dataclass(frozen=True)
class DisputedArea:
    country: str
    regions: list[str]
    #: [south, north, west, east] in degrees, or empty if unbounded.
    bounding_box: list[float]

    def contains(self, place: Place) -> bool:
        if place.country != self.country or (self.regions and place.region not in self.regions):
            return False
        return not self.bounding_box or (
            self.bounding_box[0] <= place.lat <= self.bounding_box[1]
            and self.bounding_box[2] <= place.lon <= self.bounding_box[3]
        )


def load_disputed_areas() -> list[DisputedArea]:
    return [
        DisputedArea(row["country"], row["regions"].split(), [float(bound) for bound in row["box"].split()])
        for row in read_table(CORRECTIONS_DIRECTORY / "disputed.tsv")
    ]
