//! The crate root of the wasm that reads workbooks. The entry `bukva` loads it for the first workbook that it is given.
#![allow(dead_code, reason = "`lib.rs` uses every item of the shared modules")]

mod deserializer;
mod error;
mod job;
mod values;

use bukva_core::app::words::read_sheet;
use bukva_core::words::ParseOptions;
use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::error::JsResult;
use crate::job::RawJob;
use crate::values::{create_object, parse_options, to_js};

/// The job's result has the arguments `text` and `sheet` of `parseSheet`.
#[wasm_bindgen(js_name = readSheet)]
pub fn start_reading_sheet(bytes: Vec<u8>, js_options: &Ts<ParseOptions>) -> JsResult<RawJob> {
    Ok(RawJob::new(read_sheet(bytes, parse_options(js_options)?.sheet), |sheet| {
        let sheet = sheet?;
        Ok(create_object(&[("text", Uint8Array::from(sheet.text.as_bytes()).into()), ("sheet", to_js(&sheet))]))
    }))
}

fn main() {}
