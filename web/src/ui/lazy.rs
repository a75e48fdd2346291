//! Views whose code is downloaded when they are first rendered.

use bukva_protocol::{Lazy, download_split};

use super::prelude::*;

/// Renders `$render($argument)`, where `$render` is a `fn($type) -> Html` in the split `$split`.
macro_rules! render_lazy {
    ($split:ident, $type:ty, $render:expr, $argument:expr) => {
        $crate::ui::lazy::render_when_loaded(bukva_protocol::lazy!($split, fn($type) -> yew::Html, $render), $argument)
    };
}

/// Renders `$component` with `$props` from the split `$split`.
macro_rules! render_lazy_component {
    ($split:ident, $component:ty, $props:expr) => {
        render_lazy!(
            $split,
            <$component as BaseComponent>::Properties,
            |props| html! { <$component ..props /> },
            $props
        )
    };
}

/// A `fn(View) -> Html` that renders `$component` from the split `$split`.
macro_rules! lazy_view {
    ($split:ident, $component:ty) => {
        |view| render_lazy_component!($split, $component, ViewProps { view })
    };
}

/// A `fn() -> Html` that renders `$component` from the split `home`, and nothing until that is loaded.
macro_rules! lazy_teasers {
    ($component:ty) => {
        || $crate::ui::lazy::render_teasers(bukva_protocol::lazy!(home, fn() -> Html, || html! { <$component /> }))
    };
}

pub fn render_when_loaded<T: Clone + 'static>(render: Lazy<fn(T) -> Html>, argument: T) -> Html {
    let render_content = Callback::from(move |()| render.get().map(|render| render(argument.clone())));
    html! { <SplitLoader split={render.split()} {render_content} shows_status=true /> }
}

pub fn render_teasers(render: Lazy<fn() -> Html>) -> Html {
    let render_content = Callback::from(move |()| render.get().map(|render| render()));
    html! { <SplitLoader split={render.split()} {render_content} shows_status=false /> }
}

#[derive(PartialEq, Properties)]
struct SplitLoaderProps {
    split: &'static str,
    /// Returns `None` until `split` is loaded.
    render_content: Callback<(), Option<Html>>,
    /// Whether to render a progress indicator, or the failure with a retry button.
    shows_status: bool,
}

#[component]
fn SplitLoader(props: &SplitLoaderProps) -> Html {
    let content = props.render_content.emit(());
    let task =
        ui::use_keyed_task(content.is_none().then_some(props.split), async |split, _| download_split(split).await);
    content
        .unwrap_or_else(|| if props.shows_status { task.render_result(|_| Html::default()) } else { Html::default() })
}
