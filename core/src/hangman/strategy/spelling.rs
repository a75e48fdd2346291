//! `spelling`: the probability that each letter is in the word, under a letter n-gram model of the dictionary.

use std::sync::{Arc, OnceLock};

use super::cache_lock::CacheLock;
use super::suggestion::LetterChance;
use crate::hangman::hash_map::HashMap;
use crate::hangman::index::{Letter, Lexicon, SEPARATOR};
use crate::hangman::position::Position;
use crate::hangman::ticks::ticks_to_steps;
use crate::letter_model::{END, LetterModel, Smoothing, State, Symbol};
use crate::sort::sort_cold_by;
use crate::task::{Job, StepBudget, Task};

const MODEL_ORDER: usize = 5;
const BEAM_WIDTH: usize = 500;
/// A beam stores one value per path and symbol, so this limits its width for very large alphabets.
const MAX_BEAM_CELLS: usize = 200_000;
const TICKS_PER_PATH: usize = 80;
const TRAINING_STEPS_PER_SLICE: u64 = 256;

/// The hypotheses for a prefix of the word. Paths that reach the same model state are merged.
#[derive(Default)]
struct Beam {
    states: Vec<State>,
    /// Indexed by state, then by symbol: the probability mass of the paths that filled a blank with that symbol. The
    /// entry of [`END`] holds the mass of all paths.
    masses: Vec<f32>,
    /// Maps each state to its index in `states`.
    state_indexes: HashMap<State, usize>,
}

impl Beam {
    /// Adds `source_masses` times `factor` to `state`. `blank_symbol` is the letter that fills a blank, if any.
    fn add_paths(&mut self, state: State, source_masses: &[f32], factor: f32, blank_symbol: Option<Symbol>) {
        let state_index = *self.state_indexes.entry(state).or_insert(self.states.len());
        if state_index == self.states.len() {
            self.states.push(state);
            self.masses.resize(self.masses.len() + source_masses.len(), 0.0);
        }
        let masses = &mut self.masses[state_index * source_masses.len()..][..source_masses.len()];
        masses.iter_mut().zip(source_masses).for_each(|(mass, source_mass)| *mass += source_mass * factor);
        if let Some(symbol) = blank_symbol.map(usize::from) {
            masses[symbol] += (source_masses[0] - source_masses[symbol]) * factor;
        }
    }

    fn clear(&mut self) {
        self.states.clear();
        self.masses.clear();
        self.state_indexes.clear();
    }
}

/// The letter model of a dictionary, trained on first use.
#[derive(Default)]
pub(crate) struct LetterModelCache {
    model: OnceLock<LetterModel>,
    /// The incomplete training. All tasks share it, so cancelling one discards no work.
    training: CacheLock<Option<Task<LetterModel>>>,
}

impl LetterModelCache {
    async fn get_or_train_model(&self, lexicon: &Arc<Lexicon>, step_budget: &StepBudget) -> &LetterModel {
        loop {
            if let Some(model) = self.model.get() {
                return model;
            }
            self.advance_training(lexicon);
            step_budget.end_slice().await;
        }
    }

    fn advance_training(&self, lexicon: &Arc<Lexicon>) {
        let start_training = || {
            let lexicon = lexicon.clone();
            Task::new(|step_budget| async move { train_model(&lexicon, &step_budget).await })
        };
        // The lock is held until the model is stored. A completed task returns `None` to a thread that waited for it.
        let mut training = self.training.lock();
        if let Some(model) = training.get_or_insert_with(start_training).advance(TRAINING_STEPS_PER_SLICE) {
            self.model.get_or_init(|| model);
        }
    }
}

/// Each unguessed letter with the probability that a blank of `position` hides it, most probable first.
pub(super) async fn compute_letter_chances(
    cache: &LetterModelCache,
    lexicon: &Arc<Lexicon>,
    position: &Position,
    step_budget: &StepBudget,
) -> Vec<LetterChance> {
    let model = cache.get_or_train_model(lexicon, step_budget).await;
    let ticks_per_path = TICKS_PER_PATH * model.alphabet_size().div_ceil(64);
    let mut search = BeamSearch::new(model, lexicon, position);
    while search.cell_index < search.cells.len() {
        search.advance_cell();
        step_budget.consume_steps(ticks_to_steps((search.beam.states.len() * ticks_per_path) as u64)).await;
    }
    search.collect_chances(lexicon.get_alphabet())
}

/// Letter `n` is symbol `n + 1`, and the last symbol is any separator.
async fn train_model(lexicon: &Lexicon, step_budget: &StepBudget) -> LetterModel {
    let indexes = &lexicon.indexes;
    let letter_count = lexicon.get_alphabet().len();
    let to_symbol = |&letter: &Letter| if letter == SEPARATOR { letter_count as Symbol + 1 } else { letter + 1 };
    let symbol_count: usize = indexes.iter().map(|index| index.entries.len() * (index.length + 1)).sum();
    let mut text = Vec::with_capacity(symbol_count + 1);
    text.push(END);
    for index in indexes {
        step_budget
            .for_each_chunk(index.entries.len(), 8, |words| {
                words.for_each(|word| text.extend(index.get_spelling(word as u32).iter().map(to_symbol).chain([END])));
            })
            .await;
    }
    LetterModel::train_in_steps(&text, letter_count + 2, MODEL_ORDER, Smoothing::KneserNey, step_budget).await
}

/// A beam search that fills in a position from left to right, one cell at a time.
struct BeamSearch<'a> {
    model: &'a LetterModel,
    /// The symbols of the letters not yet guessed.
    unguessed_symbols: Vec<Symbol>,
    /// The position's cells, and then the end of the word.
    cells: Vec<Option<Symbol>>,
    /// The index of the next cell to process.
    cell_index: usize,
    beam: Beam,
    /// The beam under construction. Its allocation is reused between cells.
    next_beam: Beam,
}

impl<'a> BeamSearch<'a> {
    fn new(model: &'a LetterModel, lexicon: &Lexicon, position: &Position) -> Self {
        let separator = model.alphabet_size() as Symbol - 1;
        let unguessed_symbols = (1..).zip(lexicon.get_alphabet()).filter(|(_, letter)| !position.has_guessed(**letter));
        let to_cell_symbol = |c| lexicon.find_letter(c).map_or(separator, |letter| letter + 1);
        let mut initial_masses = vec![0.0; model.alphabet_size()];
        initial_masses[0] = 1.0;
        let mut beam = Beam::default();
        beam.add_paths(model.get_start_state(), &initial_masses, 1.0, None);
        Self {
            model,
            unguessed_symbols: unguessed_symbols.map(|(symbol, _)| symbol).collect(),
            cells: position.cells().iter().map(|cell| cell.map(to_cell_symbol)).chain([Some(END)]).collect(),
            cell_index: 0,
            beam,
            next_beam: Beam::default(),
        }
    }

    fn advance_cell(&mut self) {
        let Self { model, unguessed_symbols, cells, cell_index, beam, next_beam } = self;
        let alphabet_size = model.alphabet_size();
        let iter_paths = || beam.states.iter().copied().zip(beam.masses.chunks_exact(alphabet_size));
        // Rescale at each cell, so that a long phrase does not underflow.
        let scale = 1.0 / iter_paths().map(|(_, masses)| masses[0]).sum::<f32>().max(1e-30);
        if let Some(symbol) = cells[*cell_index] {
            for (state, masses) in iter_paths() {
                let (probability, state) = model.score_transition(state, symbol);
                next_beam.add_paths(state, masses, probability * scale, None);
            }
        } else {
            // A revealed character in the next cell prunes many paths, so the beam is wider before it.
            let width = if cells[*cell_index + 1].is_some() { 2 * BEAM_WIDTH } else { BEAM_WIDTH };
            for (path_index, symbol, probability) in
                select_top_extensions(model, beam, unguessed_symbols, width.min(MAX_BEAM_CELLS / alphabet_size))
            {
                let masses = &beam.masses[path_index * alphabet_size..][..alphabet_size];
                next_beam.add_paths(
                    model.get_next_state(beam.states[path_index], symbol),
                    masses,
                    probability * scale,
                    Some(symbol),
                );
            }
        }
        std::mem::swap(beam, next_beam);
        next_beam.clear();
        *cell_index += 1;
    }

    fn collect_chances(&self, alphabet: &[char]) -> Vec<LetterChance> {
        let alphabet_size = self.model.alphabet_size();
        let sum_mass = |symbol: Symbol| self.beam.masses.iter().skip(symbol.into()).step_by(alphabet_size).sum::<f32>();
        let total_mass = sum_mass(END).max(1e-30);
        let to_chance = |&symbol: &Symbol| LetterChance {
            letter: alphabet[usize::from(symbol) - 1],
            probability: (sum_mass(symbol) / total_mass).clamp(f32::MIN_POSITIVE, 1.0).into(),
        };
        let mut chances: Vec<LetterChance> = self.unguessed_symbols.iter().map(to_chance).collect();
        sort_cold_by(&mut chances, |a, b| b.probability.total_cmp(&a.probability));
        chances
    }
}

/// Approximately the `width` most probable extensions for a blank, as path index, symbol and conditional probability.
fn select_top_extensions(
    model: &LetterModel,
    beam: &Beam,
    unguessed_symbols: &[Symbol],
    width: usize,
) -> Vec<(usize, Symbol, f32)> {
    // The top bits of a positive float approximate its logarithm, so a histogram of them gives the threshold.
    const BUCKET_COUNT: usize = 1 << 11;
    let to_bucket = |mass: f32| (mass.to_bits() >> 20) as usize % BUCKET_COUNT;
    let alphabet_size = model.alphabet_size();
    let mut probabilities = vec![0.0; beam.masses.len()];
    let mut histogram = [0_u32; BUCKET_COUNT];
    for (path_index, row) in probabilities.chunks_exact_mut(alphabet_size).enumerate() {
        model.add_distribution(beam.states[path_index], 1.0, row);
        unguessed_symbols.iter().for_each(|&symbol| {
            histogram[to_bucket(row[usize::from(symbol)] * beam.masses[path_index * alphabet_size])] += 1
        });
    }
    let mut selected_count = 0;
    let threshold_bucket = histogram.iter().rposition(|&count| {
        selected_count += count as usize;
        selected_count >= width
    });
    let mut extensions = Vec::with_capacity(selected_count.min(2 * width));
    for (path_index, row) in probabilities.chunks_exact(alphabet_size).enumerate() {
        for &symbol in unguessed_symbols {
            let probability = row[usize::from(symbol)];
            let mass = beam.masses[path_index * alphabet_size];
            let bucket = Some(to_bucket(probability * mass));
            if bucket > threshold_bucket || (bucket == threshold_bucket && extensions.len() < 2 * width) {
                extensions.push((path_index, symbol, probability));
            }
        }
    }
    extensions
}
