from dictionaries.people import build_name_rows, inflect_polish_surnames


def test_unisex_name_has_empty_gender():
    names = {"female": ["Sasha", "Anna"], "male": ["Sasha", "Ivan "], "generic": ["Kim"]}
    assert build_name_rows(names) == [("Anna", "female"), ("Ivan", "male"), ("Kim", ""), ("Sasha", "")]


def test_polish_adjectival_surnames_are_inflected_by_gender():
    names = inflect_polish_surnames({"generic": ["Kowalski", "Nowak"]})
    assert build_name_rows(names) == [("Kowalska", "female"), ("Kowalski", "male"), ("Nowak", "")]
