//! Charts the names that the filters reject, by reason.

use bukva_core::app::names::CountRejections;
use bukva_core::names::{Rejection, RejectionStudy};
use bukva_protocol::RunCommand;

use crate::games::names::settings::create_reseed_callback;
use crate::games::names::sources::use_sources;
use crate::games::names::{model, spaces};
use crate::ui::Column;
use crate::ui::charts::{Bar, Labels, Unit};
use crate::ui::prelude::*;

#[component]
pub fn Filters(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let seed = ui::use_seed(view);
    let sources = use_sources(view);
    let notice = sources.render_notice();
    let task =
        use_query(notice.is_none().then(|| RunCommand::new(sources.build_model_spec(), CountRejections { seed })));
    let content = html! {
        <>
            <div class="controls">
                { model::render_kind_and_order_controls(lang, view) }
                { ui::render_button(t!(lang, "names-explore-draw-again"), create_reseed_callback(view)) }
            </div>
            { notice.unwrap_or_else(|| task.render_result(|report| render_rejections(lang, report))) }
        </>
    };
    ui::render_finding(t!(lang, "names-explore-what-filters-reject"), content)
}

fn render_rejections(lang: Lang, report: &RejectionStudy) -> Html {
    let format_reason = |rejection: &Rejection| lang.format_failure(&rejection.flaw.into());
    let rejected_count: usize = report.reasons.iter().map(|rejection| rejection.count).sum();
    let answer = t!(
        lang,
        "names-explore-names-from-raw-model",
        drawn = report.drawn,
        passed = report.drawn - rejected_count,
        fault = report.reasons.first().map_or("—".into(), format_reason),
    );
    let build_bar = |(index, rejection): (usize, &Rejection)| {
        Bar::new(format_reason(rejection), rejection.count as f64, index == 0)
    };
    let bars: Vec<_> = report.reasons.iter().enumerate().map(build_bar).collect();
    let title = t!(lang, "names-explore-rejected-names");
    let columns = vec![Column::Text(t!(lang, "names-explore-fault")), Column::Text(t!(lang, "names-explore-examples"))];
    let rows = report.reasons.iter().filter(|rejection| !rejection.examples.is_empty());
    let rows =
        rows.map(|rejection| vec![format_reason(rejection), spaces::join_names(&rejection.examples).into()]).collect();
    html! {
        <>
            { ui::render_answer(answer) }
            { charts::render_bar_chart(lang, &Labels::new(title.clone(), Unit::Count), &bars) }
            { ui::render_table_section(html! { <div class="name-samples">{ ui::render_table(title, columns, rows) }</div> }) }
            if !report.passed.is_empty() {
                { ui::render_heading(t!(lang, "names-explore-some-that-passed")) }
                { ui::render_unless_bare(html! { <ui::WordList lines={report.passed.join("\n")} /> }) }
            }
            { ui::render_aside(t!(lang, "names-explore-each-name-counted-under")) }
        </>
    }
}
