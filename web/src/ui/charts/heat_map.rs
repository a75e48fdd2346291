use crate::platform::prelude::*;

const CELL_SIZE: usize = 20;
const SHADE_COUNT: usize = 8;

#[derive(PartialEq, Properties)]
pub struct HeatMapProps {
    /// Describes the rows, the columns and the shading.
    pub caption: AttrValue,
    /// Row labels, of one or two characters each.
    pub rows: Rc<[AttrValue]>,
    pub columns: Rc<[AttrValue]>,
    /// Counts in row-major order. Shading is logarithmic.
    pub counts: Rc<[u32]>,
    /// The selected cell, as (row, column).
    pub selected_cell: Option<(usize, usize)>,
    /// Called when a click or an arrow key selects a cell.
    pub on_select: Callback<(usize, usize)>,
}

/// A heat map of counts. All cells of a shade form one SVG path, so that thousands of cells render quickly.
#[component]
pub fn HeatMap(props: &HeatMapProps) -> Html {
    let lang = use_host().lang;
    let height = props.rows.len().max(1);
    let width = props.columns.len().max(1);
    let max_count = props.counts.iter().copied().max().unwrap_or(0);
    let mut paths = vec![String::new(); SHADE_COUNT];
    for (index, &count) in props.counts.iter().enumerate().filter(|(_, count)| **count > 0) {
        let intensity = f64::from(count).log10() / f64::from(max_count.max(2)).log10();
        let x = (index % width + 1) * CELL_SIZE;
        let y = (index / width + 1) * CELL_SIZE;
        paths[(intensity * (SHADE_COUNT - 1) as f64).round() as usize] += &format!("M{x} {y}h19v19h-19z");
    }

    let onclick = props.on_select.filter_reform(move |event: MouseEvent| {
        let bounds = event.target_dyn_into::<web_sys::Element>()?.closest("svg").ok()??.get_bounding_client_rect();
        let to_cell_index = |offset: f64, size: f64, cell_count: usize| {
            (((offset / size) * (cell_count + 1) as f64) as usize).checked_sub(1)
        };
        let row = to_cell_index(f64::from(event.client_y()) - bounds.top(), bounds.height(), height)?;
        let column = to_cell_index(f64::from(event.client_x()) - bounds.left(), bounds.width(), width)?;
        Some((row.min(height - 1), column.min(width - 1)))
    });
    let (row, column) = props.selected_cell.unwrap_or_default();
    let onkeydown = props.on_select.filter_reform(move |event: KeyboardEvent| {
        let next_cell = match event.key().as_str() {
            "ArrowUp" => (row.saturating_sub(1), column),
            "ArrowDown" => ((row + 1).min(height - 1), column),
            "ArrowLeft" => (row, column.saturating_sub(1)),
            "ArrowRight" => (row, (column + 1).min(width - 1)),
            _ => return None,
        };
        event.prevent_default();
        Some(next_cell)
    });

    let get_cell_centre = |cell: usize| (cell * CELL_SIZE + CELL_SIZE / 2).to_string();
    let render_label =
        |x, y, text: &AttrValue| html! { <text x={get_cell_centre(x)} y={get_cell_centre(y)}>{ text.clone() }</text> };
    let get_shade_class = |shade: usize| format!("shade-{shade}");
    let accessible_name = t!(lang, "common-what-choose-cell-arrow", what = props.caption);
    let content = html! {
        <>
            <figcaption>
                <span>{ props.caption.clone() }</span>
                <span class="heat-scale">
                    { "1" }
                    for shade_index in 0..SHADE_COUNT {
                        <span class={get_shade_class(shade_index)} />
                    }
                    { lang.format_count(max_count as usize) }
                </span>
            </figcaption>
            <div class={classes!("scroller", "heat-map", (width > 40).then_some("large"))} tabindex="0"
                role="application" aria-label={accessible_name} onkeydown={move |event| onkeydown.emit(event).unwrap_or(())}>
                <svg viewBox={format!("0 0 {} {}", (width + 1) * CELL_SIZE, (height + 1) * CELL_SIZE)} aria-hidden="true"
                    onclick={move |event| onclick.emit(event).unwrap_or(())}>
                    { for props.columns.iter().zip(1..).map(|(text, x)| render_label(x, 0, text)) }
                    { for props.rows.iter().zip(1..).map(|(text, y)| render_label(0, y, text)) }
                    for (shade_index, d) in paths.into_iter().enumerate() {
                        <path class={get_shade_class(shade_index)} {d} />
                    }
                    if props.selected_cell.is_some() {
                        <path class="chosen" d={format!("M{} {}h19v19h-19z", (column + 1) * CELL_SIZE, (row + 1) * CELL_SIZE)} />
                    }
                </svg>
            </div>
        </>
    };
    super::render_figure("", build_data_table(props), content)
}

fn build_data_table(props: &HeatMapProps) -> super::DataTable {
    let headers = std::iter::once(&props.caption).chain(props.columns.iter()).map(ToString::to_string).collect();
    let build_row = |(label, counts): (&AttrValue, &[u32])| {
        std::iter::once(label.to_string()).chain(counts.iter().map(u32::to_string)).collect()
    };
    let rows = props.rows.iter().zip(props.counts.chunks(props.columns.len().max(1))).map(build_row);
    std::iter::once(headers).chain(rows).collect()
}
