use bukva_core::app::hangman::find_exact_entry;
use bukva_core::app::words::DictionaryExt;
use bukva_core::hangman::Hangman;
use bukva_core::words::{Dictionary, Entry};
use bukva_protocol::requests::hangman::{ClueList, IndexSpec, LookUpMeaning, Meaning};
use bukva_protocol::{Failure, Source};

use crate::handlers::command::load_sufficient_target;
use crate::{Context, Handler};

/// The number of leading words used to detect whether a list is in the language of the clues.
const LANGUAGE_SAMPLE_SIZE: usize = 50;

impl Handler for LookUpMeaning {
    async fn handle_request(self, context: &Context) -> Result<Meaning, Failure> {
        let spec = IndexSpec::from_topic(self.source, self.topic);
        let has_no_entry = |hangman: &Hangman| find_exact_entry(hangman.dictionary(), &self.word).is_none();
        let hangman = load_sufficient_target(context, &spec, Some(&has_no_entry)).await?;
        let dictionary = hangman.dictionary();
        if let Some(meaning) = find_exact_entry(dictionary, &self.word).and_then(extract_meaning) {
            return Ok(meaning);
        }
        let language = dictionary.properties().language.as_deref().and_then(|tag| tag.split('-').next());
        let has_same_language = |clues: &ClueList| language.is_none_or(|language| language == clues.language);
        let Some(ClueList { name, .. }) = self.clues.filter(has_same_language) else { return Ok(Meaning::Unknown) };
        let clues = &context.load_dictionary(&Source::Bundled(name)).await?.dictionary;
        let entry = find_exact_entry(clues, &self.word)
            .filter(|_| language.is_some() || has_majority_in_clues(dictionary, clues));
        Ok(entry.and_then(extract_meaning).unwrap_or(Meaning::Unknown))
    }
}

fn extract_meaning(entry: Entry<'_>) -> Option<Meaning> {
    let details = entry.details();
    let clue = details.clue.map(|clue| Meaning::Clue(clue.into()));
    let country = details.country.filter(|_| !details.flags.disputed).map(|code| Meaning::Country(code.into()));
    let written_form =
        details.written_form.filter(|&form| form != entry.word()).map(|form| Meaning::Written(form.into()));
    clue.or(country).or(written_form)
}

/// Whether more than half of the sample is in `clues`. This keeps the English clue from the Spanish “pan”.
fn has_majority_in_clues(dictionary: &Dictionary, clues: &Dictionary) -> bool {
    let sample = dictionary.words().take(LANGUAGE_SAMPLE_SIZE);
    sample.clone().filter(|word| find_exact_entry(clues, word).is_some()).count() * 2 > sample.len()
}
