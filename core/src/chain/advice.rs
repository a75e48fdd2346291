//! Selects and orders suggested replies for display.

use serde::{Deserialize, Serialize};

use super::remaining::UnusedEntries;
use super::{ChainError, Outcome, SuggestOptions, Suggestion, WordChain};
use crate::Task;
use crate::sort::sort_cold_by_key;

/// Entries ranked below this limit count as familiar.
const FAMILIAR_RANK_LIMIT: usize = 3_000;
/// Entries ranked below this limit sort first when the opponent is human.
const POPULAR_RANK_LIMIT: usize = 1_000;
const MAX_REPLIES_PER_LETTER: usize = 8;
const STRONGEST_HINT_COUNT: usize = 2;
const BEST_KNOWN_HINT_COUNT: usize = 2;

/// The options of [`WordChain::advise`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct AdviceOptions {
    /// The last word, which counts as used, or the required first letter. `None` allows any entry.
    pub after: Option<String>,
    /// Names already played. Names that are not in the list are ignored.
    pub used: Vec<String>,
    /// Whether the opponent plays perfectly on the whole list. `false` models a human opponent.
    pub perfect_opponent: bool,
    /// Whether to include obscure entries and districts even if familiar replies exist.
    pub obscure: bool,
}

setters!(AdviceOptions {
    with_after(after: some_into String),
    with_used(used: items String),
    with_perfect_opponent(perfect_opponent: bool),
    with_obscure(obscure: bool),
});

/// Filters and reorders suggestions for display.
pub(super) struct Advisor {
    pub chain: WordChain,
    pub is_opponent_perfect: bool,
    pub selection: Selection,
}

pub(super) enum Selection {
    All,
    /// Only familiar replies. Holds the unused entries ranked below `POPULAR_RANK_LIMIT`.
    Familiar(UnusedEntries),
    /// `STRONGEST_HINT_COUNT` strongest replies, then `BEST_KNOWN_HINT_COUNT` best-known ones.
    Shortlist,
}

impl WordChain {
    /// Like [`suggest`](Self::suggest), but filtered for display: familiar entries, at most eight per letter pair.
    /// Against a human opponent, the 1,000 best-known entries sort first, in ascending order of reply count among those
    /// entries, and only a game-ending move has an outcome. Against a perfect opponent, undecided replies have an
    /// estimate.
    ///
    /// # Errors
    ///
    /// [`ChainError::NoLetter`] if `after` has no playable last letter.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["eel", "egg", "grape", "leek", "lime"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let options = AdviceOptions::default().with_after("kale");
    /// let best = &chain.advise(&options)?.run()[0];
    /// assert_eq!((best.word.as_str(), best.replies), ("egg", 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advise(&self, options: &AdviceOptions) -> Result<Task<Vec<Suggestion>>, ChainError> {
        let suggestions = self.suggest(&SuggestOptions {
            after: options.after.clone(),
            used: options.used.clone(),
            per_letter: Some(MAX_REPLIES_PER_LETTER),
            budget: if options.perfect_opponent { SuggestOptions::default().budget } else { 0 },
            estimate: options.perfect_opponent,
        })?;
        let remaining = UnusedEntries::from_used_names(self, &options.used);
        let popular_entries =
            self.iter_best_known_entries(POPULAR_RANK_LIMIT).filter(|&entry| !remaining.is_used(entry));
        let selection = if options.obscure {
            Selection::All
        } else {
            Selection::Familiar(UnusedEntries::from_entries(self, popular_entries))
        };
        let advisor = Advisor { chain: self.clone(), is_opponent_perfect: options.perfect_opponent, selection };
        Ok(suggestions.map(move |replies| advisor.select_replies(replies)))
    }
}

impl Advisor {
    pub fn select_replies(&self, mut replies: Vec<Suggestion>) -> Vec<Suggestion> {
        if !self.is_opponent_perfect {
            if matches!(self.selection, Selection::Shortlist) {
                retain_if_any(&mut replies, |reply| self.get_recommendable_rank(reply).is_some());
            }
            sort_for_human_opponent(&mut replies);
        }
        match &self.selection {
            Selection::All => {}
            Selection::Familiar(popular_entries) => self.retain_familiar(&mut replies, popular_entries),
            Selection::Shortlist => self.retain_shortlist(&mut replies),
        }
        replies
    }

    /// The popularity rank of `reply`; `None` for a district.
    fn get_recommendable_rank(&self, reply: &Suggestion) -> Option<usize> {
        let dictionary = self.chain.dictionary();
        let entry = dictionary.find_index(&dictionary.compute_key(&reply.word))?;
        (self.chain.get_flag_penalty(entry) == 0).then(|| self.chain.get_rank(entry))
    }

    fn retain_familiar(&self, replies: &mut Vec<Suggestion>, popular_entries: &UnusedEntries) {
        // Retain a winning reply even if it is obscure.
        let winning_reply = replies.first().filter(|best| best.outcome == Outcome::Win).cloned();
        retain_if_any(replies, |reply| {
            Some(reply) == winning_reply.as_ref()
                || self.get_recommendable_rank(reply).is_some_and(|rank| rank < FAMILIAR_RANK_LIMIT)
        });
        if !self.is_opponent_perfect && self.chain.dictionary().len() > POPULAR_RANK_LIMIT {
            let count_popular_replies = |reply: &Suggestion| {
                let graph = self.chain.graph();
                graph.find_vertex(reply.ends_on).map(|letter| popular_entries.count_answers(graph, letter))
            };
            let is_popular =
                |reply: &Suggestion| self.get_recommendable_rank(reply).is_some_and(|rank| rank < POPULAR_RANK_LIMIT);
            sort_cold_by_key(replies, |reply| (reply.outcome, !is_popular(reply), count_popular_replies(reply)));
        }
    }

    fn retain_shortlist(&self, replies: &mut Vec<Suggestion>) {
        let mut other_replies = replies.split_off(replies.len().min(STRONGEST_HINT_COUNT));
        other_replies.retain(|reply| self.get_recommendable_rank(reply).is_some());
        sort_cold_by_key(&mut other_replies, |reply| self.get_recommendable_rank(reply));
        replies.extend(other_replies.into_iter().take(BEST_KNOWN_HINT_COUNT));
    }
}

/// Retains the replies that satisfy `predicate`. Leaves `replies` unchanged if none does.
fn retain_if_any(replies: &mut Vec<Suggestion>, predicate: impl Fn(&Suggestion) -> bool) {
    if replies.iter().any(&predicate) {
        replies.retain(predicate);
    }
}

/// Sorts by reply count and clears the outcomes, which assume that the opponent knows the whole list.
fn sort_for_human_opponent(replies: &mut Vec<Suggestion>) {
    // A move with zero replies wins immediately unless it ends in ん, in which case it must not sort first.
    retain_if_any(replies, |reply| reply.replies > 0 || reply.outcome == Outcome::Win);
    for reply in replies.iter_mut().filter(|reply| reply.replies > 0) {
        reply.outcome = Outcome::Unknown;
    }
    sort_cold_by_key(replies, |reply| reply.replies);
}
