//! The letter graph index that all analyses and games share.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::graph::{Graph, compute_flag_penalty};
use super::popularity::PopularityRank;
use super::remaining::UnusedEntries;
use super::rules::LetterRules;
use super::{ChainError, Outcome, Rules, Words};
use crate::explain::to_excerpt;
use crate::range::check_range;
use crate::task::{StepBudget, Task, block_on};
use crate::words::{Dictionary, Entry, Match, MatchedName};

/// The name lookup table is built lazily. From this entry count it is built eagerly, so that it cannot stall a task's
/// slice.
const EAGER_LOOKUP_THRESHOLD: usize = 100_000;
/// The limit on the lengths of [`Rules::skip`] and [`Rules::countries`], which are searched once per entry.
const MAX_RULE_LENGTH: u32 = 1_000;

/// A dictionary's letter graph under a set of house rules. Clones share their data.
///
/// Building one takes time and memory linear in the number of entries.
#[derive(Clone)]
pub struct WordChain(Arc<ChainData>);

struct ChainData {
    unfiltered_dictionary: Dictionary,
    dictionary: Dictionary,
    rules: Rules,
    letter_rules: LetterRules,
    popularity: PopularityRank,
    graph: Graph,
}

/// A sort key that is lower for a stronger move. Its fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MoveOrder {
    outcome: Outcome,
    is_fatal: bool,
    flag_penalty: u32,
    reply_count: u32,
    rank: usize,
}

/// An edge of the letter graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[non_exhaustive]
pub struct LetterPair {
    /// The first letter.
    pub from: char,
    /// The last letter.
    pub to: char,
    /// The number of entries.
    pub words: u32,
}

/// The options of [`WordChain::words`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct WordsOptions {
    /// The required first letter; any by default.
    pub starts_on: Option<String>,
    /// The required last letter; any by default.
    pub ends_on: Option<String>,
}

setters!(WordsOptions { with_starts_on(starts_on: some_into String), with_ends_on(ends_on: some_into String) });

impl WordChain {
    /// Builds the letter graph.
    ///
    /// # Errors
    ///
    /// [`ChainError::EmptyDictionary`], [`ChainError::OutOfRange`] for more than 1,000 skipped letters or countries, or
    /// [`ChainError::NothingToPlay`] if the rules leave no entry.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// assert_eq!(chain.size(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(dictionary: &Dictionary, rules: &Rules) -> Result<Self, ChainError> {
        block_on(async |step_budget| Self::build(dictionary, rules, step_budget).await)
    }

    /// [`new`](Self::new) as a task.
    pub fn new_task(dictionary: &Dictionary, rules: &Rules) -> Task<Result<Self, ChainError>> {
        let (dictionary, rules) = (dictionary.clone(), rules.clone());
        Task::new(|step_budget| async move { Self::build(&dictionary, &rules, &step_budget).await })
    }

    async fn build(dictionary: &Dictionary, rules: &Rules, step_budget: &StepBudget) -> Result<Self, ChainError> {
        if dictionary.is_empty() {
            return Err(ChainError::EmptyDictionary);
        }
        let skipped_letter_count = rules.skip.as_ref().map_or(0, |skip| skip.chars().count());
        check_range("skip.length", skipped_letter_count as f64, 0..=MAX_RULE_LENGTH)?;
        check_range("countries.length", rules.countries.len() as f64, 0..=MAX_RULE_LENGTH)?;
        let rules = rules.with_defaults(dictionary);
        let unfiltered_dictionary = dictionary.clone();
        let dictionary = rules.filter_dictionary(dictionary);
        let letter_rules = LetterRules::new(&rules, dictionary.orthography());
        let popularity = PopularityRank::new(&dictionary);
        step_budget.end_slice().await;
        let graph = Graph::new(&dictionary, &letter_rules, &popularity);
        if graph.count_entries() == 0 {
            return Err(ChainError::NothingToPlay);
        }
        if dictionary.len() >= EAGER_LOOKUP_THRESHOLD {
            step_budget.end_slice().await;
            dictionary.get_name_index();
        }
        Ok(Self(Arc::new(ChainData { unfiltered_dictionary, dictionary, rules, letter_rules, popularity, graph })))
    }

    /// The entries that pass the rules' filters.
    pub(crate) fn dictionary(&self) -> &Dictionary {
        &self.0.dictionary
    }

    /// The rules, with every default filled in.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The number of entries in the graph.
    pub fn size(&self) -> usize {
        self.graph().count_entries()
    }

    /// The edges of the letter graph, by first letter and then by last.
    pub fn pairs(&self) -> Vec<LetterPair> {
        self.build_pairs(self.graph().compute_weights())
    }

    /// The edges that have a nonzero item in `weights`.
    pub(crate) fn build_pairs(&self, weights: Vec<u32>) -> Vec<LetterPair> {
        let Graph { letters, edges, .. } = self.graph();
        let weighted_edges = edges.iter().zip(weights).filter(|&(_, weight)| weight > 0);
        weighted_edges
            .map(|(edge, words)| LetterPair { from: letters[edge.from], to: letters[edge.to], words })
            .collect()
    }

    /// The entries of `edge` that are not flagged as offensive, in order of preference.
    pub(super) fn get_recommendable_entries(&self, edge: usize) -> &[u32] {
        let entries = self.graph().get_entries(edge);
        let is_offensive = |&&entry: &&u32| self.dictionary().entry(entry as usize).flags().offensive;
        &entries[..entries.len() - entries.iter().rev().take_while(is_offensive).count()]
    }

    /// The number of entries on each edge that are not flagged as offensive.
    pub(crate) fn compute_recommendable_weights(&self) -> Vec<u32> {
        (0..self.graph().edges.len()).map(|edge| self.get_recommendable_entries(edge).len() as u32).collect()
    }

    /// The first and the last letter of each of `words`.
    pub(crate) fn list_end_letters(&self, words: &Words) -> Vec<(char, char)> {
        let Graph { letters, edges, .. } = self.graph();
        let edge_indexes = words.entry_indexes.iter().filter_map(|&entry| self.graph().get_entry_edge(entry as usize));
        edge_indexes.map(|edge| (letters[edges[edge].from], letters[edges[edge].to])).collect()
    }

    /// The other first letter that answers the last letter `letter`, if any.
    pub(crate) fn get_alternate(&self, letter: char) -> Option<char> {
        self.letter_rules().get_alternate(letter)
    }

    /// Lists the entries that match `starts_on` and `ends_on`, in list order.
    ///
    /// # Errors
    ///
    /// [`ChainError::UnknownLetter`] if `starts_on` or `ends_on` is not a letter of the graph.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let options = WordsOptions::default().with_starts_on("e");
    /// assert_eq!(chain.words(&options)?.iter().collect::<Vec<_>>(), ["egg", "endive"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn words(&self, options: &WordsOptions) -> Result<Words, ChainError> {
        let parse_optional_letter =
            |text: &Option<String>| text.as_deref().map(|text| self.parse_letter(text)).transpose();
        let from = parse_optional_letter(&options.starts_on)?;
        let to = parse_optional_letter(&options.ends_on)?;
        let graph = self.graph();
        let matches_letters = |edge: usize| {
            from.is_none_or(|from| from == graph.edges[edge].from) && to.is_none_or(|to| to == graph.edges[edge].to)
        };
        let entry_indexes = 0..self.dictionary().len() as u32;
        Ok(self.to_words(
            entry_indexes.filter(|&entry| graph.get_entry_edge(entry as usize).is_some_and(matches_letters)).collect(),
        ))
    }

    /// Restricts the graph to the `count` best-known entries: the first ones in the list or, if it is alphabetical, an
    /// evenly spaced sample.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), if none of those entries can be played.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// assert_eq!(chain.best_known(2)?.size(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_known(&self, count: usize) -> Result<Self, ChainError> {
        block_on(async |step_budget| self.select_best_known(count, step_budget).await)
    }

    /// [`best_known`](Self::best_known) as a task.
    pub fn best_known_task(&self, count: usize) -> Task<Result<Self, ChainError>> {
        let chain = self.clone();
        Task::new(|step_budget| async move { chain.select_best_known(count, &step_budget).await })
    }

    async fn select_best_known(&self, count: usize, step_budget: &StepBudget) -> Result<Self, ChainError> {
        if count >= self.dictionary().count_entries_with_tail() {
            return Ok(self.clone());
        }
        let is_known = |entry: Entry<'_>| {
            self.dictionary().find_index(entry.key()).is_some_and(|entry_index| self.get_rank(entry_index) < count)
        };
        Self::build(&self.dictionary().filter_in_slices(is_known, step_budget).await, self.rules(), step_budget).await
    }

    /// The 0-based popularity rank of `entry`.
    #[inline]
    pub(super) fn get_rank(&self, entry: usize) -> usize {
        self.0.popularity.get_rank(entry)
    }

    /// Up to `count` entries, best-known first.
    pub(super) fn iter_best_known_entries(&self, count: usize) -> impl Iterator<Item = usize> {
        let entry_count = self.dictionary().len();
        (0..count.min(entry_count)).map(move |rank| self.0.popularity.get_entry(rank, entry_count))
    }

    /// Rebuilds the graph from the unfiltered dictionary, unless `rules` are unchanged.
    pub(super) fn with_rules(&self, rules: &Rules) -> Result<Self, ChainError> {
        if rules == self.rules() { Ok(self.clone()) } else { Self::new(&self.0.unfiltered_dictionary, rules) }
    }

    /// The list before the rules' filters.
    pub(super) fn unfiltered_dictionary(&self) -> &Dictionary {
        &self.0.unfiltered_dictionary
    }

    #[inline]
    pub(super) fn graph(&self) -> &Graph {
        &self.0.graph
    }

    pub(super) fn letter_rules(&self) -> &LetterRules {
        &self.0.letter_rules
    }

    pub(super) fn get_word(&self, entry: usize) -> String {
        self.dictionary().entry(entry).word().into()
    }

    pub(super) fn to_words(&self, entry_indexes: Vec<u32>) -> Words {
        Words { dictionary: self.dictionary().clone(), entry_indexes }
    }

    pub(super) fn get_country(&self, entry: usize) -> Option<String> {
        let details = self.dictionary().entry(entry).details();
        details.country.filter(|_| !details.flags.disputed).map(Into::into)
    }

    pub(super) fn get_flag_penalty(&self, entry: usize) -> u32 {
        compute_flag_penalty(self.dictionary().entry(entry).flags())
    }

    /// A sort key that is lower for an entry that the computer prefers.
    pub(super) fn get_preference_key(&self, entry: usize) -> (u32, usize) {
        (self.get_flag_penalty(entry), self.get_rank(entry))
    }

    pub(super) fn build_move_order(&self, edge: usize, outcome: Outcome, entry: usize, reply_count: u32) -> MoveOrder {
        MoveOrder {
            outcome,
            is_fatal: self.graph().is_fatal(edge),
            flag_penalty: self.get_flag_penalty(entry),
            reply_count,
            rank: self.get_rank(entry),
        }
    }

    /// The vertex whose replies are those of the last letter `letter`: its own or, if it has none, its alternate's.
    pub(super) fn find_reply_vertex(&self, letter: char) -> Option<usize> {
        self.letter_rules().iter_answering_letters(letter).find_map(|letter| self.graph().find_vertex(letter))
    }

    /// Parses `text` as a single letter, and returns its vertex.
    pub(super) fn parse_letter(&self, text: &str) -> Result<usize, ChainError> {
        let key = self.dictionary().compute_key(text);
        let letter = self.letter_rules().get_last_letter(&key).filter(|_| key.chars().count() == 1);
        letter
            .and_then(|letter| self.graph().find_vertex(letter))
            .ok_or(ChainError::UnknownLetter { text: to_excerpt(text) })
    }

    /// Resolves `input` to an entry: the exact key, else the first unused match, else the first match.
    pub(super) fn find_match(&self, input: &str, remaining: &UnusedEntries) -> Option<Match<'_>> {
        if let Some(entry_index) = self.dictionary().find_index(&self.dictionary().compute_key(input)) {
            return Some(Match { entry_index, matched_name: MatchedName::Name });
        }
        let matches = self.dictionary().find_matches_or_variants(input);
        matches.iter().find(|name_match| !remaining.is_used(name_match.entry_index)).or(matches.first()).copied()
    }

    /// The display form that determines the next letter: the matched alias, or else the primary name.
    pub(super) fn get_spelling<'a>(&'a self, name_match: Match<'a>) -> &'a str {
        match name_match.matched_name {
            MatchedName::Alias(alias) => alias,
            _ => self.dictionary().entry(name_match.entry_index).word(),
        }
    }
}

impl fmt::Debug for WordChain {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("WordChain").field("size", &self.size()).field("rules", self.rules()).finish()
    }
}
