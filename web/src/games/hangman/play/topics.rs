//! The `topic` setting, and the localised titles of topics.

use crate::ui::game::Attribute;
use crate::ui::prelude::*;

/// The topic titles of the bundled lists. A user's list defines its own.
const TOPIC_TITLES: [(&str, Text); 14] = [
    ("animals", text!("hangman-topic-animals")),
    ("birds", text!("hangman-topic-birds")),
    ("food", text!("hangman-topic-food")),
    ("fruit", text!("hangman-topic-fruit")),
    ("home", text!("hangman-topic-home")),
    ("clothes", text!("hangman-topic-clothes")),
    ("body", text!("hangman-topic-body")),
    ("nature", text!("hangman-topic-nature")),
    ("plants", text!("hangman-topic-plants")),
    ("school", text!("hangman-topic-school")),
    ("sport", text!("hangman-topic-sport")),
    ("transport", text!("hangman-topic-transport")),
    ("jobs", text!("hangman-topic-jobs")),
    ("tales", text!("hangman-topic-tales")),
];

pub const TOPIC: Attribute =
    Attribute::new_choice("topic", text!("hangman-topic"), |lang| ui::translate_choices(lang, &TOPIC_TITLES));

pub fn get_title(lang: Lang, source: &Source, topic: &str) -> AttrValue {
    let bundled_topic =
        TOPIC_TITLES.iter().find(|(slug, _)| *slug == topic).filter(|_| matches!(source, Source::Bundled(_)));
    bundled_topic.map_or_else(|| topic.to_owned().into(), |(_, title)| lang.translate(title))
}

/// Finds the entry of `topics` that equals `query`, ignoring case and surrounding whitespace.
pub fn find_topic<'a>(topics: &'a [String], query: &str) -> Option<&'a String> {
    topics.iter().find(|topic| topic.to_lowercase() == query.trim().to_lowercase())
}

pub fn render_picker(lang: Lang, view: &View, source: &Source, topics: &[String], selected_topic: &str) -> Html {
    let mut choices: Vec<ui::Choice> =
        topics.iter().map(|topic| (topic.clone().into(), get_title(lang, source, topic))).collect();
    ui::sort_choices(&mut choices);
    choices.insert(0, (AttrValue::default(), t!(lang, "hangman-topic-any")));
    let on_change = view.on_change.reform(|topic: AttrValue| vec![(TOPIC.name, (!topic.is_empty()).then_some(topic))]);
    ui::render_select(lang.translate(&TOPIC.label), selected_topic, &choices, on_change)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use bukva_core::words::Dictionary;

    use super::*;

    #[test]
    fn every_bundled_topic_has_a_title() {
        for name in ["en-words", "ru-nouns"] {
            let path = format!("{}/../static/lists/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
            let dictionary = Dictionary::from_list(&std::fs::read_to_string(path).unwrap()).unwrap();
            let expected_topics: BTreeSet<&str> = TOPIC_TITLES.iter().map(|(slug, _)| *slug).collect();
            assert_eq!(BTreeSet::from_iter(dictionary.topics()), expected_topics);
        }
    }
}
