//! The replies that the Solver view shows.

use serde::{Deserialize, Serialize};

use crate::Task;
use crate::app::{Command, CommandResult};
use crate::chain::{AdviceOptions, Identity, Suggestion, WordChain};
use crate::sort::sort_cold_by_key;

const MAX_BEST_KNOWN_REPLIES: usize = 10;

/// Identifies the word `after`, and groups the replies to it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetAdvice(pub AdviceOptions);

#[derive(Serialize, Deserialize)]
pub struct Advice {
    /// The classification of the word `after`.
    pub identity: Identity,
    /// The recommended reply.
    pub best_reply: Option<Suggestion>,
    /// The best-known replies, separated by newlines. Empty against a perfect opponent.
    pub best_known_lines: String,
    /// Sorted strongest first.
    pub groups: Vec<ReplyGroup>,
}

/// Replies with the same last letter, which are equally strong.
#[derive(Serialize, Deserialize)]
pub struct ReplyGroup {
    pub first_reply: Suggestion,
    /// The words, separated by newlines.
    pub lines: String,
}

impl Command for GetAdvice {
    const NAME: &'static str = "chain-advice";
    type Target = WordChain;
    type Output = Advice;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        let Self(options) = self;
        let identity = chain.identify(options.after.as_deref().unwrap_or_default(), &options.used);
        let has_replies = !matches!(identity, Identity::Fatal { .. } | Identity::Unlisted { is_in_script: false, .. });
        let task = if has_replies { chain.advise(&options)? } else { Task::ready(Vec::new()) };
        let chain = chain.clone();
        Ok(task.map(move |replies| {
            let mut groups = group_by_last_letter(&replies);
            let mut best_known_lines = String::new();
            if !options.perfect_opponent {
                sort_cold_by_key(&mut groups, |group| group.first_reply.replies);
                best_known_lines = join_best_known_replies(&chain, &replies);
            }
            Ok(Advice { identity, best_reply: replies.into_iter().next(), best_known_lines, groups })
        }))
    }
}

fn group_by_last_letter(replies: &[Suggestion]) -> Vec<ReplyGroup> {
    let mut groups: Vec<ReplyGroup> = Vec::new();
    for reply in replies {
        match groups.iter_mut().find(|group| group.first_reply.ends_on == reply.ends_on) {
            Some(group) => group.lines.extend(["\n", &reply.word]),
            None => groups.push(ReplyGroup { lines: reply.word.clone(), first_reply: reply.clone() }),
        }
    }
    groups
}

fn join_best_known_replies(chain: &WordChain, replies: &[Suggestion]) -> String {
    let dictionary = chain.dictionary();
    let mut words: Vec<&str> = replies.iter().map(|reply| reply.word.as_str()).collect();
    sort_cold_by_key(&mut words, |word| dictionary.find_index(&dictionary.compute_key(word)));
    words.truncate(MAX_BEST_KNOWN_REPLIES);
    words.join("\n")
}
