//! The file picker.

use web_sys::{File, HtmlInputElement};

use crate::platform::prelude::*;

/// Renders a button that opens the file picker.
pub fn render_file_button(label: AttrValue, on_pick: Callback<File>) -> Html {
    let onchange = Callback::from(move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            on_pick.emit(file);
        }
        // Reset the value, so that selecting the same file again fires `change`.
        picker.set_value("");
    });
    html! { <label class="button file-button">{ label }<input type="file" {onchange} /></label> }
}
