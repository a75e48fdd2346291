//! The user's choices for reading one text or file.

use bukva_core::words::{ColumnChoice, ParseOptions, Report, Role};
use serde::{Deserialize, Serialize};

use crate::platform::codec::{DecodeError, check_range, check_text};
use crate::ui::prelude::*;

/// The limit of a separator, an encoding label, a language tag or a column name, in characters.
pub(super) const MAX_OPTION_LENGTH: usize = 100;
const MAX_COLUMN_INDEX: usize = 1 << 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ParseState {
    pub options: ParseOptions,
    /// Whether the user has answered the question about ambiguities.
    pub is_confirmed: bool,
}

impl ParseState {
    pub fn needs_confirmation(&self, report: &Report) -> bool {
        !self.is_confirmed && report.warnings.iter().any(|warning| warning.code.is_ambiguity())
    }

    /// Resets the options that describe the file's structure, and the confirmation.
    pub fn clear_overrides(&mut self) {
        let ParseOptions { marks, language, encoding_hint, .. } = std::mem::take(self).options;
        (self.options.marks, self.options.language, self.options.encoding_hint) = (marks, language, encoding_hint);
    }

    pub(super) fn has_overrides(&self) -> bool {
        let mut cleared_state = self.clone();
        cleared_state.clear_overrides();
        cleared_state.options != self.options
    }

    /// Creates a callback that applies `mutate` to a copy of this state, and emits it to `on_change`.
    pub fn create_updater<T: 'static>(
        &self,
        on_change: &Callback<Self>,
        mutate: impl Fn(&mut Self, T) + 'static,
    ) -> Callback<T> {
        let state = self.clone();
        on_change.reform(move |input| {
            let mut state = state.clone();
            mutate(&mut state, input);
            state
        })
    }
}

/// Returns the column options, in the order of [`Role::ASSIGNABLE`].
fn get_column_options(options: &mut ParseOptions) -> [&mut Option<ColumnChoice>; Role::ASSIGNABLE.len()] {
    [
        &mut options.column,
        &mut options.clue_column,
        &mut options.topic_column,
        &mut options.country_column,
        &mut options.population_column,
        &mut options.latitude_column,
        &mut options.longitude_column,
    ]
}

/// Resets the options that hold an index, after a change that invalidates them.
pub fn clear_column_options(options: &mut ParseOptions) {
    options.base = None;
    get_column_options(options).into_iter().for_each(|option| *option = None);
}

/// Gives `role` to the column at `index`. The column that had `role` gets this column's previous role. Every role is
/// then explicit, so that detection cannot change another column.
pub(super) fn assign_role(options: &mut ParseOptions, report: &Report, index: usize, role: Role) {
    let mut roles: Vec<Role> = report.columns.iter().map(|column| column.role.unwrap_or(Role::Unused)).collect();
    let Some(&previous_role) = roles.get(index) else { return };
    let holder = roles.iter().position(|&other| other == role && role != Role::Unused);
    // Some column must hold the words: preferably the clues, or else unused text.
    let rank_as_words = |&other: &usize| {
        let has_letters = report.columns[other].examples.iter().any(|text| text.contains(char::is_alphabetic));
        (roles[other] != Role::Clue, !has_letters, roles[other] != Role::Unused)
    };
    let word_candidates = (0..roles.len()).filter(|&other| other != index && previous_role == Role::Word);
    if let Some(other) = holder.or(word_candidates.min_by_key(rank_as_words)) {
        roles[other] = previous_role;
    }
    roles[index] = role;
    for (role, option) in Role::ASSIGNABLE.into_iter().zip(get_column_options(options)) {
        *option = Some(roles.iter().position(|&other| other == role).map_or(ColumnChoice::None, ColumnChoice::Index));
    }
}

pub fn validate_parse_options(options: &ParseOptions) -> Result<(), DecodeError> {
    let ParseOptions { encoding, separator, row_separator, language, encoding_hint, sheet, base, .. } = options;
    for text in [encoding, separator, row_separator, language, encoding_hint].into_iter().flatten() {
        check_text("reading", text, MAX_OPTION_LENGTH)?;
    }
    let columns = get_column_options(&mut options.clone()).map(Option::take);
    columns.iter().chain([sheet, base]).flatten().try_for_each(|choice| match choice {
        ColumnChoice::Index(index) => check_range("column", *index, 0..=MAX_COLUMN_INDEX),
        ColumnChoice::Name(name) => check_text("column", name, MAX_OPTION_LENGTH),
        _ => Ok(()),
    })
}

/// Whether `new` is an edit of `old`, to which its options still apply, rather than another text. An edit keeps the
/// first line, or at least half of the shorter text.
pub fn is_edit(old: &str, new: &str) -> bool {
    let (old, new) = (old.trim(), new.trim());
    let common_prefix_length = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    let common_suffix_length = old.bytes().rev().zip(new.bytes().rev()).take_while(|(a, b)| a == b).count();
    let min_length = old.len().min(new.len());
    old.lines().next() == new.lines().next()
        || min_length > 0 && (common_prefix_length + common_suffix_length) * 2 >= min_length
}

#[cfg(test)]
mod tests {
    use bukva_core::words::Dictionary;

    use super::*;

    #[test]
    fn assigned_role_is_swapped_and_some_column_keeps_the_words() {
        use Role::{Clue, Topic, Unused, Word};
        let text = "id,word,clue,topic\n1,cat,it purrs,pets\n2,owl,it hoots,birds";
        let parse_report = |options: &ParseOptions| Dictionary::parse_text(text, options).unwrap().report().clone();
        let report = parse_report(&ParseOptions::default());
        for (index, role, expected_roles) in [
            (2, Word, [Unused, Clue, Word, Topic]),
            (1, Clue, [Unused, Clue, Word, Topic]),
            (3, Clue, [Unused, Word, Topic, Clue]),
            (0, Clue, [Clue, Word, Unused, Topic]),
            (2, Unused, [Unused, Word, Unused, Topic]),
            (1, Unused, [Unused, Unused, Word, Topic]),
            (1, Word, [Unused, Word, Clue, Topic]),
        ] {
            let mut options = ParseOptions::default();
            assign_role(&mut options, &report, index, role);
            let roles: Vec<_> = parse_report(&options).columns.iter().filter_map(|column| column.role).collect();
            assert_eq!(roles, expected_roles, "{index} {role:?}");
        }
    }

    #[test]
    fn edit_is_distinguished_from_replacement() {
        assert!(is_edit("en;ru\ncat;кот", "en;ru\nowl;сова"));
        assert!(is_edit("cat;кот\nowl;сова", "owl;сова"));
        assert!(is_edit("cat;кот\nowl;сова", "dog;кот\nowl;сова"));
        assert!(!is_edit("cat;кот\nowl;сова", "oak\nelm"));
        assert!(!is_edit("cat;кот", " "));
    }

    #[test]
    fn options_over_a_limit_are_refused() {
        let (options, long_text) = (ParseOptions::default, "x".repeat(MAX_OPTION_LENGTH + 1));
        assert_eq!(validate_parse_options(&options().with_separator(";").with_column(ColumnChoice::Index(1))), Ok(()));
        for invalid_options in [
            options().with_row_separator(&long_text),
            options().with_sheet(ColumnChoice::Name(long_text.clone())),
            options().with_longitude_column(ColumnChoice::Index(MAX_COLUMN_INDEX + 1)),
        ] {
            assert!(validate_parse_options(&invalid_options).is_err(), "{invalid_options:?}");
        }
    }
}
