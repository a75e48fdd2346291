//! Parsing of exports from Anki, Quizlet and Azgaar's Fantasy Map Generator.

use bukva_core::Explain;
use bukva_core::words::{ColumnChoice, Dictionary, Layout, ParseOptions};
use proptest::prelude::*;

use super::details::{assert_entries, format_entries};
use super::{join_warning_codes, join_words, parse_list};
use crate::reference;

const ANKI_NOTES: &str = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
    f{=1$x>\tBasic\tSpanish\t<b>perro</b>\tdog\tleech es::farm_animals\n\
    \"#a<Bc\"\tBasic\tSpanish\tni&ntilde;o&nbsp;[sound:n.mp3]\t<div>boy</div><div>child &amp; son</div>\tpeople\n\
    Qwerty\tCloze\tSpanish\tEl {{c1::gato::animal}} es {{c2::negro}}\t\t\n";

#[test]
fn anki_markup_is_stripped() {
    assert_entries(&[
        (ANKI_NOTES, "perro?dog#farm animals + niño?boy child & son#people + gato?El … es negro"),
        ("#separator:Semicolon\r\n#html:false\r\nword;a <b> c\r\nname;[sound:a.mp3]x", "word?a <b> c + name?x"),
        ("#separator:;\n#deck column:1\nA::Pets;cat;кот\nA::Birds;owl;сова", "cat?кот#Pets + owl?сова#Birds"),
        ("#separator:Pipe\n#columns:Meaning|Word\ndog|perro\ncat|gato", "perro?dog + gato?cat"),
        ("#html:true\n<i>perro</i>\n<img src=\"a.png\">gato<br>El gato duerme", "perro + gato"),
        ("perro[sound:p.mp3]\t<b>dog</b>\ngato<br>\tcat", "perro?dog + gato?cat"),
        (
            "#separator:tab\n#html:true\n\"<style>.card {\n color: red }</style>\n<p>vaca</p>\"\t\"vaca\n<hr id=answer>\ncow\"",
            "vaca?cow",
        ),
        ("#separator:tab\n<ruby>猫<rt>ねこ</rt></ruby>\tcat\n犬[いぬ]\tdog", "猫?cat + 犬?dog"),
        ("```\n#separator:tab\n#deck:Spanish\n#html:true\n<b>perro</b>\tdog\n```", "perro?dog"),
        (
            "#separator:tab\n#html:false\n[...] is in Peru\tLima is in Peru\nOslo is in [...]\tOslo is in Norway",
            "Lima?… is in Peru + Norway?Oslo is in …",
        ),
        ("#tags: my words\ncat\ndog", "cat + dog"),
    ]);
    assert_eq!(join_warning_codes(&parse_list("#separator:tab\nperro;dog\ngato;cat")), "line-kept");
    let notes = parse_list(ANKI_NOTES);
    assert_eq!((join_warning_codes(&notes), notes.report().skipped.len()), (String::new(), 0));
    let back_fields =
        Dictionary::parse_text(ANKI_NOTES, &ParseOptions::default().with_column(ColumnChoice::Index(4))).unwrap();
    assert_eq!(format_entries(&back_fields), "dog?perro#farm animals + boy?niño#people + El … es negro?gato");
}

#[test]
fn anki_header_row_produces_warning_and_can_be_skipped() {
    let header_options = ParseOptions::default().with_header(true);
    for first_row in ["Spanish animals", "Front\tBack", "word\tclue"] {
        let text = format!("#separator:tab\n{first_row}\nperro\tdog\ngato\tcat");
        assert_eq!(join_warning_codes(&parse_list(&text)), "maybe-header", "{first_row}");
        assert_eq!(
            format_entries(&Dictionary::parse_text(&text, &header_options).unwrap()),
            "perro?dog + gato?cat",
            "{first_row}"
        );
    }
    assert_eq!(join_warning_codes(&parse_list("#separator:tab\nel perro\t\ngato\tcat\nvaca\tcow")), "");
}

#[test]
fn quizlet_clues_may_contain_separators() {
    assert_entries(&[
        (
            "perro\tdog; hound;gato\tcat\nfeline;vaca\t;oveja\tsheep;",
            "perro?dog; hound + gato?cat feline + vaca + oveja?sheep",
        ),
        ("perro,dog, hound, cur\ngato,cat\nvaca,cow, heifer", "perro?dog, hound, cur + gato?cat + vaca?cow, heifer"),
        ("perro - dog\r\nhound\r\n\r\ngato - cat\r\n\r\nvaca - cow\r\n\r\n", "perro?dog hound + gato?cat + vaca?cow"),
        ("perro\tdog, gato\tcat, vaca\tcow", "perro?dog + gato?cat + vaca?cow"),
        ("name\tимя;city\tгород;", "name?имя + city?город"),
        ("Salem, Oregon; Paris, Texas; Oslo, Norway", "Salem, Oregon + Paris, Texas + Oslo, Norway"),
    ]);
}

#[test]
fn undetectable_separators_can_be_set_explicitly() {
    let options = ParseOptions::default().with_separator(" is ").with_row_separator(" NEXT ");
    let dictionary = Dictionary::parse_text("perro is dog NEXT gato is what is soft", &options).unwrap();
    assert_eq!(format_entries(&dictionary), "perro?dog + gato?what is soft");
    assert_eq!(join_warning_codes(&parse_list("perro-dog\ngato-cat\nvaca-cow")), "line-kept");
    let line_options = ParseOptions::default().with_row_separator("\n");
    let dictionary = Dictionary::parse_text("perro\tdog;gato\tcat", &line_options).unwrap();
    assert_eq!(dictionary.report().row_separator, None);
}

const NAME_BASES: &str = "Moor|4|11|lt|0|Aldmoor,Birk Fen,Carrow\r\nCoast|5|12||0.1|Ansa, Belmar,42,Corvo,\r\n";

#[test]
fn name_bases_parse_together_or_individually() {
    let all_bases = parse_list(NAME_BASES);
    assert_eq!(
        format_entries(&all_bases),
        "Aldmoor#Moor + Birk Fen#Moor + Carrow#Moor + Ansa#Coast + Belmar#Coast + Corvo#Coast"
    );
    assert_eq!(
        (all_bases.report().layout, join_warning_codes(&all_bases)),
        (Some(Layout::NameBases), "several-bases".into())
    );
    assert_eq!(all_bases.report().bases.iter().map(|base| &*base.name).collect::<Vec<_>>(), ["Moor", "Coast"]);
    let parse_base = |base| Dictionary::parse_text(NAME_BASES, &ParseOptions::default().with_base(base));
    for choice in [ColumnChoice::Index(1), ColumnChoice::Name("coast".into())] {
        let coast = parse_base(choice).unwrap();
        assert_eq!(
            (&*join_words(&coast), &*join_warning_codes(&coast), coast.report().base),
            ("Ansa+Belmar+Corvo", "", Some(1))
        );
    }
    let error = parse_base(ColumnChoice::Index(2)).unwrap_err();
    assert_eq!(error.code(), "no-such-base");
    assert_eq!(error.to_string(), "The file has no name base “2”. Its bases are: 0 (Moor), 1 (Coast).");
    assert_eq!(join_warning_codes(&parse_list("Moor|4|11|lt|0|Aldmoor,Carrow")), "");
}

proptest! {
    #![proptest_config(reference::create_proptest_config(300))]

    #[test]
    fn cards_round_trip_with_any_separators(
        cards in prop::collection::btree_map("z[a-z]{2,8}", "[а-я]{2,8}( [а-я]{2,8}){0,4}", 2..12),
        field_separator in prop::sample::select(&["\t", ",", " - ", "::", " = ", "|", "###"]),
        card_separator in prop::sample::select(&["\n", ";", "; ", "\n\n", "\r\n\r\n", "@@", " // ", "||"]),
        ends_with_separator: bool,
    ) {
        let rows: Vec<_> = cards.iter().map(|(word, clue)| format!("{word}{field_separator}{clue}")).collect();
        let text = rows.join(card_separator) + if ends_with_separator { card_separator } else { "" };
        let dictionary = parse_list(&text);
        let expected: Vec<_> = cards.iter().map(|(word, clue)| format!("{word}?{clue}")).collect();
        prop_assert_eq!(format_entries(&dictionary), expected.join(" + "), "{:?}", text);
    }
}
