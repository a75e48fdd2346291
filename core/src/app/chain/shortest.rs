//! Compares the shortest chain with hostile play.

use serde::{Deserialize, Serialize};

use crate::Task;
use crate::app::{Command, CommandResult};
use crate::chain::{IterateOptions, LetterPair, ShortestOptions, Walker, WordChain, Words};

/// Finds the shortest chain from `start`, or from any letter, and the chain of `fewest-replies` from the same letter.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CompareShortest {
    pub start: Option<char>,
}

#[derive(Serialize, Deserialize)]
pub struct ShortestComparison {
    pub start: char,
    /// The edges, without the entries that both chains leave out.
    pub pairs: Vec<LetterPair>,
    pub shortest: MarkedChain,
    pub hostile: MarkedChain,
}

#[derive(Serialize, Deserialize)]
pub struct MarkedChain {
    pub moves: Vec<MarkedMove>,
    pub ends_on: char,
}

#[derive(Serialize, Deserialize)]
pub struct MarkedMove {
    pub word: String,
    /// The first and the last letter.
    pub edge: (char, char),
    /// Whether the move neither answers the chain's last letter nor ends on it.
    pub is_detour: bool,
}

impl MarkedChain {
    fn new(chain: &WordChain, words: &Words, ends_on: char) -> Self {
        let build_move = |(word, edge): (&str, (char, char))| MarkedMove {
            word: word.into(),
            edge,
            is_detour: edge.0 != ends_on && edge.1 != ends_on && Some(edge.0) != chain.get_alternate(ends_on),
        };
        Self { moves: words.iter().zip(chain.list_end_letters(words)).map(build_move).collect(), ends_on }
    }

    pub fn count_detours(&self) -> usize {
        self.moves.iter().filter(|marked_move| marked_move.is_detour).count()
    }
}

impl Command for CompareShortest {
    const NAME: &'static str = "chain-compare-shortest";
    type Target = WordChain;
    type Output = ShortestComparison;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        let shortest_task = chain.shortest(&ShortestOptions { start: self.start.map(String::from) })?;
        let chain = chain.clone();
        Ok(Task::new(|step_budget| async move {
            let shortest = step_budget.run_job(shortest_task).await;
            let shortest = MarkedChain::new(&chain, &shortest.words, shortest.ends_on);
            let start = self.start.or(shortest.moves.first().map(|first| first.edge.0)).unwrap_or(shortest.ends_on);
            let walk_task =
                chain.iterate(&IterateOptions::default().with_iterator(Walker::FewestReplies).with_start(start))?;
            let walk = step_budget.run_job(walk_task).await;
            Ok(ShortestComparison {
                start,
                pairs: chain.build_pairs(chain.compute_recommendable_weights()),
                shortest,
                hostile: MarkedChain::new(&chain, &walk.words, walk.ends_on),
            })
        }))
    }
}
