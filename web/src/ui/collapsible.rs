use crate::platform::prelude::*;

/// Renders a collapsed `<details>` element. `content` is not mounted until it is first expanded.
pub fn render_collapsible(summary: AttrValue, content: Html) -> Html {
    html! { <Collapsible {summary} {content} /> }
}

#[derive(PartialEq, Properties)]
struct CollapsibleProps {
    summary: AttrValue,
    content: Html,
}

#[component]
fn Collapsible(CollapsibleProps { summary, content }: &CollapsibleProps) -> Html {
    let was_opened = use_state(|| false);
    let content = was_opened.then(|| content.clone());
    html! {
        <details class="more" ontoggle={move |_| was_opened.set(true)}>
            <summary>{ summary.clone() }</summary>
            <div class="stack">{ content }</div>
        </details>
    }
}
