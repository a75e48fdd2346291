//! Generates a batch of names, or describes the batch of a shared link.

use std::sync::Arc;

use bukva_core::app::names::{DescribeNames, NameDescription, NameGenerator, NamePredicate, get_small_source_size};
use bukva_core::names::{NameFeature, NameModel};
use bukva_protocol::Failure;
use bukva_protocol::requests::names::{GenerateBatch, GenerateMatchingBatch, GeneratedBatch, NameCard};

use super::{LoadTarget, regex};
use crate::{Context, Handler};

impl Handler for GenerateBatch {
    async fn handle_request(self, context: &Context) -> Result<GeneratedBatch, Failure> {
        build_batch(self, None, context).await
    }
}

impl Handler for GenerateMatchingBatch {
    async fn handle_request(self, context: &Context) -> Result<GeneratedBatch, Failure> {
        let regex = regex::compile_regex(&self.1)?;
        build_batch(self.0, Some(Arc::new(move |name| regex.test(name).unwrap_or(false))), context).await
    }
}

async fn build_batch(
    input: GenerateBatch,
    predicate: Option<NamePredicate>,
    context: &Context,
) -> Result<GeneratedBatch, Failure> {
    let shared_names = input.shared_names;
    let model = match NameModel::load_target(context, &input.model).await {
        Ok(model) => model,
        Err(failure) if shared_names.is_empty() => return Err(failure),
        Err(_) => {
            return Ok(GeneratedBatch {
                cards: build_bare_cards(shared_names),
                shortfall: None,
                small_source_size: None,
            });
        }
    };
    let includes_flaws = !input.request.filters;
    let is_town = input.request.feature == NameFeature::Town;
    let (names, shortfall) = if shared_names.is_empty() {
        let batch = context.run_command(input.request, &NameGenerator { model: model.clone(), predicate }).await?;
        (batch.names, batch.shortfall.map(Failure::from))
    } else {
        (shared_names, None)
    };
    let small_source_size = get_small_source_size(&model);
    // The nearest real name and the flaws are those of towns.
    if !is_town {
        return Ok(GeneratedBatch { cards: build_bare_cards(names), shortfall, small_source_size });
    }
    let descriptions = context.run_command(DescribeNames { names, includes_flaws }, &model).await?;
    let to_card = |NameDescription { name, nearest, flaw }| NameCard {
        name,
        nearest_name: nearest.name,
        edit_distance: nearest.edits,
        flaw: flaw.map(Failure::from),
    };
    let cards = descriptions.into_iter().map(to_card).collect();
    Ok(GeneratedBatch { cards, shortfall, small_source_size })
}

fn build_bare_cards(names: Vec<String>) -> Vec<NameCard> {
    names.into_iter().map(|name| NameCard { name, nearest_name: String::new(), edit_distance: 0, flaw: None }).collect()
}
