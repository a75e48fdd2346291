//! Asks for a set's language before its link is given, since the language decides which letters are distinct.

use bukva_core::app::hangman::ParsedLines;
use bukva_core::app::words::is_letter;
use bukva_core::words::Orthography;

use super::create_set_updater;
use crate::games::hangman::class::assignment::Assignment;
use crate::games::hangman::class::sets::WordSet;
use crate::platform::store::Store;
use crate::ui::prelude::*;

/// Whether any word has a letter outside ASCII.
pub fn depends_on_language(assignment: &Assignment) -> bool {
    assignment.words.iter().any(|(word, _)| word.contains(|c: char| !c.is_ascii() && is_letter(c)))
}

pub fn is_resolved(set: &WordSet, assignment: &Assignment) -> bool {
    !set.language.is_empty() || set.has_unlisted_language || !depends_on_language(assignment)
}

/// Returns the detected language, or Russian if it has all the letters: detection never returns Russian.
fn suggest_language(parsed_words: &ParsedLines) -> Option<&str> {
    let russian = Orthography::from_tag("ru");
    let is_russian = |word| russian.compute_key(word).chars().all(|c| !is_letter(c) || russian.alphabet().contains(c));
    let is_all_russian = parsed_words.iter_playable_lines().all(|line| is_russian(&line.word));
    parsed_words.suggested_language.as_deref().or(russian.tag().filter(|_| is_all_russian))
}

/// Renders the language picker. It stays after the answer, so that it keeps the focus and a mistake can be corrected.
pub fn render_question(lang: Lang, store: &Store, set: &WordSet, parsed_words: &ParsedLines) -> Html {
    let on_language = create_set_updater(store, set.id, |set, tag: AttrValue| set.language = tag.to_string());
    let on_unlisted = create_set_updater(store, set.id, |set, is_checked| set.has_unlisted_language = is_checked);
    html! {
        <div class="stack screen-only">
            if set.language.is_empty() && !set.has_unlisted_language {
                { ui::render_answer(t!(lang, "class-which-language")) }
            }
            { ui::render_language_picker(lang, &set.language, suggest_language(parsed_words), on_language) }
            if set.language.is_empty() {
                { ui::render_checkbox(t!(lang, "class-unlisted-language"), set.has_unlisted_language, on_unlisted) }
            }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use bukva_core::hangman::class::read_lines;

    use super::*;

    #[test]
    fn language_is_required_only_for_words_with_non_ascii_letters() {
        let has_link = |set: &WordSet| {
            is_resolved(set, &set.build_assignment(&read_lines(&set.text, &set.parse_options).unwrap().0))
        };
        let create_set = |text: &str| WordSet { text: text.into(), ..WordSet::new(1) };
        assert!(has_link(&create_set("don’t: не надо\nsea gull — a bird")));
        for text in ["sol\naño", "an\u{303}o", "ёж", "ılık"] {
            assert!(!has_link(&create_set(text)), "{text}");
            assert!(has_link(&WordSet { language: "es".into(), ..create_set(text) }));
            assert!(has_link(&WordSet { has_unlisted_language: true, ..create_set(text) }));
        }
    }
}
