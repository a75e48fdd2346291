//! Basic text and layout blocks for views.

use super::render_unless_bare;
use crate::platform::prelude::*;

pub fn render_paragraph(class: &'static str, text: AttrValue) -> Html {
    html! { <p {class}>{ text }</p> }
}

/// Renders the sentence that states a view's main result. Hidden in bare mode.
pub fn render_answer(sentence: AttrValue) -> Html {
    render_unless_bare(render_paragraph("answer", sentence))
}

/// Renders a result that has no chart, and is therefore visible in bare mode too.
pub fn render_empty_state(sentence: AttrValue) -> Html {
    render_paragraph("answer", sentence)
}

/// Renders a subheading within a result. Hidden in bare mode.
pub fn render_heading(text: AttrValue) -> Html {
    render_unless_bare(html! { <h3>{ text }</h3> })
}

/// Renders a footnote, such as a caveat or a method. Hidden in bare mode.
pub fn render_aside(text: AttrValue) -> Html {
    render_unless_bare(render_paragraph("aside", text))
}

/// Renders a row of form fields.
pub fn render_controls(fields: Html) -> Html {
    html! { <div class="controls">{ fields }</div> }
}

/// Renders a keyboard-scrollable container for `content` that may overflow horizontally.
pub fn render_scroll_area(label: AttrValue, content: Html) -> Html {
    html! { <div class="scroller" tabindex="0" role="group" aria-label={label}>{ content }</div> }
}

/// Concatenates `nodes` into one fragment.
pub fn concat_nodes<const N: usize>(parts: [Html; N]) -> Html {
    Vec::from(parts).into_iter().collect()
}
