use web_sys::HtmlElement;

use crate::platform::prelude::*;

/// Focuses `node`. Does nothing if it is not mounted or not focusable.
pub fn focus_element(node: &NodeRef) {
    let _ = node.cast::<HtmlElement>().map(|element| element.focus());
}

/// Focuses the first descendant of `node` that matches `selector`, or else `node` itself.
pub fn focus_descendant(node: &NodeRef, selector: &str) {
    match node.cast::<HtmlElement>().and_then(|element| element.query_selector(selector).ok()?) {
        Some(descendant) => drop(wasm_bindgen::JsCast::unchecked_into::<HtmlElement>(descendant).focus()),
        None => focus_element(node),
    }
}

/// Returns a `NodeRef` whose element is focused, and so scrolled into view, when `should_focus` becomes true.
#[hook]
pub fn use_focus(should_focus: bool) -> NodeRef {
    let node = use_node_ref();
    let target = node.clone();
    use_effect_with(should_focus, move |&should_focus| {
        if should_focus {
            focus_element(&target);
        }
    });
    node
}
