//! Loads the dictionary that a `Source` names.

use bukva_core::app::words::is_letter;
use bukva_core::words::{Dictionary, Orthography};
use bukva_protocol::{Failure, Source, to_download_failure};

use crate::{platform, reader, storage};

pub async fn load_dictionary(source: &Source) -> Result<Dictionary, Failure> {
    load_with_language(source, None).await
}

/// `language` is ignored for bundled and stored lists, which declare their own.
async fn load_with_language(source: &Source, language: Option<&str>) -> Result<Dictionary, Failure> {
    match source {
        Source::InLanguage(inner_source, tag) => {
            if Orthography::from_tag(tag).tag().is_none() {
                platform::log_warning(&format!("Bukva: the language “{tag}” has no rules of its own here."));
            }
            Box::pin(load_with_language(inner_source, Some(tag))).await
        }
        Source::Bundled(name) => crate::bundled::load_whole_list(name).await,
        Source::Stored(id) => storage::load_stored_list(id).await,
        Source::Text(text) => reader::read_inline_words(text, language).await,
        Source::Pasted(text, options_json) => reader::read_pasted_text(text, options_json).await,
        Source::LinkWords(words) => {
            Ok(Dictionary::from_words_in(split_letter_runs(words), language.unwrap_or_default())?)
        }
        Source::Url(url) => {
            let download = platform::download_url(url).await;
            let bytes = download.map_err(|cause| to_download_failure(url, &cause))?;
            reader::read_file(&bytes, language).await
        }
    }
}

/// Splits `text` into maximal runs of letters.
pub fn split_letter_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_letter(c)).filter(|run| !run.is_empty())
}
