//! The wasm module's exports, which the loaders in `static/js` call on the page and in workers.

use wasm_bindgen::prelude::*;

/// Mounts the site in `root`, replacing its content. Rejects if the language's catalogue cannot be downloaded.
#[wasm_bindgen]
pub async fn start(root: web_sys::Element) -> Result<(), JsError> {
    bukva_web::start_site(root).await.map_err(to_js_error)
}

/// Downloads the catalogue that a widget with `attributes`, a query string, needs for its first render.
#[wasm_bindgen(js_name = prepareWidget)]
pub async fn prepare_widget(attributes: String) -> Result<(), JsError> {
    bukva_web::Widget::prepare(&attributes).await.map_err(to_js_error)
}

fn to_js_error(failure: bukva_protocol::Failure) -> JsError {
    JsError::new(failure.code())
}

#[wasm_bindgen]
pub struct Widget(bukva_web::Widget);

#[wasm_bindgen]
impl Widget {
    /// `attributes` is a query string. `dispatch` takes an event's name and its detail.
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: web_sys::Element,
        game: &str,
        attributes: &str,
        dispatch: js_sys::Function,
    ) -> Result<Self, JsError> {
        bukva_web::Widget::new(root, game, attributes, dispatch).map(Self)
    }

    pub fn update(&mut self, attributes: &str) {
        self.0.update(attributes);
    }

    pub fn destroy(self) {
        self.0.destroy();
    }
}

/// Handles the messages that the page sends to one worker.
#[wasm_bindgen]
pub struct Server(bukva_worker::Server);

#[wasm_bindgen]
impl Server {
    /// `post` sends a message back to the page.
    #[wasm_bindgen(constructor)]
    pub fn new(post: js_sys::Function) -> Self {
        Self(bukva_worker::Server::new(post))
    }

    pub fn receive(&self, message: JsValue) {
        self.0.receive(message);
    }
}

fn main() {
    bukva_protocol::log_panics();
}
