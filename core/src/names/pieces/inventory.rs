//! Cuts the names of one source into pieces. A piece's quality is the evidence that it is a reusable morpheme or word.

use std::ops::Range;

use super::PieceSource;
use super::affixes::{AffixIndex, AffixUsage, MAX_AFFIX_LENGTH};
use super::piece_table::PieceTable;
use crate::names::filters::{BORROWED_LENGTH, Filters, NAME_BOUNDARY, NgramIndex};
use crate::names::letters::{PrehashedMap, hash_chars, is_alphabetic, is_russian_adjective, is_vowel, split_words};
use crate::random::find_cumulative_index;
use crate::words::is_letter;

/// A piece that this many names share does not identify one of them.
const MIN_SHARED_COUNT: u32 = 3;
/// The first 5% of a ranked list, up to this many names, are popular. Four of their letters identify them: Nürn|heim.
const MAX_POPULAR_COUNT: usize = 100;
const POPULAR_IDENTIFYING_LENGTH: usize = 4;
const POPULAR_PIECE_FACTOR: f32 = 0.3;
/// The factor for a stem that is a whole word of the source, and therefore identifies it: Курган|ск.
const WHOLE_WORD_STEM_FACTOR: f32 = 0.03;
/// The rank at which a name's ending and other words have half their quality, so that towns outweigh villages. Stems
/// are not weighted by rank, since obscure ones suggest no real place.
const HALF_QUALITY_RANK: f32 = 450.0;
/// The score of a cut with no evidence for it.
const BASE_CUT_SCORE: f32 = 0.3;
/// The weight of the stem's evidence for a cut, relative to the ending's.
const STEM_SCORE_WEIGHT: f32 = 0.7;
/// The score at which a cut is certain.
const CERTAIN_CUT_SCORE: f32 = 5.0;
/// Cuts with a smaller fraction of the word's best score are ignored.
const MIN_RELATIVE_CUT_SCORE: f32 = 0.2;
/// The factors for stems of 2, 3 and more letters, and for endings of 2 and more. Short pieces often combine into an
/// ordinary word. Endings have lower factors, since a rare ending harms a name more than a rare stem does.
const STEM_LENGTH_FACTORS: [f32; 3] = [0.1, 0.25, 1.0];
const ENDING_LENGTH_FACTORS: [f32; 2] = [0.036, 0.12];
/// The quality of an uncut word that is too short to identify its name, as in Tân Lộc and Новый Яр.
const WHOLE_WORD_QUALITY: f32 = 0.05;
/// Limits the probability of a bare adjective, such as Покровское, which reads as a village.
const ADJECTIVE_ENDING_FACTOR: f32 = 0.02;

/// The source's pieces. Each table's key is the context that selects its pieces.
#[derive(Default)]
pub(super) struct Inventory<'a> {
    /// The initials that follow the leading words, which are the key. Indexed by whether trailing words follow.
    pub leading_words: [PieceTable<'a>; 2],
    /// Keyed by initial.
    pub stems: PieceTable<'a>,
    /// Keyed by initial.
    pub whole_words: PieceTable<'a>,
    /// Keyed by the stem's last letter and the ending's first.
    pub endings: PieceTable<'a>,
    /// Keyed by the two preceding letters. A lone separator is followed by a second invented word.
    pub trailing_words: PieceTable<'a>,
    /// The quality of cuts, keyed by the hash of the stem's last two letters and the ending's first.
    pub joint_qualities: PrehashedMap<f32>,
    pub name_count: usize,
    pub multi_word_fraction: f32,
    pub median_word_length: usize,
}

/// The statistics of the source's distinct words.
struct WordStatistics<'a> {
    ngrams: &'a NgramIndex,
    prefixes: AffixIndex,
    suffixes: AffixIndex,
    /// The number of names of several words that have a word, keyed by its hash.
    usage_counts: PrehashedMap<u32>,
    /// The number of words from which an ending is common. In a long list, a few words share one by chance.
    common_ending_count: f32,
    /// Indexed by length, which is clamped.
    length_counts: [usize; MAX_AFFIX_LENGTH + 1],
}

/// The effect of a name's rank on the quality of all its pieces.
#[derive(Clone, Copy)]
struct Popularity {
    rank_factor: f32,
    is_popular: bool,
}

impl<'a> Inventory<'a> {
    pub fn new(source: &PieceSource<'a>, filters: &Filters) -> Self {
        let name_count = source.names.len();
        let statistics = WordStatistics::new(source.names, &filters.ngrams);
        let mut inventory = Self { name_count, median_word_length: statistics.find_median_length(), ..Self::default() };
        let mut spans = Vec::new();
        for (index, name) in source.names.iter().enumerate() {
            let relative_rank = if source.is_ranked { index as f32 / HALF_QUALITY_RANK } else { 0.0 };
            let popularity = Popularity {
                rank_factor: 1.0 / (1.0 + square(square(relative_rank))),
                is_popular: source.is_ranked && index < MAX_POPULAR_COUNT.min(name_count / 20),
            };
            spans.clear();
            spans.extend(split_words(name));
            for word in spans.iter().map(|span| &name[span.clone()]).filter(|word| !statistics.is_shared_word(word)) {
                inventory.add_cuts(word, popularity, &statistics);
            }
            if spans.len() > 1 {
                inventory.multi_word_fraction += 1.0 / name_count as f32;
                let is_specific =
                    |span: &Range<usize>| span.len() > 1 && !statistics.is_shared_word(&name[span.clone()]);
                if filters.allows_word_pairs() && spans.len() == 2 && spans.iter().all(is_specific) {
                    let Range { end, .. } = spans[0];
                    inventory.leading_words[1].add_occurrence(&[], &name[..1], popularity.rank_factor);
                    inventory.trailing_words.add_occurrence(
                        &name[end - 2..end],
                        &name[end..=end],
                        popularity.rank_factor,
                    );
                } else {
                    inventory.add_template(name, &spans, popularity, &statistics);
                }
            }
        }
        inventory
    }

    /// Adds the stem and the ending at each plausible cut of `word`.
    fn add_cuts(&mut self, word: &'a [char], popularity: Popularity, statistics: &WordStatistics<'_>) {
        if word.len() < 4 || !word.iter().all(|&c| is_letter(c)) {
            return;
        }
        let stem_usages = statistics.prefixes.measure_affixes(&mut word.iter());
        let ending_usages = statistics.suffixes.measure_affixes(&mut word.iter().rev());
        let mut scores = [0.0; MAX_AFFIX_LENGTH + 1];
        for position in word.len().saturating_sub(MAX_AFFIX_LENGTH).max(2)..=MAX_AFFIX_LENGTH.min(word.len() - 2) {
            if statistics.is_valid_cut(word, position) {
                scores[position] = BASE_CUT_SCORE
                    + ending_usages[word.len() - position].compute_score(word.len() - position)
                    + STEM_SCORE_WEIGHT * stem_usages[position].compute_score(position - 1);
            }
        }
        let best_score = scores.into_iter().fold(BASE_CUT_SCORE, f32::max);
        let identifying_length = if popularity.is_popular { POPULAR_IDENTIFYING_LENGTH } else { BORROWED_LENGTH };
        let is_reusable =
            |text: &[char], usage: AffixUsage| text.len() < identifying_length || usage.word_count >= MIN_SHARED_COUNT;
        let to_certainty = |score: f32| (score / CERTAIN_CUT_SCORE).min(1.0);
        for (position, score) in scores.into_iter().enumerate() {
            if score < MIN_RELATIVE_CUT_SCORE * best_score {
                continue;
            }
            let (stem, ending) = word.split_at(position);
            let popularity_factor = if popularity.is_popular { POPULAR_PIECE_FACTOR } else { 1.0 };
            let cut_quality = square(square(score / best_score)) * popularity_factor;
            if is_reusable(stem, stem_usages[position]) {
                let length_factor = STEM_LENGTH_FACTORS[position.min(4) - 2];
                let copy_factor = if statistics.has_word(stem) { WHOLE_WORD_STEM_FACTOR } else { 1.0 };
                let quality = cut_quality * to_certainty(score) * length_factor * copy_factor;
                self.stems.add_occurrence(&word[..1], stem, quality);
            }
            let cut_quality = cut_quality * popularity.rank_factor;
            let usage = ending_usages[ending.len()];
            if is_reusable(ending, usage) {
                let length_factor = ENDING_LENGTH_FACTORS[ending.len().min(3) - 2];
                let frequency_factor = (usage.word_count as f32 / statistics.common_ending_count).clamp(0.3, 1.0);
                let grammar_factor = if is_russian_adjective(word) { ADJECTIVE_ENDING_FACTOR } else { 1.0 };
                let certainty = to_certainty(BASE_CUT_SCORE + usage.compute_score(ending.len()));
                let quality =
                    cut_quality * certainty * certainty.sqrt() * length_factor * frequency_factor * grammar_factor;
                self.endings.add_occurrence(&word[position - 1..=position], ending, quality);
            }
            *self.joint_qualities.entry(hash_chars(&word[position - 2..=position])).or_default() += cut_quality;
        }
    }

    /// Adds the words before and after the most distinctive word of `name`, which a new name replaces.
    fn add_template(
        &mut self,
        name: &'a [char],
        spans: &[Range<usize>],
        popularity: Popularity,
        statistics: &WordStatistics<'_>,
    ) {
        let get_word = |index: usize| &name[spans[index].clone()];
        let is_shared = |index: usize| statistics.is_shared_word(get_word(index));
        let get_shared_count =
            |&index: &usize| if is_shared(index) { statistics.get_usage_count(get_word(index)) } else { 0 };
        let slot_index = (0..spans.len()).min_by_key(get_shared_count).unwrap_or(0);
        let word = get_word(slot_index);
        // A short word after a particle, such as the river in -на-Оке, is as reusable as a shared one.
        let rate_word = |index: usize| match get_word(index).len() < BORROWED_LENGTH {
            _ if index == slot_index || is_shared(index) => 1.0,
            true if index > slot_index + 1 && is_shared(index - 1) => 1.0,
            _ if popularity.is_popular => 0.0,
            true => 0.02,
            false => 0.002,
        };
        let quality = popularity.rank_factor * (0..spans.len()).map(rate_word).product::<f32>();
        if word.len() < 2 || quality < f32::EPSILON {
            return;
        }
        let Range { start, end } = spans[slot_index];
        let has_trailing_words = end < name.len();
        self.leading_words[usize::from(has_trailing_words)].add_occurrence(&name[..start], &word[..1], quality);
        if has_trailing_words {
            self.trailing_words.add_occurrence(&name[end - 2..end], &name[end..], quality);
        }
        if word.len() < BORROWED_LENGTH {
            self.whole_words.add_occurrence(
                &word[..1],
                word,
                WHOLE_WORD_QUALITY / statistics.get_usage_count(word) as f32,
            );
        }
    }
}

impl<'a> WordStatistics<'a> {
    fn new(names: &[Vec<char>], ngrams: &'a NgramIndex) -> Self {
        let mut prefixes = AffixIndex::with_word_capacity(names.len());
        let mut suffixes = AffixIndex::with_word_capacity(names.len());
        let mut usage_counts = PrehashedMap::default();
        let mut length_counts = [0; MAX_AFFIX_LENGTH + 1];
        usage_counts.reserve(names.len());
        for name in names {
            for word in split_words(name).map(|span| &name[span]) {
                let usage_count = usage_counts.entry(hash_chars(word)).or_insert_with(|| {
                    prefixes.add_word(&mut word.iter());
                    suffixes.add_word(&mut word.iter().rev());
                    length_counts[word.len().min(MAX_AFFIX_LENGTH)] += 1;
                    0
                });
                *usage_count += u32::from(word.len() < name.len());
            }
        }
        let common_ending_count = (names.len() as f32 / 300.0).max(5.0);
        Self { ngrams, prefixes, suffixes, usage_counts, common_ending_count, length_counts }
    }

    fn has_word(&self, word: &[char]) -> bool {
        self.usage_counts.contains_key(&hash_chars(word))
    }

    fn get_usage_count(&self, word: &[char]) -> u32 {
        self.usage_counts.get(&hash_chars(word)).copied().unwrap_or(0)
    }

    /// Whether `word` is generic, like Bad, sur and Верхняя.
    fn is_shared_word(&self, word: &[char]) -> bool {
        self.get_usage_count(word) >= MIN_SHARED_COUNT
    }

    fn find_median_length(&self) -> usize {
        find_cumulative_index(self.length_counts.iter().copied(), self.usage_counts.len() / 2).unwrap_or(0)
    }

    /// Whether a cut at `position` leaves a vowel in the stem, and splits neither a diphthong nor a syllable's coda.
    /// Cha|nde is invalid, because no name starts with nd.
    fn is_valid_cut(&self, word: &[char], position: usize) -> bool {
        let (stem, ending) = word.split_at(position);
        let has_vowel = |text: &[char]| text.iter().any(|&c| is_vowel(c));
        let has_valid_onset = has_vowel(&ending[..2])
            || !has_vowel(ending)
            || self.ngrams.has_trigram([NAME_BOUNDARY, ending[0], ending[1]]);
        let splits_vowels = is_vowel(stem[position - 1]) && is_vowel(ending[0]);
        !is_alphabetic(word[0])
            || has_vowel(stem) && has_valid_onset && !splits_vowels && !matches!(ending[0], 'ь' | 'ъ' | 'й')
    }
}

fn square(value: f32) -> f32 {
    value * value
}
