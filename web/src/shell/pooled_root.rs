//! A pool of Yew roots. Yew never removes its listeners from an app's root or frees it, so roots are reused instead of
//! dropped.

use std::cell::{Cell, RefCell};

use gloo::utils::document;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;
use yew::AppHandle;
use yew::virtual_dom::VChild;

use crate::ui::prelude::*;

thread_local! {
    static ROOT_POOL: RefCell<Vec<PooledRoot>> = RefCell::default();
    static NEXT_KEY: Cell<usize> = const { Cell::new(0) };
}

/// An element with a mounted Yew app that can render any component.
pub struct PooledRoot {
    element: Element,
    app: AppHandle<Content>,
    /// Unique per acquisition, so that no component state is shared between uses.
    key: usize,
}

impl PooledRoot {
    /// Takes an empty root from the pool, or creates one, and appends it to `parent`.
    pub fn acquire_in(parent: &Element) -> Self {
        let mut root = ROOT_POOL.with_borrow_mut(Vec::pop).unwrap_or_else(Self::new);
        root.key = NEXT_KEY.replace(NEXT_KEY.get() + 1);
        parent.append_child(&root.element).unwrap_throw();
        root
    }

    fn new() -> Self {
        let element = document().create_element("div").unwrap_throw();
        let app = yew::Renderer::with_root(element.clone()).render();
        Self { element, app, key: 0 }
    }

    pub fn render_component<C: yew::BaseComponent>(&mut self, props: C::Properties) {
        let component = VChild::<C>::new(props, Some(self.key.into()));
        self.app.update(ContentProps { html: component.into() });
    }

    /// Unmounts the content and returns the root to the pool.
    pub fn return_to_pool(mut self) {
        self.app.update(ContentProps::default());
        self.element.remove();
        ROOT_POOL.with_borrow_mut(|pool| pool.push(self));
    }
}

#[derive(Default, PartialEq, Properties)]
struct ContentProps {
    html: Html,
}

#[component]
fn Content(props: &ContentProps) -> Html {
    props.html.clone()
}
