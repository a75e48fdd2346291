"""Builds the world's land and borders as SVG paths, in equirectangular projection, for the viewBox 0 0 3600 1800."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, groupby, pairwise
from typing import Any

from .paths import MAPS_DIRECTORY
from .sources import WORLD_ATLAS, fetch_source

WIDTH, HEIGHT = 3600, 1800
Point = tuple[int, int]

#: Model-labelled. The borders that run through an area of places/corrections/disputed.tsv, which are not drawn. The
#: value limits that to a box of south, north, west and east, in degrees.
EVERYWHERE = (-90.0, 90.0, -180.0, 180.0)
DISPUTED_BORDERS = {
    ("China", "India"): EVERYWHERE,
    ("China", "Pakistan"): EVERYWHERE,
    ("Cyprus", "N. Cyprus"): EVERYWHERE,
    ("India", "Pakistan"): (32.5, 90.0, -180.0, 180.0),
    ("Israel", "Palestine"): EVERYWHERE,
    ("Israel", "Syria"): EVERYWHERE,
    ("Kosovo", "Serbia"): EVERYWHERE,
    ("Morocco", "W. Sahara"): EVERYWHERE,
    ("Russia", "Ukraine"): (44.0, 46.5, 32.0, 37.0),
    ("Somalia", "Somaliland"): EVERYWHERE,
}


def build_world_outline() -> None:
    topology = json.loads((fetch_source(WORLD_ATLAS) / "package" / "land-110m.json").read_bytes())
    shapes = (shape for ring in _decode_rings(topology) for shape in split_at_antimeridian(ring))
    (MAPS_DIRECTORY / "land.txt").write_text(
        "".join(map(format_subpath, shapes)) + "\n", encoding="ascii", newline="\n"
    )
    countries = json.loads((fetch_source(WORLD_ATLAS) / "package" / "countries-110m.json").read_bytes())
    (MAPS_DIRECTORY / "borders.txt").write_text(
        "".join(map(format_line, list_borders(countries))) + "\n", encoding="ascii", newline="\n"
    )


def list_borders(topology: dict[str, Any]) -> Iterator[list[Point]]:
    """Yields the arcs that two countries share, without their disputed parts."""
    arcs = _decode_arcs(topology)
    names_by_arc: list[set[str]] = [set() for _ in arcs]
    for geometry in topology["objects"]["countries"]["geometries"]:
        polygons = geometry["arcs"] if geometry["type"] == "MultiPolygon" else [geometry["arcs"]]
        for index in (index for polygon in polygons for ring in polygon for index in ring):
            names_by_arc[max(index, ~index)].add(geometry["properties"]["name"])
    for arc, names in zip(arcs, names_by_arc, strict=True):
        if len(names) == 2:
            box = DISPUTED_BORDERS.get((min(names), max(names)))
            for is_disputed, points in groupby(arc, partial(_is_inside_box, box)):
                if not is_disputed:
                    yield list(points)


def _is_inside_box(box: tuple[float, float, float, float] | None, point: Point) -> bool:
    latitude, longitude = 90 - point[1] * 180 / HEIGHT, point[0] * 360 / WIDTH - 180
    return box is not None and box[0] <= latitude <= box[1] and box[2] <= longitude <= box[3]


def _decode_arcs(topology: dict[str, Any]) -> list[list[Point]]:
    """Decodes and projects the delta-coded arcs of a TopoJSON `topology`."""
    (scale_x, scale_y), (west, south) = topology["transform"]["scale"], topology["transform"]["translate"]
    return [
        [
            (round((x * scale_x + west + 180) * WIDTH / 360), round((90 - y * scale_y - south) * HEIGHT / 180))
            for x, y in zip(accumulate(dx for dx, _ in arc), accumulate(dy for _, dy in arc), strict=True)
        ]
        for arc in topology["arcs"]
    ]


def _decode_rings(topology: dict[str, Any]) -> Iterator[list[Point]]:
    """Decodes the land's rings, which are chains of arcs; ~i means arc i backwards."""
    arcs = _decode_arcs(topology)
    for geometry in topology["objects"]["land"]["geometries"]:
        for polygon in geometry["arcs"]:
            for ring in polygon:
                yield [point for index in ring for point in (arcs[index] if index >= 0 else arcs[~index][::-1])]


def split_at_antimeridian(ring: list[Point]) -> list[list[Point]]:
    """Clamps the closed `ring` to the map. Returns one shape, or two if it crosses the antimeridian."""
    unwrapped_ring = ring[:1]
    for x, y in ring[1:]:
        unwrapped_ring.append((x + WIDTH * round((unwrapped_ring[-1][0] - x) / WIDTH), y))
    if unwrapped_ring[-1] != unwrapped_ring[0]:
        # Only Antarctica spans all longitudes. Close its ring along the bottom edge (y = HEIGHT).
        unwrapped_ring += [(unwrapped_ring[-1][0], HEIGHT), (unwrapped_ring[0][0], HEIGHT), unwrapped_ring[0]]
    shifted_rings = ([(x + x_offset, y) for x, y in unwrapped_ring] for x_offset in (0, -WIDTH, WIDTH))
    return [
        [(min(max(x, 0), WIDTH), y) for x, y in shifted_ring]
        for shifted_ring in shifted_rings
        if any(0 < x < WIDTH for x, _ in shifted_ring)
    ]


def format_subpath(shape: list[Point]) -> str:
    """Formats `shape` as an absolute move and relative lines. Merges consecutive segments at x = 0 or x = WIDTH."""
    points = [
        point
        for previous_point, point, next_point in zip([None, *shape], shape, [*shape[1:], None], strict=False)
        if not (
            previous_point and next_point and previous_point[0] == point[0] == next_point[0] and point[0] in (0, WIDTH)
        )
    ]
    return format_line(points[:-1]) + "z"


def format_line(points: list[Point]) -> str:
    """Formats `points` as an absolute move and relative lines."""
    moves = " ".join(f"{end[0] - start[0]} {end[1] - start[1]}" for start, end in pairwise(points) if start != end)
    return f"M{points[0][0]} {points[0][1]}l{moves or '0 0'}".replace(" -", "-")
