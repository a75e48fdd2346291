use std::collections::{BTreeMap, BTreeSet};

use super::Language;
use super::format::parse_catalogue;
use crate::Explain;
use crate::app::Diagnostic;
use crate::names::{Constraint, Flaw, NameError, Shortfall, ShortfallAdvice, ShortfallCode};
use crate::words::Script;

/// Maps each key of the catalogue to its placeholders. A brace followed by a space is literal text.
fn collect_placeholders(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut placeholders_by_key = BTreeMap::new();
    for (key, template) in parse_catalogue(language.catalogue()) {
        let placeholders = template.split('{').skip(1).filter_map(|segment| Some(segment.split_once('}')?.0));
        let placeholders = placeholders.filter(|placeholder| !placeholder.starts_with(' ')).collect();
        assert!(placeholders_by_key.insert(key, placeholders).is_none(), "duplicate key `{key}` in {language:?}");
    }
    placeholders_by_key
}

/// Asserts that the English catalogue has `key`, and that its placeholders are among `arg_names`.
pub(crate) fn assert_template_exists(key: &str, arg_names: &[&str]) {
    let placeholders = collect_placeholders(Language::English).remove(key);
    for placeholder in placeholders.unwrap_or_else(|| panic!("en.txt has no key `{key}`")) {
        let name = placeholder.split(':').next().unwrap();
        assert!(arg_names.contains(&name), "`{key}` is not passed the argument `{name}`");
    }
}

#[test]
fn every_catalogue_has_the_english_keys_and_placeholders() {
    let expected = collect_placeholders(Language::English);
    for &language in Language::ALL {
        let actual = collect_placeholders(language);
        for key in expected.keys().chain(actual.keys()) {
            assert_eq!(actual.get(key), expected.get(key), "key `{key}` in {language:?}");
        }
    }
}

#[test]
fn arguments_are_not_parsed_as_templates() {
    let diagnostic = Diagnostic::new("no-such-column").with_arg("column", "{available}").with_arg("available", "id");
    let expected = "The list has no column “{available}”. Its columns are: id.";
    assert_eq!(diagnostic.to_message(Language::English), expected);
}

#[test]
fn shortfall_message_appends_its_notes() {
    let shortfall = Shortfall {
        code: ShortfallCode::Exhausted,
        constraints: vec![Constraint::Pattern, Constraint::Length],
        flaw: Some(Flaw::Stutter),
        letter: Some('q'),
        advice: ShortfallAdvice::Loosen,
    };
    assert_eq!(
        shortfall.to_string(),
        "There are no more new names. In the way, together: the pattern, the length. The source has no “q”. \
         The filters’ main objection: a stutter."
    );
}

#[test]
fn nested_keys_resolve_for_every_script_constraint_and_advice() {
    use Constraint::*;
    let scripts = [Script::Latin, Script::Cyrillic, Script::Kana, Script::Greek, Script::Other];
    let mut messages =
        scripts.map(|script| NameError::MixedScripts(script, script).message(Language::Russian)).to_vec();
    for constraint in [StartsWith, EndsWith, Contains, Excludes, Pattern, Length, Regex] {
        for advice in [ShortfallAdvice::MoreNames, ShortfallAdvice::LowerOrder] {
            let constraints = vec![constraint];
            let shortfall = Shortfall { code: ShortfallCode::Budget, constraints, flaw: None, letter: None, advice };
            messages.push(shortfall.message(Language::Russian));
        }
    }
    for message in messages {
        assert!(!message.contains(|c: char| c.is_ascii_alphabetic()), "unresolved key in: {message}");
    }
}
