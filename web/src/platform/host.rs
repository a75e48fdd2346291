//! The context that the site or a widget provides to its views.

use crate::platform::engine::Engine;
use crate::platform::prelude::*;
use crate::platform::store::Store;

/// The id and name of a user-created list, for the list picker.
#[derive(Clone, Debug, PartialEq)]
pub struct UserList {
    pub id: AttrValue,
    pub name: AttrValue,
}

#[derive(Clone, PartialEq)]
pub struct Host {
    pub lang: Lang,
    pub engine: Engine,
    pub store: Store,
    /// Empty in a widget.
    pub user_lists: Rc<[UserList]>,
    /// Whether the view is in a widget, where in-app links do not work.
    pub is_widget: bool,
    /// The target of keyboard listeners: the document, or the widget's root element.
    pub key_target: web_sys::EventTarget,
    /// The live region that `announce_message` writes to.
    pub live_region: NodeRef,
}

impl Host {
    /// Writes `message`, such as a move, to the ARIA live region for screen readers.
    pub fn announce_message(&self, message: &str) {
        if let Some(region) = self.live_region.get() {
            region.set_text_content(Some(message));
        }
    }

    /// Wraps `children` in this context and appends its live region.
    pub fn provide_context(&self, children: Html) -> Html {
        html! {
            <ContextProvider<Host> context={self.clone()}>
                { children }
                <div class="visually-hidden" aria-live="polite" ref={self.live_region.clone()} />
            </ContextProvider<Host>>
        }
    }
}

#[hook]
pub fn use_host() -> Host {
    use_context().expect("the site and every widget should provide a `Host` context")
}

/// Announces `message` to screen readers on mount and whenever it changes.
#[hook]
pub fn use_announcement(message: Option<AttrValue>) {
    let host = use_host();
    use_effect_with(message, move |message| {
        if let Some(message) = message {
            host.announce_message(message);
        }
    });
}
