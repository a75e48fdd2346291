use bukva_core::Task;
use bukva_core::app::words::{DictionaryEntry, parse_list_bytes};
use bukva_core::words::{Dictionary, EntryFilter, Health, ListError};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::error::JsResult;
use crate::job::RawJob;
use crate::values::{parse_options, set_property, to_js, to_js_with_message, to_ts};

#[wasm_bindgen]
pub struct RawDictionary(pub(crate) Dictionary);

#[wasm_bindgen]
impl RawDictionary {
    /// `bytes` is UTF-8 with one word per line, since each call across the wasm boundary has a cost.
    #[wasm_bindgen(js_name = fromLines)]
    pub fn from_lines(bytes: Vec<u8>, language: &str) -> JsResult<RawJob> {
        let text = String::from_utf8(bytes).or(Err(ListError::NotAList))?;
        Ok(to_dictionary_job(Dictionary::from_lines_task(text, language)))
    }

    #[wasm_bindgen(js_name = fromList)]
    pub fn from_list(bytes: &[u8]) -> JsResult<Self> {
        Ok(Self(parse_list_bytes(bytes)?))
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Returns the display forms of the entries in `start..end`, one per line.
    pub fn lines(&self, start: usize, end: usize) -> String {
        let indexes = start..end.min(self.0.len());
        indexes.map(|index| self.0.entry(index).word()).collect::<Vec<_>>().join("\n")
    }

    pub fn has(&self, input: &str) -> bool {
        self.0.has(input)
    }

    pub fn find(&self, input: &str) -> Option<Ts<DictionaryEntry>> {
        self.0.find(input).map(|entry| to_ts(&entry.into()))
    }

    pub fn entries(&self, filter: &Ts<EntryFilter>) -> JsResult<RawJob> {
        RawJob::start_list(parse_options(filter)?, &self.0)
    }

    pub fn topics(&self) -> Vec<String> {
        self.0.topics().into_iter().map(Into::into).collect()
    }

    pub fn first(&self, count: usize) -> Self {
        Self(self.0.first(count))
    }

    pub fn language(&self) -> Option<String> {
        self.0.language().map(String::from)
    }

    #[wasm_bindgen(js_name = suggestedLanguage)]
    pub fn suggested_language(&self) -> Option<String> {
        self.0.suggested_language().map(String::from)
    }

    #[wasm_bindgen(js_name = withLanguage)]
    pub fn with_language(&self, language: &str) -> RawJob {
        RawJob::new(self.0.with_language_task(language), |dictionary| Ok(Self(dictionary).into()))
    }

    pub fn report(&self) -> JsValue {
        let report = to_js(self.0.report());
        let warnings: js_sys::Array = self.0.report().warnings.iter().map(to_js_with_message).collect();
        set_property(&report, "warnings", &warnings.into());
        report
    }

    pub fn health(&self) -> Ts<Health> {
        to_ts(&self.0.health())
    }
}

pub fn to_dictionary_job(task: Task<Result<Dictionary, ListError>>) -> RawJob {
    RawJob::new(task, |result| Ok(RawDictionary(result?).into()))
}
