//! The long calls of place names, as commands.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::{Command, CommandResult};
use crate::names::map::world::naming::name_world_places;
use crate::names::map::world::{Culture, Place, World, WorldSettings, make_world};
use crate::names::{
    Batch, Flaw, NameModel, Nearest, OrderComparison, Question, Recognisability, RejectionStudy, Request, Trace,
    TraceOptions, Training,
};
use crate::words::Dictionary;
use crate::{Progress, Task};

/// A test on the display form of a name. The host supplies it, because regular expressions run in JavaScript.
pub type NamePredicate = Arc<dyn Fn(&str) -> bool + Send + Sync>;

/// The target of a [`Request`].
pub struct NameGenerator {
    pub model: NameModel,
    pub predicate: Option<NamePredicate>,
}

impl Command for Request {
    const NAME: &'static str = "names-generate";
    type Target = NameGenerator;
    type Output = Batch;

    fn start(self, NameGenerator { model, predicate }: &NameGenerator) -> CommandResult<Batch> {
        let task = match predicate.clone() {
            Some(predicate) => model.generate_matching(&self, move |name| predicate(name)),
            None => model.generate(&self),
        };
        Ok(task?.map(Ok))
    }
}

/// Finds the nearest real name to each of `names` and, with `includes_flaws`, its flaw.
#[derive(Deserialize)]
pub struct DescribeNames {
    pub names: Vec<String>,
    pub includes_flaws: bool,
}

pub struct NameDescription {
    pub name: String,
    pub nearest: Nearest,
    pub flaw: Option<Flaw>,
}

impl Command for DescribeNames {
    const NAME: &'static str = "names-describe";
    type Target = NameModel;
    type Output = Vec<NameDescription>;

    fn start(self, model: &NameModel) -> CommandResult<Self::Output> {
        let model = model.clone();
        // This command follows generation within one request, whose progress must not return to 0.
        Ok(Task::with_initial_progress(Progress::new(1, 1), |step_budget| async move {
            let mut descriptions = Vec::new();
            for name in self.names {
                let flaw = self.includes_flaws.then(|| model.flaw(&name)).flatten();
                descriptions.push(NameDescription { nearest: model.nearest(&name), name, flaw });
                // The nearest-name search is a linear scan of the sources.
                step_budget.consume_steps(model.count_source_names() as u64).await;
            }
            Ok(descriptions)
        }))
    }
}

impl Command for TraceOptions {
    const NAME: &'static str = "names-trace";
    type Target = NameModel;
    type Output = Trace;

    fn start(self, model: &NameModel) -> CommandResult<Trace> {
        Ok(model.trace(&self)?.map(|result| Ok(result?)))
    }
}

/// Runs [`NameModel::quiz`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BuildQuiz {
    pub seed: u32,
}

impl Command for BuildQuiz {
    const NAME: &'static str = "names-quiz";
    type Target = NameModel;
    type Output = Vec<Question>;

    fn start(self, model: &NameModel) -> CommandResult<Self::Output> {
        Ok(model.quiz(self.seed)?.map(|result| Ok(result?)))
    }
}

/// Runs [`RejectionStudy::new`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountRejections {
    pub seed: u32,
}

impl Command for CountRejections {
    const NAME: &'static str = "names-rejections";
    type Target = NameModel;
    type Output = RejectionStudy;

    fn start(self, model: &NameModel) -> CommandResult<RejectionStudy> {
        Ok(RejectionStudy::new(model, self.seed).map(Ok))
    }
}

/// Runs [`OrderComparison::new`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CompareOrders {
    pub seed: u32,
}

impl Command for CompareOrders {
    const NAME: &'static str = "names-orders";
    type Target = Dictionary;
    type Output = Vec<OrderComparison>;

    fn start(self, dictionary: &Dictionary) -> CommandResult<Self::Output> {
        Ok(OrderComparison::new(dictionary, self.seed)?.map(Ok))
    }
}

/// Runs [`NameModel::measure_bits_per_letter`].
#[derive(Deserialize)]
pub struct MeasureBitsPerLetter {
    pub training: Training,
}

impl Command for MeasureBitsPerLetter {
    const NAME: &'static str = "names-bits-per-letter";
    type Target = Dictionary;
    type Output = f64;

    fn start(self, dictionary: &Dictionary) -> CommandResult<f64> {
        Ok(NameModel::measure_bits_per_letter(dictionary, self.training)?.map(Ok))
    }
}

/// Runs [`NameModel::measure_recognisability`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MeasureRecognisability {
    pub training: Training,
    pub seed: u32,
}

impl Command for MeasureRecognisability {
    const NAME: &'static str = "names-recognisability";
    type Target = Vec<Dictionary>;
    type Output = Recognisability;

    fn start(self, dictionaries: &Vec<Dictionary>) -> CommandResult<Recognisability> {
        Ok(NameModel::measure_recognisability(dictionaries, self.training, self.seed)?.map(Ok))
    }
}

impl Command for WorldSettings {
    const NAME: &'static str = "world-make";
    type Target = Vec<Culture>;
    type Output = World;

    fn start(self, cultures: &Vec<Culture>) -> CommandResult<World> {
        Ok(make_world(cultures, &self)?.map(Ok))
    }
}

/// Runs the naming stage of [`make_world`] alone, for a host that caches the geography.
#[derive(Deserialize)]
pub struct NameWorldPlaces {
    pub places: Vec<Place>,
    pub seed: u32,
    pub excluded_names: Vec<String>,
}

impl Command for NameWorldPlaces {
    const NAME: &'static str = "world-name-places";
    /// Pairs of culture index and culture. The places of an omitted culture are not changed.
    type Target = Vec<(usize, Culture)>;
    type Output = Vec<Place>;

    fn start(mut self, cultures: &Self::Target) -> CommandResult<Self::Output> {
        let cultures = cultures.clone();
        Ok(Task::new(|step_budget| async move {
            name_world_places(&mut self.places, cultures, self.seed, self.excluded_names, &step_budget).await;
            Ok(self.places)
        }))
    }
}
