//! Reading, storing and backing up the user's lists.

mod backup;
mod blobs;

use bukva_core::Task;
use bukva_core::app::hangman::EntryPage;
use bukva_core::app::words::{DictionaryExt, ExportPlainText, MAX_FILE_SIZE, SummarizeList};
use bukva_core::words::{Dictionary, Entry, ListError, Report};
use bukva_protocol::requests::lists::{
    CreateBackup, ExportList, GetReport, JsPayload, ListFileEntries, PreviewList, PreviewReply, RestoreBackup,
    SaveList, SavedListInfo,
};
use bukva_protocol::{AppError, Failure, RunCommand, from_js, to_storage_failure};
use wasm_bindgen::JsCast;
use web_sys::Blob;

use self::blobs::{create_blob, create_text_blob, read_blob, to_read_failure};
use crate::{Context, Handler, reader, storage};

handles! {
    names_paste: [GetReport],
    pages: [PreviewList, ListFileEntries, SaveList, ExportList, CreateBackup, RestoreBackup, RunCommand<SummarizeList>],
}

const MAX_PREVIEW_SKIPPED_LINES: usize = 1000;

async fn start_parsing(request: &PreviewList) -> Result<Task<Result<Dictionary, ListError>>, Failure> {
    if let Some(text) = request.input.0.as_string() {
        return reader::start_parsing_text(text, &request.options).await;
    }
    if storage::is_backup(&request.input.0).await.map_err(to_read_failure)?.is_truthy() {
        return Err(AppError::IsABackup.into());
    }
    if request.input.0.unchecked_ref::<Blob>().size() > MAX_FILE_SIZE as f64 {
        return Err(ListError::TooLarge.into());
    }
    reader::start_parsing_file(&read_blob(&request.input).await?, &request.options).await
}

impl Handler for PreviewList {
    async fn handle_request(self, context: &Context) -> Result<PreviewReply, Failure> {
        let dictionary = context.run_job(start_parsing(&self).await?).await?;
        let mut report = dictionary.report().clone();
        let skipped_count = report.skipped.len();
        report.skipped.truncate(MAX_PREVIEW_SKIPPED_LINES);
        context.yield_now().await;
        let summary = context.run_command(SummarizeList, &dictionary).await?;
        Ok(PreviewReply { summary, report, skipped_count, content: create_text_blob(&dictionary.to_list())? })
    }
}

impl Handler for ListFileEntries {
    async fn handle_request(self, context: &Context) -> Result<EntryPage, Failure> {
        let dictionary = context.run_job(start_parsing(&self.list).await?).await?;
        let to_pair = |entry: Entry| (entry.word().into(), entry.details().clue.unwrap_or_default().into());
        let entries = dictionary.iter_unmerged();
        Ok(EntryPage {
            entry_count: entries.len(),
            words: entries.skip(self.range.offset).take(self.range.count).map(to_pair).collect(),
            language: dictionary.properties().language.clone(),
        })
    }
}

impl Handler for GetReport {
    async fn handle_request(self, context: &Context) -> Result<Report, Failure> {
        let mut report = context.load_dictionary(&self.0).await?.dictionary.report().clone();
        report.skipped.clear();
        Ok(report)
    }
}

impl Handler for SaveList {
    async fn handle_request(self, _: &Context) -> Result<SavedListInfo, Failure> {
        from_js(
            storage::put_list(read_blob(&self.content).await?, &self.name, self.entry_count)
                .await
                .map_err(to_storage_failure)?,
        )
    }
}

impl Handler for ExportList {
    async fn handle_request(self, context: &Context) -> Result<JsPayload, Failure> {
        if let Ok(dictionary) = storage::load_stored_list(&self.0).await
            && let Some(text) = context.run_command(ExportPlainText, &dictionary).await?
        {
            return create_text_blob(&text);
        }
        create_blob(&storage::read_raw_content(&self.0).await.map_err(to_storage_failure)?)
    }
}
