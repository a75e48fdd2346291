//! The words that hosts may use, their difficulty grades, and the selection of a game's word.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::host::Host;
use super::options::GameOptions;
use crate::hangman::error::HangmanError;
use crate::hangman::index::{LetterLookup, Lexicon, WordId, iter_distinct_letters};
use crate::hangman::strategy::greedy::GreedyPlayer;
use crate::hangman::strategy::mixture;
use crate::hangman::strategy::proportional::Simulator;
use crate::random::{self, Generator};
use crate::sort::sort_cold_by;
use crate::task::StepBudget;
use crate::words::{Entry, ListKind};

/// In a ranked list with no reviewed entries, the number of leading entries that count as familiar.
const MAX_FAMILIAR_RANK: usize = 5000;
/// For cities, the review checks only the spelling, so hosts use only this many top-ranked entries.
const MAX_CITY_RANK: usize = 200;
/// The easy host uses the short names among this many top-ranked cities.
const MAX_EASY_CITY_RANK: usize = 80;
const MAX_EASY_CITY_LENGTH: usize = 8;
/// After this many samples, `avoid` is ignored, since the pool may have no other word.
const MAX_REJECTED_SAMPLES: usize = 300;
/// Grade thresholds are computed on a strided sample of this size, to keep the first game's latency low.
const MAX_GRADING_SAMPLE_SIZE: usize = 400;
/// A smaller pool has no grades.
const MIN_GRADED_POOL_SIZE: usize = 30;
const EASY: u8 = 0;
const NORMAL: u8 = 1;
const HARD: u8 = 2;
const GRADING_GAME_COUNT: u32 = 8;
const EQUILIBRIUM_ROUNDS: u32 = 400;
/// The maximum word count of the game that the equilibrium host solves.
const MAX_EQUILIBRIUM_WORDS: usize = 600;

/// The words that hosts choose from.
pub(in crate::hangman) struct HostPool {
    /// Whether each word is in the pool, indexed by length rank and then by word.
    membership: Vec<Vec<bool>>,
    words: Vec<WordId>,
    /// The pool words that are flagged as easy, or are short names of top-ranked cities.
    easy_words: Vec<WordId>,
    /// The minimum difficulties of a normal and of a hard word. `None` if the pool has no grades, or if the dictionary
    /// is the head of a list: difficulty depends on the whole list, so a head has precomputed grades.
    grade_thresholds: Option<[u64; 2]>,
}

impl HostPool {
    pub fn contains(&self, id: WordId) -> bool {
        self.membership[id.length_rank][id.word as usize]
    }

    /// Uses the reviewed words if there are any, else the top entries of a ranked list, else all entries. Offensive
    /// entries are always excluded.
    pub fn new(lexicon: &Lexicon) -> Self {
        let dictionary = &lexicon.dictionary;
        let is_reviewed = dictionary.entries().any(|entry| entry.flags().safe);
        let details = dictionary.entry(0).details();
        let rank_limit =
            if details.familiarity.is_some() || details.population.is_some() { MAX_FAMILIAR_RANK } else { usize::MAX };
        let is_city_list = is_reviewed && dictionary.properties().kind == ListKind::Cities;
        let is_allowed = |&entry_index: &u32| {
            let entry_index = entry_index as usize;
            let flags = dictionary.entry(entry_index).flags();
            // A city's clue is its country, which a disputed city does not have.
            let is_eligible_city = entry_index < MAX_CITY_RANK && !flags.district && !flags.disputed;
            let is_familiar = if is_reviewed { flags.safe } else { entry_index < rank_limit };
            !flags.offensive && is_familiar && (is_eligible_city || !is_city_list)
        };
        let is_easy = |id: &WordId| {
            let entry_index = get_entry_index(lexicon, *id);
            let entry = dictionary.entry(entry_index);
            let is_short = entry.key().chars().count() <= MAX_EASY_CITY_LENGTH;
            entry.flags().easy || (is_city_list && entry_index < MAX_EASY_CITY_RANK && is_short)
        };
        let membership: Vec<Vec<bool>> =
            lexicon.indexes.iter().map(|index| index.entries.iter().map(is_allowed).collect()).collect();
        let words: Vec<WordId> =
            lexicon.iter_word_ids().filter(|id| membership[id.length_rank][id.word as usize]).collect();
        let easy_words = words.iter().copied().filter(is_easy).collect();
        let has_thresholds = words.len() >= MIN_GRADED_POOL_SIZE && dictionary.get_tail_summary().is_none();
        let grade_thresholds = has_thresholds.then(|| compute_grade_thresholds(lexicon, &words));
        Self { grade_thresholds, membership, words, easy_words }
    }

    /// The grade of the pool word `id`: [`EASY`], [`NORMAL`] or [`HARD`]. `None` if the pool has no grades.
    fn compute_grade(&self, lexicon: &Lexicon, id: WordId) -> Option<u8> {
        if let Some(summary) = lexicon.dictionary.get_tail_summary() {
            return summary.grades.as_bytes().get(get_entry_index(lexicon, id))?.checked_sub(b'0');
        }
        let [normal_threshold, hard_threshold] = self.grade_thresholds?;
        let difficulty = compute_difficulty(lexicon, id);
        Some(u8::from(difficulty >= normal_threshold) + u8::from(difficulty >= hard_threshold))
    }

    /// The grade of each entry of the dictionary; `None` outside the pool.
    pub fn compute_entry_grades(&self, lexicon: &Lexicon) -> Vec<Option<u8>> {
        let mut grades = vec![None; lexicon.dictionary.len()];
        for &id in &self.words {
            grades[get_entry_index(lexicon, id)] = self.compute_grade(lexicon, id);
        }
        grades
    }

    /// Selects the initial word for `options.host`.
    pub async fn choose_word<'a>(
        &self,
        lexicon: &'a Lexicon,
        options: &GameOptions,
        step_budget: &StepBudget,
    ) -> Result<Entry<'a>, HangmanError> {
        let &GameOptions { host, lives, seed, .. } = options;
        let Self { words, easy_words, .. } = self;
        let has_easy_words = !easy_words.is_empty();
        let words = if host == Host::Easy && has_easy_words { easy_words } else { words };
        let grades = match host {
            Host::Easy if has_easy_words => EASY..=HARD,
            Host::Easy => EASY..=EASY,
            Host::Normal if has_easy_words => EASY..=NORMAL,
            Host::Normal => NORMAL..=NORMAL,
            // The evil and equilibrium hosts use only the shape of this word.
            Host::Hard | Host::Evil | Host::Equilibrium => HARD..=HARD,
        };
        let avoided_keys: Vec<String> = options.avoid.iter().map(|word| lexicon.dictionary.compute_key(word)).collect();
        let is_avoided = |id: WordId| avoided_keys.iter().any(|key| key == lexicon.get_entry_by_id(id).key());
        let mut generator = random::create_rng(seed);
        let mut sample_count = 0;
        // Rejection sampling: each grade has a third of the words, so this takes about three iterations.
        let sampled_word = loop {
            let &sampled_word = words.choose(&mut generator).ok_or(HangmanError::NoHostWords)?;
            sample_count += 1;
            if (sample_count > MAX_REJECTED_SAMPLES || !is_avoided(sampled_word))
                && self.compute_grade(lexicon, sampled_word).is_none_or(|grade| grades.contains(&grade))
            {
                break sampled_word;
            }
        };
        let word = if host == Host::Equilibrium {
            self.sample_equilibrium_word(lexicon, sampled_word, lives, &mut generator, step_budget).await
        } else {
            sampled_word.word
        };
        let entry = lexicon.get_entry(&lexicon.indexes[sampled_word.length_rank], word);
        if !lexicon.dictionary.orthography().has_tones() {
            return Ok(entry);
        }
        // Words that differ only in tone share a key, and each of them can be selected.
        let is_tone_variant = |other: &Entry<'_>| other.key() == entry.key() && other.flags() == entry.flags();
        let variants: Vec<_> = lexicon.dictionary.iter_unmerged().filter(is_tone_variant).collect();
        Ok(*variants.choose(&mut generator).unwrap_or(&entry))
    }

    /// Solves the game on the pool words with the shape of `template_word`, and samples from the host's distribution.
    async fn sample_equilibrium_word(
        &self,
        lexicon: &Lexicon,
        template_word: WordId,
        lives: u32,
        generator: &mut Generator,
        step_budget: &StepBudget,
    ) -> u32 {
        let index = &lexicon.indexes[template_word.length_rank];
        let shape_words = index.get_shape(template_word.word).words.clone();
        let words: Vec<u32> =
            shape_words.filter(|&word| self.contains(index.get_word_id(word))).take(MAX_EQUILIBRIUM_WORDS).collect();
        // A round of the solver takes time linear in the size of its index.
        let index = &Arc::new(index.select_words(&lexicon.dictionary, &words));
        let shapes = index.group_words_by_shape();
        // With enough lives every word is won, so the game is solved with few enough lives that some are lost.
        let mut greedy = GreedyPlayer::new_for_miss_counts(index, lives + 2);
        greedy.play_words(&shapes[0], None);
        let max_miss_count = index.get_word_range().map(|word| greedy.get_miss_count(word)).max().unwrap_or(0);
        let lives = max_miss_count.saturating_sub(2).max(1);
        let probabilities =
            mixture::solve_mixture(index, shapes, lives, EQUILIBRIUM_ROUNDS, step_budget).await.host_distribution;
        random::find_cumulative_index(probabilities.iter().copied(), generator.random::<f64>())
            .map_or(template_word.word, |index| words[index])
    }
}

fn get_entry_index(lexicon: &Lexicon, id: WordId) -> usize {
    lexicon.indexes[id.length_rank].entries[id.word as usize] as usize
}

fn compute_grade_thresholds(lexicon: &Lexicon, words: &[WordId]) -> [u64; 2] {
    let stride = words.len().div_ceil(MAX_GRADING_SAMPLE_SIZE).max(1);
    let mut sample: Vec<u64> = words.iter().step_by(stride).map(|&word| compute_difficulty(lexicon, word)).collect();
    sort_cold_by(&mut sample, Ord::cmp);
    [1, 2].map(|tercile| sample[sample.len() * tercile / 3])
}

/// The high 32 bits are the total misses of several games. The low 32 bits break ties, so all values are distinct.
fn compute_difficulty(lexicon: &Lexicon, id: WordId) -> u64 {
    let index = &lexicon.indexes[id.length_rank];
    let miss_count: u64 = if let LetterLookup::Sparse(postings) = &index.letter_lookup {
        // With thousands of letters a game has hundreds of misses, nearly all before the first hit. Their expected
        // number is inversely proportional to the share of the word's letters among all letters of its shape.
        let shape_words = &index.get_shape(id.word).words;
        let count_words = |letter| postings.get_words(letter, shape_words.clone()).len();
        let hit_count: usize = iter_distinct_letters(index.get_spelling(id.word)).map(count_words).sum();
        u64::from(GRADING_GAME_COUNT) * (shape_words.len() * index.length) as u64 / hit_count.max(1) as u64
    } else {
        let mut simulator = Simulator::new(u32::MAX, 0);
        (0..GRADING_GAME_COUNT).map(|game_index| u64::from(simulator.simulate_game(lexicon, id, game_index))).sum()
    };
    miss_count << 32 | u64::from(index.entries[id.word as usize].reverse_bits())
}
