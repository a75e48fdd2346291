use crate::platform::prelude::*;

/// Returns how many of `total_count` items are visible, and the "show more" button.
#[hook]
pub fn use_paging(total_count: usize, initial_count: usize, page_size: usize) -> (usize, Html) {
    let lang = use_host().lang;
    let limit = use_state(|| initial_count);
    let visible_count = total_count.min(*limit);
    let show_more_button = (visible_count < total_count).then(|| {
        let label = t!(lang, "common-show-more-left", n = total_count - visible_count);
        html! { <div>{ super::render_button(label, Callback::from(move |()| limit.set(visible_count + page_size))) }</div> }
    });
    (visible_count, show_more_button.unwrap_or_default())
}

/// [`use_paging`], unless the widget's `rows` attribute sets a fixed limit.
#[hook]
pub fn use_rows(total_count: usize, initial_count: usize, page_size: usize) -> (usize, Html) {
    let paging = use_paging(total_count, initial_count, page_size);
    let max_rows = super::use_presentation().get_row_limit();
    max_rows.map_or(paging, |max_rows| (total_count.min(max_rows), Html::default()))
}
