//! The primitives of every game-tree search: scoring letters over a group of words, and partitioning it by a guess.

use std::ops::Range;
use std::sync::Arc;

use super::counting;
use super::length::{LETTERS_PER_ROW, LengthIndex, OVERFLOW_SIGNATURE};
use super::letter::{Letter, iter_distinct_letters};
use crate::sort::sort_cold_by_key;

/// A range of the words on a [`GroupStack`].
pub(crate) type Group = Range<usize>;

/// A stack of word groups. A split pushes its partitions, and [`undo_split`](Self::undo_split) pops them.
pub(crate) struct GroupStack {
    index: Arc<LengthIndex>,
    words: Vec<u32>,
    /// The partition boundaries of each split, as indexes into `words`.
    bounds: Vec<usize>,
    /// The latest score of each letter, or 0 if the letter does not distinguish the words.
    scores: Vec<u32>,
    /// For a sparse index, a superset of the letters whose score is not 0.
    scored_letters: Vec<Letter>,
    /// Counting-sort buckets, indexed by signature: first the count, then the next output index. All 0 outside a split.
    slots: Vec<u32>,
    distinct_signatures: Vec<u16>,
    /// Scratch buffer of a split: the words that contain the letter, with their signatures.
    hits: Vec<(u32, u16)>,
}

/// The partitions produced by a guess. The first holds the words without the letter, and may be empty.
#[derive(Clone, Copy)]
pub(crate) struct Split {
    first_bound: usize,
    pub part_count: usize,
}

/// One partition of a [`Split`].
pub(crate) struct Partition {
    pub group: Group,
    /// The lives that the guess costs if the word is in this partition.
    pub life_cost: u32,
}

/// An owned copy of one partition: the words that give the same answer to a guess.
pub(crate) struct Answer {
    pub words: Vec<u32>,
    /// The lives that the guess costs.
    pub life_cost: u32,
}

impl GroupStack {
    pub fn new(index: &Arc<LengthIndex>) -> Self {
        Self {
            index: index.clone(),
            words: Vec::new(),
            bounds: Vec::new(),
            scores: vec![0; index.row_count * LETTERS_PER_ROW],
            scored_letters: Vec::new(),
            slots: vec![0; 1 << index.length.min(16)],
            distinct_signatures: Vec::new(),
            hits: Vec::new(),
        }
    }

    /// Clears the stack, and pushes `words` as its only group.
    pub fn reset(&mut self, words: &[u32]) -> Group {
        self.words.clear();
        self.bounds.clear();
        self.words.extend(words);
        0..words.len()
    }

    #[inline]
    pub fn get_words(&self, group: Group) -> &[u32] {
        &self.words[group]
    }

    /// Scores each letter by the count or total weight of the words that contain it. `group` must not be empty.
    pub fn score_letters(&mut self, group: Group, weights: Option<&[f32]>) -> &mut [u32] {
        if self.index.is_sparse() {
            self.score_sparse_letters(group, weights);
            return &mut self.scores;
        }
        let words = &self.words[group];
        for (table, scores) in self.index.signatures.iter().zip(self.scores.as_chunks_mut().0) {
            match weights {
                Some(weights) => counting::weigh_letters(table, words, weights, scores),
                None => counting::count_letters(table, words, scores),
            }
        }
        if self.index.has_signature_overflow {
            score_overflow_letters(&self.index, words, weights, &mut self.scores);
        }
        &mut self.scores
    }

    /// Reads the spellings, so its cost does not depend on the alphabet size. It adds in the same order as
    /// [`counting`], so the scores are bit-identical.
    #[inline(never)]
    fn score_sparse_letters(&mut self, group: Group, weights: Option<&[f32]>) {
        let Self { index, scores, scored_letters, .. } = self;
        let words = &self.words[group];
        scored_letters.drain(..).for_each(|letter| scores[usize::from(letter)] = 0);
        for &word in words {
            for letter in iter_distinct_letters(index.get_spelling(word)) {
                let score = &mut scores[usize::from(letter)];
                if *score == 0 {
                    scored_letters.push(letter);
                }
                *score =
                    weights.map_or(*score + 1, |weights| (f32::from_bits(*score) + weights[word as usize]).to_bits());
            }
        }
        for letter in iter_distinct_letters(index.get_spelling(words[0])) {
            if index.has_identical_positions(words, letter) {
                scores[usize::from(letter)] = 0;
            }
        }
    }

    /// The most frequent or heaviest letter that distinguishes the words, and the first such letter if several tie.
    /// Other letters are safe at any time.
    #[inline]
    pub fn select_letter(&mut self, group: Group, weights: Option<&[f32]>) -> Option<Letter> {
        self.score_letters(group, weights);
        if !self.index.is_sparse() {
            return find_best_letter(&self.scores).map(|(letter, _)| letter);
        }
        let build_key =
            |&letter: &Letter| u64::from(self.scores[usize::from(letter)]) << Letter::BITS | u64::from(!letter);
        let max_key = self.scored_letters.iter().map(build_key).max()?;
        (max_key >> Letter::BITS > 0).then_some(!max_key as Letter)
    }

    /// The length of the score array: the alphabet size, rounded up to whole rows.
    pub fn get_column_count(&self) -> usize {
        self.scores.len()
    }

    /// The number of rows in the score array.
    pub fn get_row_count(&self) -> u64 {
        self.index.row_count as u64
    }

    /// The cost per word of [`select_letter`](Self::select_letter), in ticks.
    pub fn get_ticks_per_word(&self) -> u64 {
        (if self.index.is_sparse() { self.index.length } else { self.index.row_count }) as u64
    }

    /// Stably partitions `group` by the positions of `letter`. The hits are ordered by a counting sort.
    pub fn split_group(&mut self, group: Group, letter: Letter) -> Split {
        let column = usize::from(letter) % LETTERS_PER_ROW;
        let base = self.words.len();
        let slots = &mut self.slots[..];
        self.words.resize(base + group.len(), 0);
        let (input, output) = self.words.split_at_mut(base);
        let words = &input[group];

        if self.hits.len() < words.len() {
            self.hits.resize(words.len(), (0, 0));
            self.distinct_signatures.resize(words.len(), 0);
        }
        let hits = &mut self.hits[..];
        let miss_count = match self.index.signatures.get(usize::from(letter) / LETTERS_PER_ROW).map(Vec::as_slice) {
            Some(table) => separate_misses(words, output, hits, |word| table[word as usize][column]),
            None => separate_misses(words, output, hits, |word| self.index.compute_signature(word, letter)),
        };
        let hits = &hits[..words.len() - miss_count];
        let mut distinct_count = 0;
        for &(_, signature) in hits {
            self.distinct_signatures[distinct_count] = signature;
            distinct_count += usize::from(slots[usize::from(signature)] == 0);
            slots[usize::from(signature)] += 1;
        }
        let first_bound = self.bounds.len();
        let mut end = miss_count as u32;
        self.bounds.extend([base, base + miss_count]);
        for &signature in &self.distinct_signatures[..distinct_count] {
            end += std::mem::replace(&mut slots[usize::from(signature)], end);
            self.bounds.push(base + end as usize);
        }
        for &(word, signature) in hits {
            let slot = &mut slots[usize::from(signature)];
            output[*slot as usize] = word;
            *slot += 1;
        }
        self.distinct_signatures[..distinct_count].iter().for_each(|&signature| slots[usize::from(signature)] = 0);
        if self.index.has_signature_overflow
            && let Some(partition_index) =
                self.distinct_signatures[..distinct_count].iter().position(|&signature| signature == OVERFLOW_SIGNATURE)
        {
            self.split_overflow_partition(first_bound + 1 + partition_index, letter);
        }
        Split { first_bound, part_count: self.bounds.len() - first_bound - 1 }
    }

    /// Subdivides the partition that starts at `bound` by the actual positions of `letter`.
    #[cold]
    fn split_overflow_partition(&mut self, bound: usize, letter: Letter) {
        let index = &self.index;
        let start_index = self.bounds[bound];
        let words = &mut self.words[start_index..self.bounds[bound + 1]];
        sort_cold_by_key(words, |&word| index.iter_letter_positions(word, letter).collect::<Vec<_>>());
        let boundaries =
            (1..words.len()).filter(|&offset| !index.has_identical_positions(&words[offset - 1..=offset], letter));
        self.bounds.splice(bound + 1..bound + 1, boundaries.map(|offset| start_index + offset));
    }

    #[inline]
    pub fn get_partition(&self, split: Split, partition_index: usize) -> Partition {
        let bound = split.first_bound + partition_index;
        Partition { group: self.bounds[bound]..self.bounds[bound + 1], life_cost: u32::from(partition_index == 0) }
    }

    /// Clears the stack, and returns the non-empty partitions of `words` by `letter`.
    pub fn collect_answers(&mut self, words: &[u32], letter: Letter) -> Vec<Answer> {
        let group = self.reset(words);
        let split = self.split_group(group, letter);
        let partitions = (0..split.part_count)
            .map(|partition_index| self.get_partition(split, partition_index))
            .filter(|partition| !partition.group.is_empty());
        partitions
            .map(|partition| Answer { words: self.get_words(partition.group).to_vec(), life_cost: partition.life_cost })
            .collect()
    }

    #[inline]
    pub fn undo_split(&mut self, split: Split) {
        self.words.truncate(self.bounds[split.first_bound]);
        self.bounds.truncate(split.first_bound);
    }
}

/// Writes the `words` whose signature is 0 to `misses` and the others to `hits`, and returns the number of misses.
#[inline]
fn separate_misses(
    words: &[u32],
    misses: &mut [u32],
    hits: &mut [(u32, u16)],
    get_signature: impl Fn(u32) -> u16,
) -> usize {
    let mut miss_count = 0;
    for (offset, &word) in words.iter().enumerate() {
        let signature = get_signature(word);
        // Branchless write to both lists: a branch here would often be mispredicted.
        misses[miss_count] = word;
        hits[offset - miss_count] = (word, signature);
        miss_count += usize::from(signature == 0);
    }
    miss_count
}

/// Scores the letters that have the overflow signature in all `words` but occur at different positions.
#[cold]
fn score_overflow_letters(index: &LengthIndex, words: &[u32], weights: Option<&[f32]>, scores: &mut [u32]) {
    for (letter, score) in (0..).zip(scores) {
        if *score == 0
            && index.get_signature(words[0], letter) == OVERFLOW_SIGNATURE
            && !index.has_identical_positions(words, letter)
        {
            *score = match weights {
                Some(weights) => words.iter().map(|&word| weights[word as usize]).sum::<f32>().to_bits(),
                None => words.len() as u32,
            };
        }
    }
}

/// The first letter with the maximum score, and that score. `None` if all scores are 0.
#[inline]
pub(crate) fn find_best_letter(scores: &[u32]) -> Option<(Letter, u32)> {
    let mut best_letter = 0;
    let mut max_score = 0;
    for (letter_index, &score) in scores.iter().enumerate() {
        best_letter = std::hint::select_unpredictable(score > max_score, letter_index, best_letter);
        max_score = max_score.max(score);
    }
    (max_score > 0).then_some((best_letter as Letter, max_score))
}
