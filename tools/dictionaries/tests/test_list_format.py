import pytest

from dictionaries.list_format import format_list, read_table, write_list


def test_trailing_empty_cells_are_omitted_and_round_trip(tmp_path):
    path = tmp_path / "list.tsv"
    write_list(path, "cities", "ru", ["word", "aliases", "flags"], [["Орёл", "", ""], ["Пешт", "", "d"]])
    assert path.read_bytes().decode() == (
        "#bukva-list 1\n#kind\tcities\n#language\tru\nword\taliases\tflags\nОрёл\nПешт\t\td\n"
    )
    assert read_table(path) == [
        {"word": "Орёл", "aliases": "", "flags": ""},
        {"word": "Пешт", "aliases": "", "flags": "d"},
    ]


@pytest.mark.parametrize("row", [["a"], ["", "o"], ["a\tb", ""], ["a", "o\n"]])
def test_format_list_rejects_malformed_rows(row):
    with pytest.raises(ValueError, match="invalid row"):
        format_list("words", "en", ["word", "flags"], [row])
