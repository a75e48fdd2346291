//! The words and clues of a class set or a challenge, as the list reader reads them.

use serde::{Deserialize, Serialize};

use crate::hangman::game::secret::replace_homoglyphs;
use crate::words::{
    Dictionary, Entry, Layout, ListError, MAX_ENTRY_LENGTH, ParseOptions, Report, Role, Script, SkipReason, is_letter,
};

/// The maximum number of words in one link.
pub const MAX_WORDS: usize = 50;

/// An error or a warning about one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Remark {
    /// An error: the word has no letter.
    NoLetters,
    /// An error: the word or its clue has more than [`MAX_ENTRY_LENGTH`] characters.
    TooLong,
    /// An earlier line has the same word, so this line is omitted.
    Repeated,
    /// A homoglyph was converted to the word's script.
    Mended,
    /// The word has letters of two scripts, so the players get two alphabets.
    TwoScripts,
    /// The clue contains the word.
    ClueTellsWord,
}

/// A word or phrase with its clue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// The 1-based line number.
    pub number: usize,
    /// The display form.
    pub word: String,
    /// May be empty. It has no tab or line break.
    pub clue: String,
    /// The most serious one, if there are several.
    pub remark: Option<Remark>,
}

impl Line {
    /// Whether `remark` is an error.
    pub fn is_faulty(&self) -> bool {
        matches!(self.remark, Some(Remark::NoLetters | Remark::TooLong))
    }

    /// Whether it is a word to guess.
    pub fn is_played(&self) -> bool {
        !self.is_faulty() && self.remark != Some(Remark::Repeated)
    }
}

/// Reads words with optional clues, as [`Dictionary::parse_text`] does, and returns them with the reader's report.
///
/// A set can be a single phrase, so by default one line is not split at its spaces or at its only comma.
///
/// ```
/// use bukva_core::hangman::class::{Remark, read_lines};
/// use bukva_core::words::ParseOptions;
///
/// let (lines, _) = read_lines("1. Тише едешь — дальше будешь: пословица\n\n42", &ParseOptions::default())?;
/// assert_eq!(lines[0].word, "Тише едешь — дальше будешь");
/// assert_eq!((lines[1].number, lines[1].remark), (3, Some(Remark::NoLetters)));
/// # Ok::<(), bukva_core::words::ListError>(())
/// ```
///
/// # Errors
/// Those of [`Dictionary::parse_text`].
pub fn read_lines(text: &str, options: &ParseOptions) -> Result<(Vec<Line>, Report), ListError> {
    let mut dictionary = Dictionary::parse_text(text, options)?;
    let report = dictionary.report();
    let is_phrase = report.grid.len() == 1 && (report.separator.as_deref() == Some(" ") || report.cells.entries == 2);
    if is_phrase && report.layout == Some(Layout::Separated) && options.layout.is_none() && options.separator.is_none()
    {
        dictionary = Dictionary::parse_text(text, &options.clone().with_layout(Layout::Lines))?;
    }
    let report = dictionary.report();
    let word_cells =
        report.grid.iter().flat_map(|row| row.cells.iter().filter(|cell| cell.role == Role::Word).map(|_| row.line));
    // The grid ends far beyond `MAX_WORDS`, and is empty for a list in Bukva's own format.
    let numbers = word_cells.chain(std::iter::repeat(0));
    let mut lines: Vec<Line> =
        dictionary.iter_unmerged().zip(numbers).map(|(entry, number)| review_entry(entry, number)).collect();
    let mut seen_words = hashbrown::HashSet::new();
    for line in lines.iter_mut().filter(|line| !line.is_faulty()) {
        // Unlike a dictionary's keys, this distinguishes “sí” from “si”.
        if !seen_words.insert(line.word.to_lowercase()) {
            line.remark = Some(Remark::Repeated);
        }
    }
    lines.extend(report.skipped.iter().filter_map(|skipped| {
        let remark = match skipped.reason {
            SkipReason::NoLetters | SkipReason::Unreadable => Remark::NoLetters,
            SkipReason::TooLong => Remark::TooLong,
            _ => return None,
        };
        Some(Line { number: skipped.line, word: skipped.text.clone(), clue: String::new(), remark: Some(remark) })
    }));
    Ok((lines, report.clone()))
}

fn review_entry(entry: Entry<'_>, number: usize) -> Line {
    let word = replace_homoglyphs(entry.word());
    let clue = entry.details().clue.unwrap_or_default();
    let has_script = |script| word.chars().any(|c| Script::from_char(c) == script);
    let remarks = [
        (Remark::TooLong, clue.chars().count() > MAX_ENTRY_LENGTH),
        (Remark::Mended, word != entry.word()),
        (Remark::TwoScripts, has_script(Script::Latin) && has_script(Script::Cyrillic)),
        (Remark::ClueTellsWord, join_padded_words(clue).contains(&join_padded_words(&word))),
    ];
    let remark = remarks.into_iter().find(|&(_, applies)| applies).map(|(remark, _)| remark);
    Line { number, word, clue: clue.into(), remark }
}

/// The words in lower case, each between spaces, so that "cat" is not found in "locate".
fn join_padded_words(text: &str) -> String {
    let words: Vec<&str> = text.split(|c| !is_letter(c)).filter(|word| !word.is_empty()).collect();
    format!(" {} ", words.join(" ").to_lowercase())
}
