"""The record type for a populated place."""

import math
from dataclasses import dataclass, field

KM_PER_DEGREE = 111.2


def parse_country_codes(codes: str) -> frozenset[str]:
    return frozenset(codes.split())


@dataclass
class Place:
    geonameid: int
    name: str
    country: str
    region: str = ""
    population: int = 0
    lat: float = 0.0
    lon: float = 0.0
    #: GeoNames feature code; empty if the place is newer than the GEONAMES_FEATURES package.
    feature_code: str = ""
    #: Alternate names, without language tags.
    alternate_names: list[str] = field(default_factory=list)
    #: Names by language tag. GeoNames entries precede GeoLite2 entries.
    translations: dict[str, list[str]] = field(default_factory=dict)

    def compute_distance_km(self, other: "Place") -> float:
        """Uses the equirectangular approximation, which is accurate enough at short distances."""
        longitude_delta = (self.lon - other.lon) * math.cos(math.radians(self.lat))
        return math.hypot(longitude_delta, self.lat - other.lat) * KM_PER_DEGREE
