//! The commands that read a user's words, clues and topics.

use serde::{Deserialize, Serialize};

use crate::app::{Command, CommandResult};
use crate::hangman::Hangman;
use crate::hangman::class::{Line, read_lines};
use crate::hangman::game::clue::find_exact_entry;
use crate::task::Task;
use crate::words::{Dictionary, Entry, Orthography, ParseOptions, Report, is_letter};

/// A longer list is played through the hosts, not word by word.
const MAX_ROUND_WORDS: usize = 100;
const MAX_PARSED_LINES: usize = 200;

/// Tests whether more than half of the words in `text` are entries, which implies the same language.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CheckLanguage {
    pub text: String,
}

impl Command for CheckLanguage {
    const NAME: &'static str = "hangman-check-language";
    type Target = Dictionary;
    type Output = bool;

    fn start(self, dictionary: &Dictionary) -> CommandResult<Self::Output> {
        let words = self.text.split(|character| !is_letter(character)).filter(|word| !word.is_empty());
        let entry_count = words.clone().filter_map(|word| find_exact_entry(dictionary, word)).count();
        Ok(Task::ready(Ok(entry_count * 2 > words.count())))
    }
}

/// Lists the topics of a dictionary.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListTopics;

impl Command for ListTopics {
    const NAME: &'static str = "hangman-topics";
    const TRIES_HEAD: bool = true;
    type Target = Dictionary;
    type Output = Vec<String>;

    fn start(self, dictionary: &Dictionary) -> CommandResult<Self::Output> {
        Ok(Task::ready(Ok(dictionary.topics().into_iter().map(String::from).collect())))
    }

    /// A head has every row with a topic.
    fn needs_tail(&self, _: &Dictionary) -> bool {
        false
    }
}

/// Lists all words, unless there are too many for one round.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListRoundWords;

impl Command for ListRoundWords {
    const NAME: &'static str = "hangman-round-words";
    type Target = Hangman;
    type Output = Option<Vec<String>>;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        let words = hangman.dictionary().words();
        Ok(Task::ready(Ok((words.len() <= MAX_ROUND_WORDS).then(|| words.map(String::from).collect()))))
    }
}

/// The output of [`ListEntries`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct EntryPage {
    /// Pairs of word and clue. The clue may be empty.
    pub words: Vec<(String, String)>,
    /// The entry count of the whole dictionary.
    pub entry_count: usize,
    /// The BCP 47 tag of the dictionary.
    pub language: Option<String>,
}

/// Lists up to `count` entries, starting at index `offset`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListEntries {
    pub offset: usize,
    pub count: usize,
}

impl Command for ListEntries {
    const NAME: &'static str = "hangman-list-entries";
    type Target = Dictionary;
    type Output = EntryPage;

    fn start(self, dictionary: &Dictionary) -> CommandResult<Self::Output> {
        let to_pair = |entry: Entry| (entry.word().into(), entry.details().clue.unwrap_or_default().into());
        Ok(Task::ready(Ok(EntryPage {
            words: dictionary.entries().skip(self.offset).take(self.count).map(to_pair).collect(),
            entry_count: dictionary.len(),
            language: dictionary.language().map(String::from),
        })))
    }
}

/// The output of [`ParseWordLines`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ParsedLines {
    pub lines: Vec<Line>,
    /// The reader's report, with `skipped` truncated.
    pub report: Report,
    /// Whether `lines` was truncated.
    pub is_truncated: bool,
    /// The language tag detected from the words' letters.
    pub suggested_language: Option<String>,
}

impl ParsedLines {
    pub fn iter_playable_lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| line.is_played())
    }
}

/// Parses words and clues from typed or pasted text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ParseWordLines {
    pub text: String,
    pub options: ParseOptions,
}

impl Command for ParseWordLines {
    const NAME: &'static str = "hangman-parse-lines";
    type Target = ();
    type Output = ParsedLines;

    fn start(self, (): &()) -> CommandResult<Self::Output> {
        let (mut lines, mut report) = read_lines(&self.text, &self.options)?;
        report.skipped.truncate(MAX_PARSED_LINES);
        let is_truncated = lines.len() > MAX_PARSED_LINES;
        lines.truncate(MAX_PARSED_LINES);
        let orthography =
            Orthography::detect_language(lines.iter().filter(|line| line.is_played()).map(|line| &line.word));
        let suggested_language = orthography.and_then(Orthography::tag).map(String::from);
        Ok(Task::ready(Ok(ParsedLines { lines, report, is_truncated, suggested_language })))
    }
}
