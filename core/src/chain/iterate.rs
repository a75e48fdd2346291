//! Greedy walks over the letter graph, after Daiki Kawakami.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::greedy_walk::GreedyWalk;
use super::{ChainError, WordChain, Words};
use crate::range::check_range;
use crate::task::Task;
use crate::{Progress, random};

const MAX_DEPTH: u32 = 16;

/// The heuristic by which a walk chooses its next letter. The entries that a letter starts include its alternate's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Walker {
    /// The letter with the heaviest edge from the current one.
    HeaviestEdge,
    /// The letter that starts the most entries.
    #[default]
    MostReplies,
    /// A linear combination of edge weight and reply count, weighted by `alpha`.
    Blend,
    /// The first letter of the path of `depth` moves whose last letter starts the most entries.
    Lookahead,
    /// The letter that starts the fewest entries, as in hostile play.
    FewestReplies,
}

/// The options of [`WordChain::iterate`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default)]
#[non_exhaustive]
pub struct IterateOptions {
    /// The heuristic; most replies by default.
    pub iterator: Walker,
    /// The first letter; by default the one that starts most entries.
    pub start: Option<String>,
    /// For [`Walker::Blend`]: from 0, which is most replies, to 1, which is the heaviest edge. 0.5 by default.
    pub alpha: f64,
    /// For [`Walker::Lookahead`]: from 1 to 16. 2 by default.
    pub depth: u32,
    /// The seed for shuffling the words of each edge. Without it, they are used in order of popularity.
    pub seed: Option<u32>,
}

impl Default for IterateOptions {
    fn default() -> Self {
        Self { iterator: Walker::default(), start: None, alpha: 0.5, depth: 2, seed: None }
    }
}

setters!(IterateOptions {
    with_iterator(iterator: Walker),
    with_start(start: some_into String),
    with_alpha(alpha: f64),
    with_depth(depth: u32),
    with_seed(seed: some u32),
});

/// The chain that an iterator produced.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Walk {
    /// The words, in order.
    pub words: Words,
    /// The final letter, which has no unused entry.
    pub ends_on: char,
    /// The letters whose entries the walk exhausted, in order of exhaustion.
    pub drained: Vec<char>,
    /// Pairs of first letter and word count, in code-point order.
    pub used: Vec<(char, u32)>,
}

impl WordChain {
    /// Walks the graph until no move remains. Entries flagged as offensive are left out.
    ///
    /// # Errors
    ///
    /// [`ChainError::OutOfRange`] for `alpha` or `depth`, and [`ChainError::UnknownLetter`] for `start`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let walk = chain.iterate(&IterateOptions::default().with_start("k"))?.run();
    /// assert_eq!(walk.words.iter().take(2).collect::<Vec<_>>(), ["kiwi", "ice"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iterate(&self, options: &IterateOptions) -> Result<Task<Walk>, ChainError> {
        check_range("alpha", options.alpha, 0..=1)?;
        check_range("depth", options.depth, 1..=MAX_DEPTH)?;
        let start = options.start.as_deref().map(|start| self.parse_letter(start)).transpose()?;
        let (chain, options) = (self.clone(), options.clone());
        let entry_count = self.size() as u64;
        Ok(Task::with_initial_progress(Progress::new(0, entry_count), |step_budget| async move {
            let graph = chain.graph();
            let mut walk = GreedyWalk::new(graph, chain.compute_recommendable_weights(), &options, start);
            let initial_totals = walk.outgoing_totals.clone();
            while let Some(steps) = walk.extend_path() {
                step_budget
                    .consume_steps_with_progress(steps, Progress::new(walk.path.len() as u64, entry_count))
                    .await;
            }
            step_budget.report_progress(Progress::new(walk.path.len() as u64, entry_count));
            let counts =
                initial_totals.iter().zip(&walk.outgoing_totals).map(|(initial, remaining)| initial - remaining);
            Walk {
                used: graph.letters.iter().copied().zip(counts).filter(|&(_, count)| count > 0).collect(),
                words: chain.assign_words_to_path(walk.path, options.seed),
                ends_on: graph.letters[walk.letter],
                drained: walk.exhausted_letters,
            }
        }))
    }

    /// Replaces each edge of `path` by a distinct recommendable entry of that edge.
    pub(super) fn assign_words_to_path(&self, mut path: Vec<u32>, seed: Option<u32>) -> Words {
        let graph = self.graph();
        let mut usage_counts = vec![0; graph.edges.len()];
        let shuffled_entries: Option<Vec<Vec<u32>>> = seed.map(|seed| {
            let mut generator = random::create_rng(seed);
            let mut edges: Vec<_> =
                (0..usage_counts.len()).map(|edge| self.get_recommendable_entries(edge).to_vec()).collect();
            for entries in &mut edges {
                entries.shuffle(&mut generator);
            }
            edges
        });
        for path_item in &mut path {
            let edge = *path_item as usize;
            *path_item =
                shuffled_entries.as_ref().map_or(graph.get_entries(edge), |edges| &edges[edge])[usage_counts[edge]];
            usage_counts[edge] += 1;
        }
        self.to_words(path)
    }
}
