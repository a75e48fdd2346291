//! Switching to a language whose catalogue may not be downloaded yet.

use crate::ui::prelude::*;

/// Returns `requested_lang` once its catalogue is loaded, and until then the previously returned language, if any. The
/// second value is an error banner with a retry button if the download failed, and otherwise empty.
#[hook]
pub fn use_loaded_lang(requested_lang: Lang) -> (Option<Lang>, Html) {
    let loaded_lang = use_mut_ref(|| None);
    let load_result = use_state(|| Ok(()));
    let result_setter = load_result.setter();
    let load_catalogue = use_callback(requested_lang, move |(), &lang| {
        if !lang.is_catalogue_loaded() {
            let result_setter = result_setter.clone();
            result_setter.set(Ok(()));
            wasm_bindgen_futures::spawn_local(async move { result_setter.set(lang.load_catalogue().await) });
        }
    });
    use_effect_with(load_catalogue.clone(), |load_catalogue| load_catalogue.emit(()));
    if requested_lang.is_catalogue_loaded() {
        loaded_lang.replace(Some(requested_lang));
        return (Some(requested_lang), Html::default());
    }
    let banner = load_result.as_ref().err().zip(Lang::iter_all().find(|lang| lang.is_catalogue_loaded()));
    let banner = banner.map(|(failure, lang)| ui::render_failure(lang, failure, Some(load_catalogue)));
    (*loaded_lang.borrow(), banner.unwrap_or_default())
}
