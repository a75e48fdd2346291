from dictionaries.world_outline import format_subpath, list_borders, split_at_antimeridian


def format_ring(ring):
    return [format_subpath(shape) for shape in split_at_antimeridian(ring)]


def test_ring_inside_map_produces_one_subpath():
    assert format_ring([(10, 10), (20, 10), (15, 5), (10, 10)]) == ["M10 10l10 0-5-5z"]


def test_ring_crossing_antimeridian_produces_two_subpaths():
    ring = [(3590, 10), (0, 10), (20, 15), (0, 20), (3590, 10)]
    assert format_ring(ring) == ["M3590 10l10 0 0 10z", "M0 10l20 5-20 5z"]


def test_ring_spanning_all_longitudes_closes_along_bottom_edge():
    ring = [(0, 1700), (1200, 1600), (2400, 1600), (0, 1700)]
    assert format_ring(ring) == ["M0 1700l1200-100 1200 0 1200 100 0 100-3600 0z"]


def test_borders_are_shared_arcs_outside_disputed_areas():
    def build_country(name, arc_indexes):
        return {"type": "Polygon", "arcs": [arc_indexes], "properties": {"name": name}}

    mainland_arc, crimean_arc, coast_arc = [[38, 47], [2, 3]], [[33, 46], [2, 0]], [[30, 46], [1, 0]]
    topology = {
        "transform": {"scale": [1, 1], "translate": [0, 0]},
        "arcs": [mainland_arc, crimean_arc, coast_arc],
        "objects": {
            "countries": {"geometries": [build_country("Ukraine", [0, 1, 2]), build_country("Russia", [~0, ~1])]}
        },
    }
    assert list(list_borders(topology)) == [[(2180, 430), (2200, 400)]]
