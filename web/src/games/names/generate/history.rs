//! The names shown since the page was loaded, which a new batch excludes.

use std::cell::RefCell;

/// The history is cleared when it reaches this many names.
const MAX_NAME_COUNT: usize = 20_000;

#[derive(Default)]
pub struct History {
    /// Distinct, in order of first display.
    names: Vec<String>,
    /// The seed of each requested batch, and the length of `names` at the request.
    name_counts_by_seed: Vec<(u32, usize)>,
}

thread_local! {
    pub static HISTORY: RefCell<History> = RefCell::default();
}

impl History {
    pub fn record_names(&mut self, names: &[&str]) {
        for &name in names {
            if !self.names.iter().any(|other| other == name) {
                self.names.push(name.into());
            }
        }
    }

    /// Makes the batches of `seed` exclude the names recorded so far.
    pub fn register_seed(&mut self, seed: u32) {
        if self.names.len() >= MAX_NAME_COUNT {
            *self = Self::default();
        }
        self.name_counts_by_seed.push((seed, self.names.len()));
    }

    /// Returns the names that the batches of `seed` exclude. Later names are not among them, so a batch is repeatable.
    pub fn get_excluded_names(&self, seed: u32) -> &[String] {
        &self.names[..self.name_counts_by_seed.iter().rfind(|entry| entry.0 == seed).map_or(0, |entry| entry.1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_excludes_only_the_names_shown_before_it() {
        let mut history = History::default();
        history.record_names(&["Ulm", "Bonn"]);
        history.register_seed(1);
        history.record_names(&["Bonn", "Jena"]);
        history.register_seed(2);
        assert_eq!(history.get_excluded_names(1), ["Ulm", "Bonn"]);
        assert_eq!(history.get_excluded_names(2), ["Ulm", "Bonn", "Jena"]);
        assert!(history.get_excluded_names(3).is_empty());
    }
}
