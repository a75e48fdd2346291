//! Appends imported words to a set, so that both they and the typed lines are read correctly.

use bukva_core::app::hangman::{EntryPage, ParsedLines};
use bukva_core::words::{ColumnChoice, GridRow, Layout, ParseOptions, Report};

use crate::games::hangman::class::sets::{SETS, WordSet};
use crate::games::hangman::word_lines::parse_words;
use crate::platform::engine::Engine;
use crate::platform::store::Store;
use crate::ui::prelude::*;

/// Appends the words of `page` to the set `id`, and gives it their language if it has none.
pub async fn append_words(engine: &Engine, store: &Store, id: u32, page: &EntryPage) -> Result<(), Failure> {
    let sets = store.open(&SETS);
    while let Some(set) = sets.get(&id.to_string()) {
        let parse = async |text: &str, options: &ParseOptions| parse_words(engine, text, options).await;
        let mut extended_set = build_extended_set(&set, &page.words, parse).await?;
        // If the set was edited in the meantime, start again.
        if sets.get(&id.to_string()).as_ref() == Some(&set) {
            if extended_set.language.is_empty() {
                extended_set.language = page.language.clone().unwrap_or_default();
            }
            sets.put(extended_set);
            break;
        }
    }
    Ok(())
}

/// Keeps the set's options and text if the reader then finds all the words and clues. Otherwise it makes the options
/// explicit, and separates the typed cells with tabs.
async fn build_extended_set(
    set: &WordSet,
    words: &[(String, String)],
    parse: impl AsyncFn(&str, &ParseOptions) -> Result<ParsedLines, Failure>,
) -> Result<WordSet, Failure> {
    let list_pairs = |parsed: &ParsedLines| -> Vec<(String, String)> {
        parsed
            .lines
            .iter()
            .filter(|line| !line.is_faulty())
            .map(|line| (line.word.clone(), line.clue.clone()))
            .collect()
    };
    let typed = parse(&set.text, &set.parse_options).await?;
    let expected_pairs = [&list_pairs(&typed), words].concat();
    let is_confirmed = !set.get_parse_state().needs_confirmation(&typed.report);
    let extend_set = |typed_text: &str, parse_options| {
        let mut text = typed_text.to_owned();
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        for (word, clue) in words {
            text.extend([
                word.as_str(),
                if clue.is_empty() { "" } else { "\t" },
                &clue.replace(['\t', '\n', '\r'], " "),
                "\n",
            ]);
        }
        WordSet { text, parse_options, is_confirmed, ..set.clone() }
    };
    for options in [set.parse_options.clone(), ParseOptions::default().with_header(typed.report.header)] {
        let candidate = extend_set(&set.text, options);
        if parse(&candidate.text, &candidate.parse_options)
            .await
            .is_ok_and(|parsed| list_pairs(&parsed) == expected_pairs)
        {
            return Ok(candidate);
        }
    }
    let text: String = typed.report.grid.iter().map(|row| format_row(&typed.report, row)).collect();
    let options = (ParseOptions::default().with_layout(Layout::Table).with_separator("\t").with_row_separator("\n"))
        .with_header(typed.report.header && typed.report.layout != Some(Layout::Separated))
        .with_column(ColumnChoice::Index(0))
        .with_clue_column(ColumnChoice::Index(1));
    Ok(extend_set(&text, options))
}

/// Formats `row` as a line with its word, its clue and then its other cells, or as a line for each of its words.
fn format_row(report: &Report, row: &GridRow) -> String {
    let get_text =
        |index: usize| row.cells.get(index).map_or(String::new(), |cell| cell.text.replace(['\t', '\n', '\r'], " "));
    let indexes = 0..row.cells.len();
    if report.layout == Some(Layout::Separated) {
        return indexes.map(|index| get_text(index) + "\n").collect();
    }
    let word_index = report.column.unwrap_or(0);
    let mut cells = vec![get_text(word_index), report.clue_column.map(get_text).unwrap_or_default()];
    cells.extend(indexes.filter(|&index| index != word_index && Some(index) != report.clue_column).map(get_text));
    cells.join("\t").trim_end().to_owned() + "\n"
}

#[cfg(test)]
mod tests {
    use bukva_core::Job;
    use bukva_core::app::Command;
    use bukva_core::app::hangman::ParseWordLines;
    use futures::FutureExt;

    use super::*;

    fn parse_text(text: &str, options: &ParseOptions) -> Result<ParsedLines, Failure> {
        Ok(ParseWordLines { text: text.into(), options: options.clone() }.start(&())?.run()?)
    }

    #[test]
    fn typed_and_appended_words_keep_their_clues_under_any_options() {
        let options = ParseOptions::default;
        let swapped = options().with_column(ColumnChoice::Index(1)).with_clue_column(ColumnChoice::Index(0));
        let words = [("wren".into(), "tiny, brown: a bird".into()), ("Son las 3:30".into(), String::new())];
        for (text, parse_options, typed_pairs) in [
            ("", options(), &[][..]),
            ("sea gull", options(), &["sea gull="]),
            ("cat: it purrs\nox", options(), &["cat=it purrs", "ox="]),
            ("it purrs: cat\nit pulls: ox", swapped, &["cat=it purrs", "ox=it pulls"]),
            ("id,word,clue\n1,cat,it purrs\n2,ox,it pulls", options(), &["cat=it purrs", "ox=it pulls"]),
            ("cat, dog, owl", options(), &["cat=", "dog=", "owl="]),
            ("Hello, world\nNote: this", options().with_layout(Layout::Lines), &["Hello, world=", "Note: this="]),
        ] {
            let set = WordSet { text: text.into(), parse_options, ..WordSet::new(1) };
            let parse = async |text: &str, options: &ParseOptions| parse_text(text, options);
            let set = build_extended_set(&set, &words, parse).now_or_never().unwrap().unwrap();
            let lines = parse_text(&set.text, &set.parse_options).unwrap().lines;
            let pairs: Vec<_> = lines.iter().map(|line| format!("{}={}", line.word, line.clue)).collect();
            assert_eq!(pairs, [typed_pairs, &["wren=tiny, brown: a bird", "Son las 3:30="]].concat(), "{text}");
        }
    }
}
