//! Display options from a widget's `bare` and `rows` attributes.

use crate::platform::prelude::*;
use crate::platform::settings::{Changes, Settings};

/// The context that the shell provides to a game's view. Other pages use the default.
#[derive(Clone, Default, PartialEq)]
pub struct Presentation {
    /// Whether only the chart and its own controls are rendered.
    pub is_bare: bool,
    /// The maximum row count of a table or ranking. Zero hides tables and does not truncate rankings.
    pub max_rows: Option<usize>,
    /// On the site, the Embed page's settings for this view.
    pub embed_settings: Option<Settings>,
}

impl Presentation {
    /// Returns the row limit for a visible table or ranking: `max_rows`, unless it is zero.
    pub fn get_row_limit(&self) -> Option<usize> {
        self.max_rows.filter(|&limit| limit > 0)
    }

    pub fn provide_context(self, view: Html) -> Html {
        html! { <ContextProvider<Presentation> context={self}>{ view }</ContextProvider<Presentation>> }
    }
}

#[hook]
pub fn use_presentation() -> Presentation {
    use_context().unwrap_or_default()
}

fn render_with_presentation(render: impl Fn(Presentation) -> Html + 'static) -> Html {
    html! { <PresentationConsumer render={Callback::from(render)} /> }
}

#[derive(PartialEq, Properties)]
struct PresentationConsumerProps {
    render: Callback<Presentation, Html>,
}

#[component]
fn PresentationConsumer(PresentationConsumerProps { render }: &PresentationConsumerProps) -> Html {
    render.emit(use_presentation())
}

/// Renders `content`, whose charts are embedded with `changes` applied to the view's settings.
pub fn render_with_embed_changes(changes: Changes, content: Html) -> Html {
    render_with_presentation(move |presentation| {
        let embed_settings =
            presentation.embed_settings.as_ref().map(|settings| settings.with_changes(changes.clone()));
        Presentation { embed_settings, ..presentation }.provide_context(content.clone())
    })
}

/// Renders explanatory `content`, except in bare mode.
pub fn render_unless_bare(content: Html) -> Html {
    render_with_presentation(move |presentation| if presentation.is_bare { Html::default() } else { content.clone() })
}

/// Renders `content`, a table and its related elements, except in bare mode or when `max_rows` is zero.
pub fn render_table_section(content: Html) -> Html {
    render_with_presentation(move |presentation| {
        if presentation.is_bare || presentation.max_rows == Some(0) { Html::default() } else { content.clone() }
    })
}

/// Calls `render` with `rows` truncated to the row limit.
pub fn render_limited_rows<T: 'static>(rows: Vec<T>, render: impl Fn(&[T]) -> Html + 'static) -> Html {
    render_with_presentation(move |presentation| {
        let limit = presentation.get_row_limit().unwrap_or(usize::MAX);
        render(&rows[..rows.len().min(limit)])
    })
}

/// [`render_limited_rows`] for rows that are already `Html`.
pub fn limit_rendered_rows(rows: Vec<Html>) -> Html {
    render_limited_rows(rows, |rows| rows.iter().cloned().collect())
}
