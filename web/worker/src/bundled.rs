//! Downloads a bundled list: one file, or the head and the tail of a large one.

use std::cell::RefCell;
use std::rc::Rc;

use bukva_core::app::words::{parse_list_head, parse_split_list};
use bukva_core::words::{Dictionary, ListError};
use bukva_protocol::{Failure, to_download_failure};

use crate::platform;

thread_local! {
    /// Pairs of list name and head text. A widget has no download cache, and the whole list needs the head again.
    static HEAD_TEXTS: RefCell<Vec<(String, Rc<String>)>> = RefCell::default();
}

/// Whether the build has split the list `name` into a head and a tail.
pub fn is_split(name: &str) -> bool {
    platform::get_asset_names().includes(&format!("lists/{name}.head.tsv").into(), 0)
}

pub async fn load_head(name: &str) -> Result<Dictionary, Failure> {
    Ok(parse_list_head(&load_head_text(name).await?)?)
}

pub async fn load_whole_list(name: &str) -> Result<Dictionary, Failure> {
    if !is_split(name) {
        return Ok(Dictionary::from_list(&download_text(name, "tsv").await?)?);
    }
    let (head, tail) = futures::future::join(load_head_text(name), download_text(name, "tail.tsv")).await;
    Ok(parse_split_list(&head?, &tail?)?)
}

async fn load_head_text(name: &str) -> Result<Rc<String>, Failure> {
    let cached_text = HEAD_TEXTS.with_borrow(|texts| Some(texts.iter().find(|pair| pair.0 == name)?.1.clone()));
    if let Some(text) = cached_text {
        return Ok(text);
    }
    let text = Rc::new(download_text(name, "head.tsv").await?);
    HEAD_TEXTS.with_borrow_mut(|texts| texts.push((name.into(), text.clone())));
    Ok(text)
}

async fn download_text(name: &str, extension: &str) -> Result<String, Failure> {
    let download = platform::download_asset(&format!("lists/{name}.{extension}")).await;
    let bytes = download.map_err(|cause| to_download_failure(name, &cause))?.to_vec();
    Ok(String::from_utf8(bytes).map_err(|_| ListError::NotAList)?)
}
