//! Computes the result of an operation in the worker, without storing it.

use bukva_protocol::requests::world::{CultureSpec, NameWorld, NamedWorld};

use super::operation::{Operation, Proposal};
use super::people;
use super::stored_world::{CultureSources, World};
use crate::games::names::model::parse_temperature;
use crate::games::names::sources::Sources;
use crate::platform::engine::Engine;
use crate::platform::generate_seed;
use crate::ui::prelude::*;

pub struct Computed {
    /// `None` if the operation failed.
    pub world: Option<World>,
    /// One sentence for each culture that could not be named completely.
    pub causes: Vec<String>,
}

/// Returns `view` with the `source` setting of `culture`.
pub fn build_culture_view(view: &View, culture: &CultureSources) -> View {
    view.with_setting("source", culture.source.clone().into())
}

pub fn resolve_sources(host: &Host, view: &View, culture: &CultureSources) -> Sources {
    Sources::new(host, &build_culture_view(view, culture), || culture.pasted_list.clone().into())
        .with_pasted_options(culture.parse_options.clone().into())
}

pub async fn compute_operation(
    engine: &Engine,
    host: &Host,
    view: &View,
    world: &World,
    operation: Operation,
) -> Result<Computed, Failure> {
    let lang = host.lang;
    let proposal = Proposal::new(world, operation);
    let view = &proposal.world.model.apply_to_view(view);
    let mut source_problems = Vec::new();
    let mut specs = Vec::new();
    for culture in &proposal.world.cultures {
        let sources = resolve_sources(host, view, culture);
        let problem = sources.find_problem();
        let [given, family] = people::resolve_name_lists(lang, culture);
        specs.push(problem.is_none().then(|| CultureSpec { model: sources.build_model_spec(), given, family }));
        source_problems.push(problem);
    }
    let request = NameWorld { temperature: parse_temperature(view), ..proposal.build_request(specs, generate_seed()) };
    let NamedWorld { places, failures } = engine.send_request(&request).await?;
    let outcome = proposal.complete(places);
    let format_cause = |&culture: &usize| {
        let failure =
            failures.iter().find(|failure| failure.0 == culture).map(|failure| lang.format_failure(&failure.1));
        let cause =
            source_problems[culture].clone().or(failure).unwrap_or_else(|| t!(lang, "names-world-list-exhausted"));
        t!(lang, "names-world-culture-failed", n = culture + 1, cause = cause).to_string()
    };
    Ok(Computed { world: outcome.world, causes: outcome.failed_cultures.iter().map(format_cause).collect() })
}
