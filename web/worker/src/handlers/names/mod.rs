//! The request handlers of place names.

mod batch;
mod regex;
mod world;

use bukva_core::app::names::{
    BuildQuiz, CompareOrders, CountRejections, MeasureRecognisability, select_best_known, train_blend,
};
use bukva_core::names::{NameModel, TraceOptions};
use bukva_core::words::Dictionary;
use bukva_protocol::requests::names::{GenerateBatch, GenerateMatchingBatch, ModelSpec};
use bukva_protocol::requests::world::{BuildGeography, NameWorld};
use bukva_protocol::{Failure, RunCommand, Source};

use super::command::LoadTarget;
use crate::Context;

handles! {
    names: [GenerateBatch, GenerateMatchingBatch],
    names_world: [BuildGeography, NameWorld],
    names_analysis: [
        RunCommand<TraceOptions>,
        RunCommand<CompareOrders>,
        RunCommand<CountRejections>,
        RunCommand<MeasureRecognisability>,
        RunCommand<BuildQuiz>,
    ],
}

impl LoadTarget for NameModel {
    /// Caches one model per first source: training is fast, and the model of a long list is large.
    async fn load_target(context: &Context, spec: &ModelSpec) -> Result<Self, Failure> {
        let mut lists = Vec::new();
        for (source, weight) in &spec.sources {
            lists.push((context.load_dictionary(source).await?, f64::from(*weight)));
        }
        let first_list = &lists.first().ok_or_else(|| Failure::internal("`ModelSpec::sources` is empty"))?.0;
        if let Some(cache_entry) = first_list.get::<(), (ModelSpec, Self)>(&()).filter(|entry| entry.0 == *spec) {
            return Ok(cache_entry.1.clone());
        }
        let select_entries = |dictionary: &Dictionary| match spec.first {
            Some(count) if count < dictionary.len() => select_best_known(dictionary, count),
            _ => dictionary.clone(),
        };
        let parts: Vec<_> = lists.iter().map(|(list, weight)| (select_entries(&list.dictionary), *weight)).collect();
        let model = train_blend(&parts, spec.training)?;
        first_list.insert((), (spec.clone(), model.clone()));
        Ok(model)
    }
}

impl LoadTarget for Vec<Dictionary> {
    async fn load_target(context: &Context, sources: &Vec<Source>) -> Result<Self, Failure> {
        let mut dictionaries = Vec::new();
        for source in sources {
            dictionaries.push(Dictionary::load_target(context, source).await?);
        }
        Ok(dictionaries)
    }
}
