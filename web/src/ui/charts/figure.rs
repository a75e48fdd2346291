//! The container of every chart. On the site it adds an embed link and SVG, PNG and CSV downloads.

use crate::platform::export::write_csv;
use crate::platform::prelude::*;
use crate::platform::render_chart_svg;
use crate::ui::{self, use_presentation};

/// A chart's data: a header row followed by data rows.
pub type DataTable = Vec<Vec<String>>;

/// `content` starts with a `figcaption`.
pub fn render_figure(class: &'static str, data: DataTable, content: Html) -> Html {
    html! { <Figure {class} data={Rc::new(data)} {content} /> }
}

#[derive(PartialEq, Properties)]
struct FigureProps {
    class: &'static str,
    data: Rc<DataTable>,
    content: Html,
}

#[component]
fn Figure(FigureProps { class, data, content }: &FigureProps) -> Html {
    let Host { lang, is_widget, .. } = use_host();
    let embed_settings = use_presentation().embed_settings;
    let node = use_node_ref();
    let chart = html! { <figure class={classes!("chart", *class)} ref={node.clone()}>{ content.clone() }</figure> };
    if is_widget {
        return chart;
    }
    let get_name_suffix = |setting| embed_settings.as_ref()?.get(setting).map(|part| format!("-{part}"));
    let stem: String = ["widget", "chart"].into_iter().filter_map(get_name_suffix).collect();
    let build_file_name = move |extension| format!("bukva{stem}.{extension}");
    let svg = Callback::from(move |()| node.cast().map(|figure| render_chart_svg(&figure)).unwrap_or_default());
    let data = data.clone();
    html! {
        <div class="figure">
            { chart }
            <div class="chart-tools">
                if let Some(settings) = &embed_settings {
                    <a href={format!("#/embed?{}", settings.to_query())}>{ t!(lang, "common-embed-this") }</a>
                }
                { ui::render_download_button("SVG".into(), build_file_name("svg"), svg.clone()) }
                { ui::render_png_button(build_file_name("png"), svg) }
                { ui::render_download_button("CSV".into(), build_file_name("csv"), Callback::from(move |()| write_csv(&data))) }
            </div>
        </div>
    }
}
