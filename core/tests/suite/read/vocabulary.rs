//! Vocabulary lists as teachers and learners write them.

use bukva_core::words::{Dictionary, ParseOptions, Role};

use super::details::{assert_entries, format_entries};
use super::{join_warning_codes, parse_list};

#[test]
fn headings_become_topics() {
    let expected = "cat#Pets + dog#Pets + oak#Trees + elm#Trees";
    assert_entries(&[
        ("Pets:\ncat\ndog\nTrees:\noak\nelm", expected),
        ("Pets\ncat\ndog\n\nTrees\noak\nelm", expected),
        ("Pets\n\ncat\ndog\n\nTrees\n\noak\nelm", expected),
        ("# Words\n\n## Pets\n- cat\n- dog\n\n## Trees\n- oak\n- elm", expected),
        (
            "## Pets\n\nThey live at home\n\n1. cat\n2. dog\n3. cat\n\n## Trees\n\nThey grow\n\n1. oak\n2. elm\n3. oak",
            expected,
        ),
        (
            "## Pets\n| Name | No |\n| - | - |\n| cat | 1 |\n| dog | 2 |\n## Trees\n| Tree | No |\n| - | - |\n| oak | 1 |\n| elm | 2 |",
            expected,
        ),
        ("C\ncica\ncukor\n\nCs\ncsirke\n\nD\ndob", "cica + cukor + csirke + dob"),
        ("[Pets]\ncat\ndog\n\n[Trees]\noak\nelm", expected),
        ("Pets\n\tcat\n\tdog\nTrees\n\toak\n\telm", expected),
        ("Pets\ncat, dog, cat\n\nTrees\noak, elm, oak", expected),
        ("Pets: cat, dog, cat\nTrees: oak, elm, oak", expected),
        ("Week 1\ncat\ndog\nWeek 2\noak\nelm", "cat#Week 1 + dog#Week 1 + oak#Week 2 + elm#Week 2"),
        ("Week 1,Week 2\ncat,oak\ndog,", "cat#Week 1 + oak#Week 2 + dog#Week 1"),
        (
            "Unit 1: Pets\ncat - кот\ndog - пёс\nUnit 2: Trees\noak - дуб",
            "cat?кот#Unit 1: Pets + dog?пёс#Unit 1: Pets + oak?дуб#Unit 2: Trees",
        ),
        (
            "Word,Clue\nPets,\ncat,purrs\ndog,barks\nTrees,\noak,acorns",
            "cat?purrs#Pets + dog?barks#Pets + oak?acorns#Trees",
        ),
        (
            "Pets,Trees,Fish\ncat,oak,cod\ndog,elm,eel\nhen,,\nrat,,",
            "cat#Pets + oak#Trees + cod#Fish + dog#Pets + elm#Trees + eel#Fish + hen#Pets + rat#Pets",
        ),
        ("Kurs;Wort\nPets;cat\nPets;dog\nTrees;oak\nTrees;elm", expected),
        ("Topic,Word\nPets,cat\n,dog\nTrees,oak\n,elm", expected),
        ("Paris\ncat\ndog\nRome\noak", "Paris + cat + dog + Rome + oak"),
    ]);
}

#[test]
fn blocks_without_contrast_warn_and_the_header_option_makes_headings() {
    let text = "Pets\nCat\nDog\n\nTrees\nOak\nElm";
    assert_eq!((parse_list(text).len(), &*join_warning_codes(&parse_list(text))), (6, "maybe-header"));
    let dictionary = Dictionary::parse_text(text, &ParseOptions::default().with_header(true)).unwrap();
    assert_eq!(format_entries(&dictionary), "Cat#Pets + Dog#Pets + Oak#Trees + Elm#Trees");
}

#[test]
fn json_groups_become_topics() {
    let expected = "cat#Pets + dog#Pets + oak#Trees + elm#Trees";
    assert_entries(&[
        (r#"{"Pets": ["cat", "dog"], "Trees": ["oak", "elm"]}"#, expected),
        (
            r#"{"easy": {"Pets": ["cat"], "Trees": ["oak"]}, "hard": {"Pets": ["yak"], "Trees": ["yew"], "Fish": ["eel"]}}"#,
            "cat#Pets + oak#Trees + yak#Pets + yew#Trees + eel#Fish",
        ),
        (r#"{"version": 2, "categories": {"Pets": ["cat", "dog"], "Trees": ["oak", "elm"]}}"#, expected),
        (r#"{"title": "Mine", "Pets": ["cat", "dog"], "Trees": ["oak", "elm"]}"#, expected),
        (r#"{"Pets": [{"word": "cat"}, {"word": "dog"}], "Trees": [{"word": "oak"}, {"word": "elm"}]}"#, expected),
        (r#"[{"name": "Pets", "words": ["cat", "dog"]}, {"name": "Trees", "words": ["oak", "elm"]}]"#, expected),
        (
            "const Pets = ['cat', 'dog'];\nconst Trees: string[] = ['oak', 'elm'];\nmodule.exports = { Pets, Trees };",
            expected,
        ),
        (
            r#"{"cities": ["Lima", "Oslo"], "countries": ["Peru", "Chad"]}"#,
            "Lima#cities + Oslo#cities + Peru#countries + Chad#countries",
        ),
        (
            r#"{"Pets": {"cat": "purrs", "dog": "barks"}, "Trees": {"oak": "has acorns"}}"#,
            "cat?purrs#Pets + dog?barks#Pets + oak?has acorns#Trees",
        ),
    ]);
}

#[test]
fn json_dictionary_has_its_keys_as_entries() {
    let fields: Vec<String> = ('a'..='z').map(|letter| format!(r#""cat{letter}": ["кот{letter}", "кошка"]"#)).collect();
    let dictionary = parse_list(&format!("{{{}}}", fields.join(",")));
    assert_eq!((dictionary.len(), &*format_entries(&dictionary.first(1))), (26, "cata?котa; кошка"));
}

#[test]
fn entries_keep_punctuation_and_digits_and_lose_annotations() {
    assert_entries(&[
        (
            "die Lampe, -n - lamp\nder Vater, ¨ - father\nder Koffer, -",
            "die Lampe?lamp + der Vater?father + der Koffer",
        ),
        ("die Lampe, -n\nder Tisch, -e\nschnell", "die Lampe + der Tisch + schnell"),
        ("challenge n. 挑战\nrun v. 跑", "challenge?挑战 + run?跑"),
        ("Son las 3:30\n¿Qué tal?\nMe llamo...", "Son las 3:30 + ¿Qué tal? + Me llamo..."),
        ("Apollo 11\nApollo 12\nApollo 13", "Apollo 11 + Apollo 12 + Apollo 13"),
        ("Apollo 11\nArea 51\nRoom 101", "Apollo 11 + Area 51 + Room 101"),
        (
            "a.m. - before noon\netc. - and so on\ne.g. - for example",
            "a.m.?before noon + etc.?and so on + e.g.?for example",
        ),
        ("Тише едешь — дальше будешь\nСемь бед — один ответ", "Тише едешь — дальше будешь + Семь бед — один ответ"),
        (
            "Семь раз отмерь, один раз отрежь\nНе зная броду, не суйся в воду",
            "Семь раз отмерь, один раз отрежь + Не зная броду, не суйся в воду",
        ),
        ("go, went, gone - идти\nsee, saw, seen - видеть", "go, went, gone?идти + see, saw, seen?видеть"),
    ]);
}

#[test]
fn clue_is_found_among_further_columns() {
    assert_entries(&[
        ("Wort\tBedeutung\nHund\tdog\nKatze\tcat", "Hund?dog + Katze?cat"),
        ("Spanish\tEnglish\nperro\tdog\ngato\tcat", "perro?dog + gato?cat"),
        ("猫\tねこ\tcat\n犬\tいぬ\tdog", "猫?cat + 犬?dog"),
        ("cat [kæt] кот\ndog [dɒg] пёс", "cat?кот + dog?пёс"),
        ("cat - кот\ndog – пёс\nowl — сова", "cat?кот + dog?пёс + owl?сова"),
        ("cat\nit purrs\n\ndog\nit barks\n\nowl\nit hoots", "cat?it purrs + dog?it barks + owl?it hoots"),
        (
            "cat = kedi *A cat sleeps.*\ndog = köpek *A dog barks.*",
            "cat?kedi *A cat sleeps.* + dog?köpek *A dog barks.*",
        ),
        (r#"{"en": ["cat", "dog"], "ru": ["кот", "пёс"]}"#, "cat?кот + dog?пёс"),
        ("japanese,reading,english\n猫,ねこ,cat\n犬,いぬ,dog", "猫?cat + 犬?dog"),
        ("city,population,region_iso_code\nOmsk,#DIV/0!,RU-OMS\nTula,5,RU-TUL", "Omsk + Tula=5"),
        ("cat\t8f4e1a2b\tit purrs\ndog\t6a9b0c3d\tit barks", "cat?it purrs + dog?it barks"),
        (
            "chat\tcat\tNOTE\nchien\tdog\tNOTE\neau\twater\tNOTE\nfeu\tfire\tNOTE",
            "chat?cat#NOTE + chien?dog#NOTE + eau?water#NOTE + feu?fire#NOTE",
        ),
        ("4.5,cat,it purrs\n#3.5,owl,it hoots\n2.5,dog,it barks", "cat?it purrs + dog?it barks"),
        ("dog - barks\nUp we go\ta cheer", "dog?barks + Up we go?a cheer"),
        ("Pets - part one\nWord\tClue\ncat\tpurrs\ndog\tbarks", "cat?purrs + dog?barks"),
        ("cat: a pet\nox - it pulls\nowl", "cat?a pet + ox?it pulls + owl"),
        ("To be, or not: a<img src=x>b\nowl", "To be, or not?a<img src=x>b + owl"),
        ("cobra\na<img src=x>b", "cobra + a<img src=x>b"),
        ("Spanish\tEnglish\nperro\tdog\n\tcat\nsol\tsun", "perro?dog + sol?sun"),
        ("Word,Clue,,Word,Clue\ncat,purrs,,oak,acorns\ndog,barks,,,", "cat?purrs + oak?acorns + dog?barks"),
    ]);
}

#[test]
fn report_gives_the_outcome_of_each_cell() {
    let dictionary = parse_list("My words,,\n\nid,word,clue\n1,cat,purrs\n2,,barks\n3,42,a number");
    let report = dictionary.report();
    let rows: Vec<_> =
        report.grid.iter().map(|row| (row.line, row.cells.iter().map(|cell| cell.role).collect::<Vec<_>>())).collect();
    use Role::*;
    assert_eq!(
        rows,
        [
            (1, vec![Skipped]),
            (3, vec![Header; 3]),
            (4, vec![Unused, Word, Clue]),
            (5, vec![Skipped; 3]),
            (6, vec![Skipped; 3])
        ]
    );
    let columns: Vec<_> = report.columns.iter().map(|column| (&*column.name, column.role.unwrap())).collect();
    assert_eq!(columns, [("id", Unused), ("word", Word), ("clue", Clue)]);
    let counts = &report.cells;
    assert_eq!([counts.entries, counts.details, counts.headers, counts.unused, counts.skipped], [1, 1, 3, 1, 6]);
}
