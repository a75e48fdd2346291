//! Metadata of the stored lists, synchronised across tabs. List contents are never loaded on the main thread.

use bukva_protocol::{from_js, to_storage_failure};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::platform::host::UserList;
use crate::platform::prelude::*;

#[wasm_bindgen(raw_module = "bukva:database")]
extern "C" {
    #[wasm_bindgen(catch, js_name = getStoredLists)]
    async fn get_stored_lists() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = renameList)]
    pub async fn rename_list(id: &str, name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = deleteList)]
    pub async fn delete_list(id: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = watchLists)]
    fn watch_lists(on_change: &JsValue) -> js_sys::Function;

    #[wasm_bindgen(js_name = requestPersistence)]
    pub fn request_persistence();
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ListMetadata {
    pub id: String,
    pub name: String,
    pub size: usize,
    pub is_corrupt: bool,
}

/// `None` until the database query completes.
pub type StoredLists = Option<Result<Vec<ListMetadata>, Failure>>;

#[hook]
pub fn use_stored_lists() -> StoredLists {
    let lists = use_state_eq(|| None);
    let setter = lists.setter();
    use_effect_with((), move |()| {
        let reload_lists = move || {
            let setter = setter.clone();
            wasm_bindgen_futures::spawn_local(async move {
                setter.set(Some(get_stored_lists().await.map_err(to_storage_failure).and_then(from_js)));
            });
        };
        reload_lists();
        let unsubscribe = watch_lists(&Closure::<dyn Fn()>::new(reload_lists).into_js_value());
        move || drop(unsubscribe.call0(&JsValue::NULL))
    });
    (*lists).clone()
}

/// Returns the stored lists that are not corrupt, for the list pickers.
#[hook]
pub fn use_user_lists() -> Rc<[UserList]> {
    let lists = use_stored_lists().and_then(Result::ok).unwrap_or_default();
    let valid_lists = lists.into_iter().filter(|list| !list.is_corrupt);
    valid_lists.map(|list| UserList { id: list.id.into(), name: list.name.into() }).collect()
}
