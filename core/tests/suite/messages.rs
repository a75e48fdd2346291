use std::collections::HashSet;

use bukva_core::names::NameError;
use bukva_core::{Explain, Language};

#[test]
fn every_language_has_a_distinct_tag_and_message() {
    for &language in Language::ALL {
        assert_eq!(Language::from_tag(language.tag()), Some(language));
        assert_eq!(serde_json::to_value(language).unwrap(), language.tag());
    }
    let messages: HashSet<_> = Language::ALL.iter().map(|&language| NameError::BadWeights.message(language)).collect();
    assert_eq!(messages.len(), Language::ALL.len());
    assert_eq!(Language::from_tag("klingon"), None);
}
