//! Dictionary sources for words supplied in a link.

use bukva_core::app::hangman::CheckLanguage;
use bukva_core::app::words::ListKind;
use bukva_core::words::{Orthography, Script};
use bukva_protocol::RunCommand;

use crate::platform::dictionaries;
use crate::ui::prelude::*;

/// Builds the source for playing `words`. It needs no download, and all the words share one keyboard alphabet.
pub fn build_source<'a>(words: impl IntoIterator<Item = &'a str>, language: Option<&str>) -> Source {
    Source::LinkWords(words.into_iter().collect::<Vec<_>>().join("\n")).with_language(language)
}

/// Returns the dictionary to review a game against, or `Err` with the content to render instead. Words from a link have
/// a dictionary only if a bundled list is in their language.
#[hook]
pub fn use_review_source(source: &Source) -> Result<Source, Html> {
    let lang = use_host().lang;
    let coverage_request = match source {
        Source::LinkWords(words) => {
            Some(RunCommand::new(get_source_by_script(words), CheckLanguage { text: words.clone() }))
        }
        _ => None,
    };
    let coverage_task = use_query(coverage_request.clone());
    let review_source = match source {
        Source::LinkWords(_) => {
            let is_covered = *coverage_task.get_fresh_value().ok_or_else(|| coverage_task.render_status())?;
            coverage_request.filter(|_| is_covered).map(|request| request.target)
        }
        Source::InLanguage(words, tag) if matches!(**words, Source::LinkWords(_)) => find_source_by_language(tag),
        _ => Some(source.clone()),
    };
    review_source.ok_or_else(|| ui::render_aside(t!(lang, "letters-no-dictionary-to-review")))
}

fn get_source_by_script(words: &str) -> Source {
    let script = words.chars().find(|c| c.is_alphabetic()).map(Script::from_char);
    Source::Bundled(dictionaries::find_common_words(script).name.clone())
}

fn find_source_by_language(tag: &str) -> Option<Source> {
    let language = Orthography::from_tag(tag).tag()?;
    let dictionary =
        dictionaries::get_all().iter().find(|list| list.kind == ListKind::Words && list.language == language)?;
    Some(Source::Bundled(dictionary.name.clone()))
}
