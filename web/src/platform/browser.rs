//! Bindings to the JavaScript helpers: downloads, clipboard, file saving and locale data.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "bukva:download")]
extern "C" {
    #[wasm_bindgen(catch, js_name = downloadAsset)]
    async fn download_asset(name: &str) -> Result<js_sys::Uint8Array, JsValue>;

    /// The names of all bundled files, such as `lists/ru-nouns.tsv`.
    #[wasm_bindgen(js_name = getAssetNames)]
    pub fn get_asset_names() -> Vec<String>;

    /// The absolute URL of the site, with a final slash.
    #[wasm_bindgen(js_name = getSiteUrl)]
    pub fn get_site_url() -> String;
}

#[wasm_bindgen(raw_module = "bukva:browser")]
extern "C" {
    #[wasm_bindgen(js_name = getRegionName)]
    pub fn get_region_name(code: &str, language: &str) -> String;

    #[wasm_bindgen(js_name = getLanguageName)]
    pub fn get_language_name(tag: &str, language: &str) -> String;

    /// Resolves to whether the text reached the clipboard.
    #[wasm_bindgen(js_name = copyText)]
    pub async fn copy_text(text: &str) -> JsValue;

    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;

    /// Resolves to `"shared"`, to `"cancelled"`, or to `"failed"` if the share sheet could not open.
    #[wasm_bindgen(js_name = shareText)]
    pub async fn share_text(text: &str) -> JsValue;

    #[wasm_bindgen(js_name = showPreview)]
    pub fn show_preview(container: &web_sys::Element, url: &str, title: &str);

    #[wasm_bindgen(catch, js_name = saveAsPng)]
    pub async fn save_as_png(name: &str, svg: &str) -> Result<(), JsValue>;

    /// Offers a string or a blob as a download.
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, media_type: &str, content: &JsValue);
}

#[wasm_bindgen(raw_module = "bukva:chart-picture")]
extern "C" {
    /// A chart on the page, as a whole SVG file.
    #[wasm_bindgen(js_name = renderChartSvg)]
    pub fn render_chart_svg(figure: &web_sys::Element) -> String;
}

/// Downloads the small bundled text file `name`, such as `maps/land.txt`.
pub async fn fetch_asset_text(name: &str) -> Result<String, bukva_protocol::Failure> {
    let bytes = download_asset(name).await.map_err(|cause| bukva_protocol::to_download_failure(name, &cause))?;
    Ok(String::from_utf8_lossy(&bytes.to_vec()).into_owned())
}

/// Generates a random seed, for a game or batch that has no user-supplied seed.
pub fn generate_seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32)
}

/// Whether the CSS media `query` matches.
pub fn matches_media(query: &str) -> bool {
    gloo::utils::window().match_media(query).ok().flatten().is_some_and(|query_list| query_list.matches())
}
