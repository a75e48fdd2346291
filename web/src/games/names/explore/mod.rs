//! The Explore mode: charts of how names are generated and of their quality.

mod orders;
mod quiz;
mod recognisability;
mod rejections;
mod steps;

use super::sources::use_pinned_sources;
use crate::games::names::settings::with_cleared_settings;
use crate::ui::game::Chart;
use crate::ui::prelude::*;

pub static CHARTS: [Chart; 5] = [
    Chart {
        slug: "steps",
        title: text!("names-explore-letter-by-letter"),
        render: |view| html! { <steps::Steps {view} /> },
    },
    Chart {
        slug: "orders",
        title: text!("names-explore-orders-1-to-5"),
        render: |view| html! { <orders::Orders {view} /> },
    },
    Chart {
        slug: "filters",
        title: text!("names-explore-what-is-rejected"),
        render: |view| html! { <rejections::Filters {view} /> },
    },
    Chart {
        slug: "recognisability",
        title: text!("names-explore-recognisability"),
        render: |view| html! { <recognisability::Ranking {view} /> },
    },
    Chart {
        slug: "quiz",
        title: text!("names-explore-real-or-invented"),
        render: |view| html! { <quiz::Quiz {view} /> },
    },
];

#[component]
pub fn Explore(ViewProps { view }: &ViewProps) -> Html {
    let sources = use_pinned_sources(view);
    // The recognisability chart has its own source picker.
    let has_source = view.get_or("chart", "") != "recognisability";
    let picker =
        has_source.then(|| sources.render_picker(&with_cleared_settings(view, &["starts-with"]), Html::default()));
    // Pass the pasted list as a setting, so that charts re-render when it changes.
    let settings = view.settings.with_value("pasted", Some(sources.pasted_text()));
    let settings = settings.with_value("pasted-options", Some(sources.pasted_options()));
    ui::render_explore(&View { settings, ..view.clone() }, &CHARTS, picker.unwrap_or_default())
}
