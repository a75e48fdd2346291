//! Accepts, defers or rejects the sampled candidates of a batch.

use std::ops::Range;

use super::constraints::{Constraints, normalize_input};
use super::filters::Flaw;
use super::letters::{PrehashedMap, PrehashedSet, hash_chars, hash_key};
use super::{NameModel, Request};

/// A deferred name is accepted only after this many consecutive candidates have failed.
const MAX_FAILED_DRAWS: u32 = 40;
const MAX_DEFERRED_NAMES: usize = 10_000;
const MAX_CACHED_FLAWS: usize = 10_000;

pub(super) type Predicate = Box<dyn FnMut(&str) -> bool + Send>;

pub(super) struct Selection {
    model: NameModel,
    prefix_length: usize,
    suffix_length: usize,
    has_filters: bool,
    /// The normalised `Request::like`. If it is not empty, dissimilar names are deferred.
    reference_name: Vec<char>,
    predicate: Option<Predicate>,
    pub target_count: usize,
    pub names: Vec<String>,
    /// Fallback candidates, which are filtered only when they are dequeued.
    deferred_names: Vec<Vec<char>>,
    /// The key hashes of accepted and excluded names.
    used_key_hashes: PrehashedSet,
    /// The index of each rejected name's flaw, keyed by the name's hash. The most probable names are often copies.
    flaw_indices: PrehashedMap<u32>,
    key_buffer: Vec<char>,
    pub candidate_count: u32,
    /// The value of `candidate_count` when a name was last accepted.
    candidate_count_at_last_accept: u32,
    /// The number of rejections, indexed by flaw.
    pub flaw_counts: [u32; Flaw::ALL.len()],
    pub predicate_failure_count: u32,
}

impl Selection {
    pub fn new(model: &NameModel, request: &Request, predicate: Option<Predicate>) -> Self {
        let mut selection = Self {
            model: model.clone(),
            prefix_length: 0,
            suffix_length: 0,
            has_filters: request.filters,
            reference_name: normalize_input(request.like.trim()),
            predicate,
            target_count: 0,
            names: Vec::new(),
            deferred_names: Vec::new(),
            used_key_hashes: PrehashedSet::default(),
            flaw_indices: PrehashedMap::default(),
            key_buffer: Vec::new(),
            candidate_count: 0,
            candidate_count_at_last_accept: 0,
            flaw_counts: [0; Flaw::ALL.len()],
            predicate_failure_count: 0,
        };
        for name in request.avoid.iter().chain([&request.like]).filter(|name| !name.is_empty()) {
            selection.used_key_hashes.insert(hash_key(normalize_input(name.trim())));
        }
        selection
    }

    /// Resets the counters for a quota of `target_count` names. Previously accepted names remain excluded.
    pub fn reset_quota(&mut self, constraints: &Constraints, target_count: usize) {
        self.prefix_length = constraints.prefix.len();
        self.suffix_length = constraints.suffix.len();
        self.target_count = target_count;
        self.names.reserve(target_count);
        self.used_key_hashes.reserve(if self.has_filters { target_count } else { 0 });
        self.deferred_names.clear();
        self.flaw_indices.clear();
        self.candidate_count = 0;
        self.candidate_count_at_last_accept = 0;
        self.flaw_counts.fill(0);
        self.predicate_failure_count = 0;
    }

    pub fn is_full(&self) -> bool {
        self.names.len() >= self.target_count
    }

    /// Accepts, defers or rejects the lowercase `name`. Returns whether it was accepted.
    pub fn submit_candidate(&mut self, name: &[char]) -> bool {
        self.candidate_count += 1;
        let is_deferred = self.has_filters && self.deferred_names.len() < MAX_DEFERRED_NAMES && self.should_defer(name);
        if is_deferred {
            self.deferred_names.push(name.to_vec());
        }
        let is_accepted = !is_deferred && self.try_accept_name(name);
        if self.candidate_count - self.candidate_count_at_last_accept > MAX_FAILED_DRAWS {
            self.accept_deferred_name();
        }
        is_accepted
    }

    /// Accepts the next deferred name that passes the filters. Returns `false` if there is none or the quota is full.
    pub fn accept_deferred_name(&mut self) -> bool {
        while !self.is_full()
            && let Some(name) = self.pop_deferred_name()
        {
            if self.try_accept_name(&name) {
                return true;
            }
        }
        false
    }

    fn should_defer(&self, name: &[char]) -> bool {
        !self.reference_name.is_empty()
            && (self.compute_similarity(name) < 50 || name.len().abs_diff(self.reference_name.len()) > 3)
    }

    /// The approximate percentage of bigrams that `name` shares with `reference_name`.
    fn compute_similarity(&self, name: &[char]) -> usize {
        let shared_bigram_count = name
            .windows(2)
            .filter(|bigram| self.reference_name.windows(2).any(|reference_bigram| reference_bigram == *bigram))
            .count();
        100 * (shared_bigram_count + 1) / name.len().max(self.reference_name.len())
    }

    /// Removes the most similar of the last 100 deferred names.
    fn pop_deferred_name(&mut self) -> Option<Vec<char>> {
        let recent_indices = (0..self.deferred_names.len()).rev().take(100);
        let most_similar_index =
            recent_indices.max_by_key(|&index| self.compute_similarity(&self.deferred_names[index]))?;
        Some(self.deferred_names.remove(most_similar_index))
    }

    fn get_generated_range(&self, name: &[char]) -> Range<usize> {
        self.prefix_length..(name.len() - self.suffix_length).max(self.prefix_length)
    }

    fn find_flaw_index(&mut self, name: &[char]) -> Option<u32> {
        let hash = hash_chars(name);
        if let Some(&flaw_index) = self.flaw_indices.get(&hash) {
            return Some(flaw_index);
        }
        let generated_range = self.get_generated_range(name);
        let flaw = self.model.0.get_filters().find_flaw(name, generated_range, &mut self.key_buffer)?;
        if self.flaw_indices.len() < MAX_CACHED_FLAWS {
            self.flaw_indices.entry(hash).or_insert(flaw as u32);
        }
        Some(flaw as u32)
    }

    /// Appends `name` to `names` unless it is a duplicate, has a flaw or fails `predicate`.
    fn try_accept_name(&mut self, name: &[char]) -> bool {
        let hash = (self.has_filters || !self.used_key_hashes.is_empty()).then(|| hash_key(name.iter().copied()));
        if hash.is_some_and(|hash| self.used_key_hashes.contains(&hash)) {
            return false;
        }
        if self.has_filters
            && let Some(flaw_index) = self.find_flaw_index(name)
        {
            self.flaw_counts[flaw_index as usize] += 1;
            return false;
        }
        let name = self.model.0.capitalisation.apply_case(name);
        if self.predicate.as_mut().is_some_and(|predicate| !predicate(&name)) {
            self.predicate_failure_count += 1;
            return false;
        }
        if self.has_filters {
            self.used_key_hashes.extend(hash);
        }
        self.names.push(name);
        self.candidate_count_at_last_accept = self.candidate_count;
        true
    }
}
