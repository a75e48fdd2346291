//! A target for dropped files.

use web_sys::FileList;

use crate::platform::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DropAreaProps {
    pub class: Classes,
    /// Receives at least one file.
    pub on_drop: Callback<FileList>,
    pub children: Html,
}

/// Prevents the browser's default of navigating to a dropped file. It has the class `dragged-over` during a drag.
#[component]
pub fn DropArea(DropAreaProps { class, on_drop, children }: &DropAreaProps) -> Html {
    let is_dragged_over = use_state_eq(|| false);
    let [on_enter, on_leave, on_end] = [(); 3].map(|()| is_dragged_over.setter());
    let ondragover = move |event: DragEvent| {
        if event.data_transfer().is_some_and(|data_transfer| data_transfer.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
            on_enter.set(true);
        }
    };
    let on_drop = on_drop.clone();
    let ondrop = move |event: DragEvent| {
        on_end.set(false);
        let files = event.data_transfer().and_then(|data_transfer| data_transfer.files());
        if let Some(files) = files.filter(|files| files.length() > 0) {
            event.prevent_default();
            on_drop.emit(files);
        }
    };
    let class = classes!(class.clone(), is_dragged_over.then_some("dragged-over"));
    html! { <div {class} {ondragover} ondragleave={move |_| on_leave.set(false)} {ondrop}>{ children.clone() }</div> }
}
