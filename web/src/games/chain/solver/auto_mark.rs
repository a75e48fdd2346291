//! Marks the opponent's word as used when the user clears it or replaces it with the next one.

use super::used::append_used_words;
use crate::platform::settings::Changes;
use crate::ui::prelude::*;

/// Katakana and Han ideographs. An IME substitutes them for the typed reading, so that edit continues the same word.
const CONVERTED_CHARACTERS: std::ops::RangeInclusive<char> = '\u{30A1}'..='\u{9FFF}';

/// The input as the user finished typing it. Deleting characters from its end does not change it, so a name that is
/// only a prefix of the input, as Киров is of Кировск, is never marked.
#[derive(Default)]
struct TypedInput {
    text: AttrValue,
    /// The unused entry that `text` names.
    word: Option<String>,
    /// Whether the user has edited the used words since typing `text`, which disables marking.
    is_dismissed: bool,
}

impl TypedInput {
    fn new(text: AttrValue) -> Self {
        Self { text, ..Self::default() }
    }

    /// Records that `input_text` is displayed, and that it names `unmarked_word`.
    fn observe_input(&mut self, input_text: &AttrValue, unmarked_word: Option<String>) {
        if !self.text.starts_with(input_text.as_str()) {
            *self = Self::new(input_text.clone());
        }
        if self.text == *input_text && !self.is_dismissed {
            self.word = unmarked_word.or(self.word.take());
        }
    }

    /// Records an edit from `old_text` to `new_text`, and returns the word to mark as used.
    fn apply_edit(&mut self, old_text: &str, new_text: &AttrValue) -> Option<String> {
        let is_conversion = new_text.contains(|character| CONVERTED_CHARACTERS.contains(&character));
        let is_replacement =
            new_text.trim().is_empty() || (count_removed_chars(old_text, new_text) > 1 && !is_conversion);
        if !is_replacement && old_text.starts_with(new_text.as_str()) {
            return None;
        }
        std::mem::replace(self, Self::new(new_text.clone())).word.filter(|_| is_replacement)
    }
}

/// Counts the characters of `old_text` between its common prefix and its common suffix with `new_text`.
fn count_removed_chars(old_text: &str, new_text: &str) -> usize {
    let is_equal = |(old, new): &(char, char)| old == new;
    let prefix_length = old_text.chars().zip(new_text.chars()).take_while(is_equal).count();
    let suffix_length = old_text.chars().rev().zip(new_text.chars().rev()).take_while(is_equal).count();
    old_text.chars().count()
        - (prefix_length + suffix_length).min(old_text.chars().count()).min(new_text.chars().count())
}

/// Returns `view` with automatic marking, and a callback that corrects the input without marking anything.
#[hook]
pub fn use_auto_mark_used(view: &View, unmarked_word: Option<String>) -> (View, Callback<AttrValue>) {
    let typed_input = use_mut_ref(TypedInput::default);
    let input_text = view.get_or("after", "");
    typed_input.borrow_mut().observe_input(&input_text, unmarked_word);

    let corrected_input = typed_input.clone();
    let on_correct = view.on_change.reform(move |text: AttrValue| {
        corrected_input.replace(TypedInput::new(text.clone()));
        vec![("after", Some(text))]
    });
    let original_view = view.clone();
    let on_change = view.on_change.reform(move |mut changes: Changes| {
        if let [("after", Some(new_text))] = &changes[..] {
            let word = typed_input.borrow_mut().apply_edit(&input_text, new_text);
            changes.extend(word.map(|word| append_used_words(&original_view, &[word])));
        } else {
            typed_input.replace(TypedInput { is_dismissed: true, ..TypedInput::new(input_text.clone()) });
        }
        changes
    });
    (View { on_change, ..view.clone() }, on_correct)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CITIES: [&str; 7] = ["Киров", "Кировск", "Омск", "Томск", "Тула", "なら", "習志野"];

    /// Enters each of `texts` in turn, waiting for it to be identified, and returns the words that get marked.
    fn list_marked_words(texts: &[String]) -> Vec<String> {
        let mut typed_input = TypedInput::default();
        let mut old_text = AttrValue::default();
        let mut marked_words = Vec::new();
        for text in texts.iter().cloned().map(AttrValue::from) {
            marked_words.extend(typed_input.apply_edit(&old_text, &text));
            typed_input.observe_input(&text, CITIES.contains(&text.as_str()).then(|| text.to_string()));
            old_text = text;
        }
        marked_words
    }

    #[test]
    fn clearing_marks_only_the_whole_typed_name() {
        for (name, expected) in [("Кировочипецк", &[][..]), ("Кировск", &["Кировск"]), ("Киров", &["Киров"])]
        {
            let keystrokes: Vec<String> = (0..=name.chars().count()).map(|n| name.chars().take(n).collect()).collect();
            let backspaces: Vec<String> = keystrokes.iter().rev().skip(1).cloned().collect();
            for ending in [vec![String::new()], vec!["Т".into()], backspaces] {
                assert_eq!(list_marked_words(&[keystrokes.clone(), ending].concat()), expected);
            }
        }
    }

    #[test]
    fn replacing_a_name_marks_it_and_correcting_it_does_not() {
        let mark_texts = |texts: &str| list_marked_words(&texts.split(',').map(String::from).collect::<Vec<_>>());
        assert_eq!(mark_texts("Тула,Томск,Т"), ["Тула", "Томск"]);
        assert_eq!(mark_texts("Омск,ТОмск,Тмск,Томск,"), ["Томск"]);
        assert_eq!(mark_texts("Омск,Омс,Ом,О,Ор,"), [""; 0]);
        assert_eq!(mark_texts("な,なら,奈良,習,習し,習しの,習志野,つ"), ["習志野"]);
    }
}
