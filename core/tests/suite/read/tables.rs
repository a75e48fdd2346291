//! A property test that writes random tables in every container, separator and header style, and reads them back.

use std::sync::LazyLock;

use bukva_core::words::{Dictionary, ParseOptions};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use super::details::format_entries;
use super::encodings::encode_text;
use super::join_warning_codes;
use super::writers::{Table, write_ods, write_xls, write_xlsx};
use crate::reference;

/// The names of the word, clue, topic and number columns.
const HEADERS: [[&str; 4]; 6] = [
    ["word", "clue", "topic", "id"],
    ["Слово", "Перевод", "Тема", "№"],
    ["term_text", "term_definition", "category_name", "row_id"],
    ["English", "Russian", "Unit", "No."],
    ["WORT", "BEDEUTUNG", "THEMA", "NR"],
    ["Answer", "Question", "Category", "Level"],
];
const TOPICS: [&str; 3] = ["Animals", "Home and family", "Travel"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Container {
    Csv(u8),
    Markdown,
    Pairs(&'static str),
    Anki,
    JsonRecords,
    JsonLines,
    JsonTuples,
    JsonColumns,
    Xlsx,
    Xls,
    Ods,
}

const CONTAINERS: [Container; 19] = {
    use Container::*;
    [
        Csv(b','),
        Csv(b';'),
        Csv(b'\t'),
        Csv(b'|'),
        Markdown,
        Pairs(" - "),
        Pairs(" — "),
        Pairs(": "),
        Pairs(" = "),
        Pairs("///"),
        Pairs("\t"),
        Anki,
        JsonRecords,
        JsonLines,
        JsonTuples,
        JsonColumns,
        Xlsx,
        Xls,
        Ods,
    ]
};

/// Returns rows of a word, a clue, a topic and a number.
fn generate_records(rng: &mut Pcg32) -> Vec<[String; 4]> {
    static WORDS: LazyLock<[Vec<String>; 2]> = LazyLock::new(|| {
        ["en-words", "ru-nouns"].map(|name| {
            reference::load_bundled_list(name)
                .words()
                .skip(3000)
                .take(9000)
                .filter(|word| word.chars().count() > 3 && !word.contains(char::is_uppercase))
                .map(String::from)
                .collect()
        })
    });
    let [words, clue_words] = &*WORDS;
    let row_count = rng.random_range(6..30);
    let words: Vec<&String> = words.sample(rng, row_count).collect();
    let generate_record = |(index, word): (usize, &String)| {
        let word =
            [word.clone(), word.clone(), format!("the {word}"), format!("{word} up")].choose(rng).unwrap().clone();
        let [first, second] = [(); 2].map(|()| clue_words.choose(rng).unwrap());
        let clues = [
            first.clone(),
            format!("{first}, {second}"),
            format!("{first}; {second}"),
            format!("{first} \"{second}\""),
            format!("{first} ({second}) & {first}"),
        ];
        [
            word,
            clues.choose(rng).unwrap().clone(),
            TOPICS[index * TOPICS.len() / row_count].into(),
            (index + 1).to_string(),
        ]
    };
    words.into_iter().enumerate().map(generate_record).collect()
}

fn write_csv(table: &Table, delimiter: u8, rng: &mut Pcg32) -> String {
    let quote_style = *[csv::QuoteStyle::Necessary, csv::QuoteStyle::Always].choose(rng).unwrap();
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).quote_style(quote_style).from_writer(Vec::new());
    table.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn write_table(container: Container, table: &Table, rng: &mut Pcg32) -> Vec<u8> {
    let join_rows = |rows: &[Vec<String>], format_row: &dyn Fn(&Vec<String>) -> String| {
        rows.iter().map(|row| format_row(row) + "\n").collect::<String>()
    };
    let write_record = |row: &Vec<String>| {
        format!(
            "{{{}}}",
            table[0]
                .iter()
                .zip(row)
                .map(|(key, value)| format!("{}: {}", json!(key), json!(value)))
                .collect::<Vec<_>>()
                .join(", ")
        )
    };
    let text = match container {
        Container::Xlsx => return write_xlsx(table),
        Container::Xls => return write_xls(table),
        Container::Ods => return write_ods(table),
        Container::Csv(delimiter) => write_csv(table, delimiter, rng),
        Container::Markdown => {
            join_rows(table, &|row| format!("| {} |", row.join(" | "))).replacen('\n', "\n|---|---|\n", 1)
        }
        Container::Pairs(sign) => join_rows(table, &|row| row.join(sign)),
        Container::Anki => {
            "#separator:tab\n#html:true\n".to_owned()
                + &join_rows(table, &|row| {
                    row.iter()
                        .map(|cell| format!("<b>{}</b>", html_escape::encode_double_quoted_attribute(cell)))
                        .collect::<Vec<_>>()
                        .join("\t")
                })
        }
        Container::JsonRecords => format!("[{}]", table[1..].iter().map(write_record).collect::<Vec<_>>().join(",\n")),
        Container::JsonLines => join_rows(&table[1..], &write_record),
        Container::JsonTuples => serde_json::to_string_pretty(table).unwrap(),
        Container::JsonColumns => {
            let write_column = |(index, name)| {
                format!(
                    "{}: {}",
                    json!(name),
                    table[1..].iter().map(|row: &Vec<String>| json!(row.get(index))).collect::<Value>()
                )
            };
            format!("{{{}}}", table[0].iter().enumerate().map(write_column).collect::<Vec<_>>().join(","))
        }
    };
    let text = text.replace('\n', ["\n", "\r\n"].choose(rng).unwrap());
    encode_text(&text, ["utf-8", "utf-8", "utf-16le", "utf-16be"].choose(rng).unwrap()).unwrap()
}

#[test]
fn random_table_round_trips_in_every_container_and_header_style() {
    use Container::*;
    let mut failures = Vec::new();
    for seed in 0..CONTAINERS.len() as u64 * 60 {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let container = CONTAINERS[seed as usize % CONTAINERS.len()];
        let records = generate_records(rng);
        let has_header = match container {
            Markdown | JsonRecords | JsonLines | JsonColumns => true,
            Pairs(_) | Anki => false,
            _ => rng.random_bool(0.75),
        };
        let header = *HEADERS.choose(rng).unwrap();
        let mut columns: Vec<usize> =
            (0..if matches!(container, Pairs(_)) { 2 } else { rng.random_range(2..=4) }).collect();
        // Without names for the roles, only the order says which column has the words.
        if has_header && header[0] != "English" {
            columns.shuffle(rng);
        }
        let header_row = Some(header.map(String::from)).filter(|_| has_header);
        let mut table: Table = header_row
            .iter()
            .chain(&records)
            .map(|row| columns.iter().map(|&column| row[column].clone()).collect())
            .collect();
        if matches!(container, Csv(_) | Xlsx | Xls | Ods) && rng.random_bool(0.3) {
            let mut title_rows = vec![vec![String::new(); columns.len()]; 2];
            title_rows[0][0] = "Words for the spring term".into();
            table.splice(..0, title_rows);
        }
        let bytes = write_table(container, &table, rng);

        let format_record = |[word, clue, topic, _]: &[String; 4]| {
            format!("{word}?{clue}") + &if columns.len() > 2 { format!("#{topic}") } else { String::new() }
        };
        let expected = records.iter().map(format_record).collect::<Vec<_>>().join(" + ");
        let dictionary = Dictionary::parse(&bytes, &ParseOptions::default())
            .unwrap_or_else(|error| panic!("seed {seed}, {container:?}: {error}"));
        let (actual, counts) = (format_entries(&dictionary), &dictionary.report().cells);
        // Only the choice between two columns of words can be uncertain.
        let has_valid_warnings = matches!(&*join_warning_codes(&dictionary), "" | "ambiguous-column");
        let number_count = if columns.len() == 4 { records.len() } else { 0 };
        if actual != expected || !has_valid_warnings || (counts.entries, counts.unused) != (records.len(), number_count)
        {
            failures.push(format!(
                "seed {seed}, {container:?}, {:?}: {actual:.200} {}",
                &table[..4],
                join_warning_codes(&dictionary)
            ));
        }
    }
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), failures[..failures.len().min(20)].join("\n"));
}
