use std::sync::Arc;

use bukva_core::Task;
use bukva_core::app::names::{MeasureBitsPerLetter, MeasureRecognisability, NameGenerator, NamePredicate};
use bukva_core::names::{Batch, NameError, NameModel, Nearest, NextLetter, Request, Training};
use bukva_core::words::Dictionary;
use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::dictionary::RawDictionary;
use crate::error::JsResult;
use crate::job::RawJob;
use crate::values::{create_object, parse_options, set_property, to_js, to_js_with_message, to_ts};

#[wasm_bindgen]
pub struct RawNameModel(pub(crate) NameModel);

fn to_model_job(task: Task<Result<NameModel, NameError>>) -> RawJob {
    RawJob::new(task, |model| Ok(RawNameModel(model?).into()))
}

#[wasm_bindgen]
impl RawNameModel {
    pub fn train(dictionary: &RawDictionary, training: &Ts<Training>) -> JsResult<RawJob> {
        Ok(to_model_job(NameModel::train_task(&dictionary.0, parse_options(training)?)))
    }

    #[wasm_bindgen(js_name = bitsPerLetter)]
    pub fn bits_per_letter(dictionary: &RawDictionary, training: &Ts<Training>) -> JsResult<RawJob> {
        RawJob::start(MeasureBitsPerLetter { training: parse_options(training)? }, &dictionary.0)
    }

    /// Returns the batch's `names` as one newline-separated string, to cross the wasm boundary only once.
    pub fn generate(&self, request: &Ts<Request>, predicate: Option<Function>) -> JsResult<RawJob> {
        let predicate = predicate.map(|function| -> NamePredicate {
            Arc::new(move |name| function.call1(&JsValue::NULL, &name.into()).is_ok_and(|result| result.is_truthy()))
        });
        let generator = NameGenerator { model: self.0.clone(), predicate };
        RawJob::start_converted(parse_options(request)?, &generator, |Batch { names, shortfall, .. }| {
            let batch = create_object(&[("names", names.join("\n").into())]);
            if let Some(shortfall) = shortfall {
                set_property(&batch, "shortfall", &to_js_with_message(&shortfall));
            }
            Ok(batch)
        })
    }

    #[wasm_bindgen(js_name = nextLetters)]
    pub fn next_letters(&self, prefix: &str) -> Vec<Ts<NextLetter>> {
        self.0.next_letters(prefix).iter().map(to_ts).collect()
    }

    pub fn nearest(&self, name: &str) -> Ts<Nearest> {
        to_ts(&self.0.nearest(name))
    }

    pub fn flaw(&self, name: &str) -> JsValue {
        self.0.flaw(name).map_or(JsValue::UNDEFINED, |flaw| to_js_with_message(&flaw))
    }

    #[wasm_bindgen(js_name = usualLengths)]
    pub fn usual_lengths(&self) -> JsValue {
        to_js(&self.0.usual_lengths().into_inner())
    }
}

/// Collects borrowed handles one call at a time, because wasm-bindgen consumes the elements of an array argument.
#[wasm_bindgen]
#[derive(Default)]
pub struct RawNameSources {
    models: Vec<(NameModel, f64)>,
    dictionaries: Vec<Dictionary>,
}

#[wasm_bindgen]
impl RawNameSources {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = addModel)]
    pub fn add_model(&mut self, model: &RawNameModel, weight: f64) {
        self.models.push((model.0.clone(), weight));
    }

    #[wasm_bindgen(js_name = addDictionary)]
    pub fn add_dictionary(&mut self, dictionary: &RawDictionary) {
        self.dictionaries.push(dictionary.0.clone());
    }

    pub fn blend(self) -> RawJob {
        to_model_job(NameModel::blend_task(&self.models))
    }

    #[wasm_bindgen(js_name = measureRecognisability)]
    pub fn measure_recognisability(self, training: &Ts<Training>, seed: u32) -> JsResult<RawJob> {
        RawJob::start(MeasureRecognisability { training: parse_options(training)?, seed }, &self.dictionaries)
    }
}
