//! Edits a position through its cells and the keyboard.

use bukva_core::app::hangman::BLANK;
use bukva_core::app::words::is_letter;
use bukva_core::words::Orthography;

use crate::games::hangman::word;
use crate::ui::prelude::*;

/// Handles cell and key input, and writes to the same settings as the text fields.
#[derive(Clone)]
pub struct PositionEditor {
    pub orthography: Orthography,
    pub view: View,
    pub pattern: String,
    pub misses: String,
    pub selected_cells: UseStateHandle<Vec<usize>>,
    pub undo: ui::Undo,
}

impl PositionEditor {
    pub fn create_callback<T>(&self, handler: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let editor = self.clone();
        Callback::from(move |input| handler(&editor, input))
    }

    fn set_position(&self, pattern: String, misses: String) {
        self.selected_cells.set(Vec::new());
        self.view.apply_changes(vec![
            ("pattern", Some(pattern.into())),
            ("misses", (!misses.is_empty()).then(|| misses.into())),
        ]);
    }

    pub fn reset_to_length(&self, lang: Lang, length: usize) {
        self.replace_position(lang, std::iter::repeat_n(BLANK, length).collect());
    }

    /// Replaces every letter with a blank, keeping spaces, digits and punctuation.
    pub fn clear_position(&self, lang: Lang) {
        let mask_char = |c| if is_letter(c) { BLANK } else { c };
        let blanks: String = self.pattern.chars().map(mask_char).collect();
        self.replace_position(lang, if blanks.contains(BLANK) { blanks } else { BLANK.into() });
    }

    /// Replaces the position with `blanks`, offering undo if it had any letters or misses.
    fn replace_position(&self, lang: Lang, blanks: String) {
        let mut editor = self.clone();
        if self.pattern.contains(char::is_alphabetic) || !self.misses.is_empty() {
            editor.view = self.undo.wrap_view(&self.view, t!(lang, "hangman-solver-board-cleared"));
        }
        editor.set_position(blanks, String::new());
    }

    pub fn toggle_cell(&self, cell_index: usize) {
        if self.pattern.chars().nth(cell_index) == Some(BLANK) {
            self.selected_cells.set(word::toggle_selection(&self.selected_cells, cell_index));
        } else {
            self.set_position(word::fill_cells(&self.pattern, &[cell_index], BLANK), self.misses.clone());
        }
    }

    /// Writes `input_char` to the selected cells or, if none is selected, toggles it in `misses`.
    pub fn enter_letter(&self, input_char: char) {
        let Some(letter) = self.orthography.compute_key(&input_char.to_string()).chars().next() else { return };
        let other_misses = self.misses.replace(letter, "");
        if !self.selected_cells.is_empty() {
            self.set_position(word::fill_cells(&self.pattern, &self.selected_cells, letter), other_misses);
        } else if self.misses.contains(letter) {
            self.set_position(self.pattern.clone(), other_misses);
        } else if !self.pattern.contains(letter) {
            self.set_position(self.pattern.clone(), format!("{other_misses}{letter}"));
        }
    }
}
