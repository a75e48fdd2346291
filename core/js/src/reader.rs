//! The file reader. It is a module of its own, so that the single-game entries do not link it.

use bukva_core::app::words::{Sheet, is_workbook, parse_sheet, parse_text_file};
use bukva_core::words::{ListError, Parse, ParseOptions};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::deserializer::{OptionError, ValueKind, deserialize_value};
use crate::dictionary::to_dictionary_job;
use crate::error::JsResult;
use crate::job::RawJob;
use crate::values::parse_options;

#[wasm_bindgen(js_name = isWorkbook)]
pub fn has_workbook_signature(bytes: &[u8]) -> bool {
    is_workbook(bytes)
}

/// `text` and `sheet` are the result of `readSheet`, in the workbook module.
#[wasm_bindgen(js_name = parseSheet)]
pub fn start_parsing_sheet(text: Vec<u8>, sheet: JsValue, js_options: &Ts<ParseOptions>) -> JsResult<RawJob> {
    let mut sheet: Sheet = deserialize_value(&sheet, ValueKind::Data).map_err(OptionError::into_exception)?;
    sheet.text = String::from_utf8(text).or(Err(ListError::BadWorkbook))?;
    Ok(to_dictionary_job(parse_sheet(sheet, &parse_options(js_options)?)))
}

/// `bytes` is any file but a workbook.
#[wasm_bindgen(js_name = parseFile)]
pub fn parse_file(bytes: Vec<u8>, js_options: &Ts<ParseOptions>) -> JsResult<RawJob> {
    Ok(to_dictionary_job(parse_text_file(bytes, &parse_options(js_options)?)))
}

/// `text` is UTF-8: `TextEncoder` is much faster than wasm-bindgen's string conversion.
#[wasm_bindgen(js_name = parseText)]
pub fn parse_text(text: &[u8], js_options: &Ts<ParseOptions>) -> JsResult<RawJob> {
    Ok(to_dictionary_job(Parse::text(str::from_utf8(text).or(Err(ListError::NotAList))?, &parse_options(js_options)?)))
}
