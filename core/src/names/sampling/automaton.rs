//! Compiles every constraint except the length into one DFA.

use super::interner::Interner;
use crate::letter_model::Symbol;
use crate::names::constraints::Constraints;
use crate::names::letters::{SymbolTable, is_separator};
use crate::names::wildcards::matches_token;

/// The sink state, from which no name satisfies the constraints.
pub(super) const DEAD_STATE: u32 = u32::MAX;

/// The maximum number of glob transitions to evaluate: tens of milliseconds.
const MAX_GLOB_TRANSITIONS: usize = 1_000_000;

/// The wildcard for a space or a hyphen. It is not part of the syntax of patterns.
const SEPARATOR_WILDCARD: char = '|';

/// A glob as a bit-parallel NFA: bit `n` of a state set means that `n` tokens have matched.
struct Glob<'a> {
    tokens: Vec<&'a char>,
    has_wildcards: bool,
    /// The NFA states that have a `*` self-loop.
    star_mask: u64,
    is_required: bool,
}

impl<'a> Glob<'a> {
    fn from_constraints(constraints: &'a Constraints) -> Vec<Self> {
        let Constraints { prefix, suffix, contains, excludes, .. } = constraints;
        let build_glob = |text: &'a [char], star_mask, is_required| Self {
            tokens: text.iter().collect(),
            has_wildcards: false,
            star_mask,
            is_required,
        };
        let mut globs = vec![build_glob(prefix, 1 << prefix.len(), true), build_glob(suffix, 1, true)];
        globs.extend(contains.iter().map(|text| build_glob(text, 1 | 1 << text.len(), true)));
        globs.extend(excludes.iter().map(|text| build_glob(text, 1 | 1 << text.len(), false)));
        if let Some(is_multi_word) = constraints.multi_word {
            globs.push(Self { has_wildcards: true, ..build_glob(&[SEPARATOR_WILDCARD], 0b11, is_multi_word) });
        }
        if !constraints.pattern.is_empty() {
            let mut pattern = Self { tokens: Vec::new(), has_wildcards: true, star_mask: 0, is_required: true };
            for token in &constraints.pattern {
                if *token == '*' { pattern.star_mask |= 1 << pattern.tokens.len() } else { pattern.tokens.push(token) }
            }
            globs.push(pattern);
        }
        globs
    }

    /// The bit mask of the tokens that match `c`.
    fn compute_match_mask(&self, c: char) -> u64 {
        let is_match = |token: char| match token {
            _ if !self.has_wildcards => token == c,
            SEPARATOR_WILDCARD => is_separator(c),
            _ => matches_token(token, c),
        };
        self.tokens.iter().rev().fold(0, |nfa_states, &&token| nfa_states << 1 | u64::from(is_match(token)))
    }

    fn advance_states(&self, nfa_states: u64, match_mask: u64) -> u64 {
        let nfa_states = (nfa_states & match_mask) << 1 | nfa_states & self.star_mask;
        // Clear the NFA states before the last active `*`: they are redundant, and would enlarge the DFA.
        (nfa_states & self.star_mask)
            .checked_ilog2()
            .map_or(nfa_states, |star_index| nfa_states >> star_index << star_index)
    }

    fn is_satisfied(&self, nfa_states: u64) -> bool {
        (nfa_states >> self.tokens.len() == 1) == self.is_required
    }

    fn is_dead(&self, nfa_states: u64) -> bool {
        if self.is_required { nfa_states == 0 } else { !self.is_satisfied(nfa_states) }
    }
}

/// State 0 is the initial state.
pub(crate) struct Automaton {
    /// The model's letters, followed by the other letters of the prefix and the suffix.
    pub(super) letters: SymbolTable,
    transitions: Vec<u32>,
    /// Indexed by state: whether every constraint is satisfied.
    accepting_flags: Vec<bool>,
}

impl Automaton {
    /// Returns `None` if construction would exceed [`MAX_GLOB_TRANSITIONS`].
    pub(in crate::names) fn new(constraints: &Constraints, model_letters: &SymbolTable) -> Option<Self> {
        let mut letters = model_letters.clone();
        constraints.prefix.iter().chain(&constraints.suffix).for_each(|&c| letters.add_letter(c));
        let globs = Glob::from_constraints(constraints);
        let compute_match_masks = |&c: &char| globs.iter().map(move |glob| glob.compute_match_mask(c));
        let match_masks: Vec<u64> = letters.letters().iter().flat_map(compute_match_masks).collect();
        // A DFA state is the NFA state set of every glob, each split into two `u32` cells for the interner.
        let split_halves = |nfa_states: u64| [nfa_states as u32, (nfa_states >> 32) as u32];
        let mut row: Vec<u32> = globs.iter().flat_map(|_| split_halves(1)).collect();
        let mut states = Interner::new(&row);
        let mut automaton = Self { letters, transitions: Vec::new(), accepting_flags: Vec::new() };
        while automaton.state_count() < states.len() {
            if states.len() * match_masks.len() > MAX_GLOB_TRANSITIONS {
                return None;
            }
            let join_halves = |halves: &[u32]| u64::from(halves[0]) | u64::from(halves[1]) << 32;
            let state: Vec<u64> = states.get_row(automaton.state_count()).chunks(2).map(join_halves).collect();
            let is_accepting = globs.iter().zip(&state).all(|(glob, &nfa_states)| glob.is_satisfied(nfa_states));
            automaton.accepting_flags.push(is_accepting);
            automaton.transitions.push(DEAD_STATE);
            for letter_masks in match_masks.chunks(globs.len()) {
                row.clear();
                let is_dead = globs.iter().zip(&state).zip(letter_masks).any(|((glob, &nfa_states), &match_mask)| {
                    let nfa_states = glob.advance_states(nfa_states, match_mask);
                    row.extend(split_halves(nfa_states));
                    glob.is_dead(nfa_states)
                });
                automaton.transitions.push(if is_dead { DEAD_STATE } else { states.intern_row(&row) });
            }
        }
        Some(automaton)
    }

    pub(super) fn state_count(&self) -> usize {
        self.accepting_flags.len()
    }

    pub(super) fn is_accepting(&self, state: u32) -> bool {
        self.accepting_flags.get(state as usize) == Some(&true)
    }

    /// The successors of `state`, indexed by symbol.
    #[inline]
    pub(super) fn get_transitions(&self, state: u32) -> &[u32] {
        let symbol_count = self.letters.symbol_count();
        &self.transitions[state as usize * symbol_count..][..symbol_count]
    }

    /// Returns the state after `text`, which may be [`DEAD_STATE`].
    #[inline]
    pub(super) fn consume_text(&self, mut state: u32, text: &[Symbol]) -> u32 {
        for &symbol in text {
            state = self.transitions[state as usize * self.letters.symbol_count() + usize::from(symbol)];
            if state == DEAD_STATE {
                break;
            }
        }
        state
    }

    #[inline]
    pub(super) fn accepts_text(&self, text: &[Symbol]) -> bool {
        self.is_accepting(self.consume_text(0, text))
    }
}
