//! The QR code component.

use qrcodegen::{QrCode as Matrix, QrCodeEcc};

use crate::platform::prelude::*;

/// The quiet zone that scanners require, in modules.
const MARGIN: i32 = 4;
/// About 0.7 mm per module when printed, which a phone camera can scan.
const PIXELS_PER_MODULE: f64 = 2.6;

#[derive(PartialEq, Properties)]
pub struct QrCodeProps {
    pub label: AttrValue,
    pub text: AttrValue,
    #[prop_or_default]
    pub caption: Option<AttrValue>,
    /// If set, adds a button that downloads the code under this file name.
    #[prop_or_default]
    pub file_name: Option<AttrValue>,
}

/// Renders black on white in both themes, since some scanners cannot read other colours.
#[component]
pub fn QrCode(QrCodeProps { label, text, caption, file_name }: &QrCodeProps) -> Html {
    let lang = use_host().lang;
    let geometry =
        use_memo(text.clone(), |text| Matrix::encode_text(text, QrCodeEcc::Low).ok().as_ref().map(build_svg_path));
    let Some((side_length, path)) = geometry.as_ref().clone() else {
        return super::render_notice(t!(lang, "class-too-long-for-qr"));
    };
    let view_box = format!("0 0 {side_length} {side_length}");
    let svg_document = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{view_box}\" shape-rendering=\"crispEdges\">\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/><path d=\"{path}\"/></svg>"
    );
    html! {
        <figure class="qr-code">
            <svg viewBox={view_box} width={(f64::from(side_length) * PIXELS_PER_MODULE).round().to_string()} role="img" aria-label={label.clone()}>
                <rect width="100%" height="100%" />
                <path d={path} />
            </svg>
            if let Some(caption) = caption {
                <figcaption>{ caption.clone() }</figcaption>
            }
            if let Some(name) = file_name {
                { super::render_download_button(t!(lang, "class-download-qr"), name.to_string(), Callback::from(move |()| svg_document.clone())) }
            }
        </figure>
    }
}

/// Returns the side length, including margins, and the SVG path of the dark modules.
fn build_svg_path(matrix: &Matrix) -> (i32, String) {
    let modules = (0..matrix.size()).flat_map(|y| (0..matrix.size()).map(move |x| (x, y)));
    let dark_modules = modules.filter(|&(x, y)| matrix.get_module(x, y));
    (matrix.size() + 2 * MARGIN, dark_modules.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect())
}
