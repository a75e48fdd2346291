//! Workbooks. calamine reads one sheet, which becomes tab-separated text with a line for each row. Only this file uses
//! calamine, so a host can load it on demand.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsx};
use quick_xml::events::Event;

use super::Sheet;
use crate::task::{StepBudget, Task};
use crate::words::ListError::{self, BadWorkbook, WorkbookTooLarge};
use crate::words::read::{ColumnChoice, MAX_FILE_SIZE, check_size};

/// The maximum size of a zipped workbook's parts, in bytes.
const MAX_UNPACKED_SIZE: u64 = 200 << 20;
/// The maximum number of cells in an .xls or .ods file. calamine also allocates the empty ones between the others.
const MAX_CELLS: usize = 4_000_000;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// Reads the sheet `choice` of an .xlsx, .xls or .ods file: by default, the first visible one that has a value.
pub fn read_sheet(bytes: Vec<u8>, choice: Option<ColumnChoice>) -> Task<Result<Sheet, ListError>> {
    Task::with_initial_progress(crate::Progress::default(), |step_budget| async move {
        let mut workbook = open_workbook(&bytes, &step_budget).await?;
        let names = workbook.sheet_names();
        let chosen_index = ColumnChoice::find_sheet(choice.as_ref(), &names)?;
        let mut sheet = Sheet { index: chosen_index.unwrap_or(0), ..Sheet::default() };
        for (index, metadata) in workbook.sheets_metadata().to_vec().into_iter().enumerate() {
            let is_visible = metadata.visible == SheetVisible::Visible && metadata.typ == SheetType::WorkSheet;
            if !chosen_index.map_or(is_visible, |chosen_index| chosen_index == index) {
                continue;
            } else if sheet.text.is_empty() {
                sheet = Sheet { index, ..write_sheet(&mut workbook, &metadata.name, usize::MAX, &step_budget).await? };
            } else if !write_sheet(&mut workbook, &metadata.name, 1, &step_budget).await?.text.is_empty() {
                sheet.alternative = Some(metadata.name);
                break;
            }
        }
        Ok(Sheet { names, ..sheet })
    })
}

async fn open_workbook<'a>(bytes: &'a [u8], step_budget: &StepBudget) -> Result<Workbook<'a>, ListError> {
    check_size(bytes.len())?;
    if !bytes.starts_with(b"PK") {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_CELLS;
        return Xls::new_with_options(Cursor::new(bytes), options).map(Sheets::Xls).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => WorkbookTooLarge,
            _ => BadWorkbook,
        });
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).or(Err(BadWorkbook))?;
    if archive.decompressed_size().is_some_and(|size| size > MAX_UNPACKED_SIZE.into()) {
        return Err(WorkbookTooLarge);
    }
    // The declared sizes can be false, so count the bytes before calamine holds them in memory.
    let mut remaining_size = MAX_UNPACKED_SIZE;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).or(Err(BadWorkbook))?;
        while let size @ 1.. = io::copy(&mut part.by_ref().take(1 << 16), &mut io::sink()).or(Err(BadWorkbook))? {
            remaining_size = remaining_size.checked_sub(size).ok_or(WorkbookTooLarge)?;
            step_budget.consume_steps(size >> 8).await;
        }
    }
    let Ok(content) = archive.by_name("content.xml") else {
        return Xlsx::new(Cursor::new(bytes)).map(Sheets::Xlsx).or(Err(BadWorkbook));
    };
    check_ods_extent(content)?;
    Ods::new(Cursor::new(bytes)).map(Sheets::Ods).or(Err(BadWorkbook))
}

/// Writes the sheet `name`, until its text has `limit` bytes.
async fn write_sheet(
    workbook: &mut Workbook<'_>,
    name: &str,
    limit: usize,
    step_budget: &StepBudget,
) -> Result<Sheet, ListError> {
    let (mut sheet, mut cursor) = (Sheet::default(), (0, 0));
    // Streaming needs no memory for the empty cells between the others.
    if let Sheets::Xlsx(workbook) = workbook {
        let mut cells = workbook.worksheet_cells_reader(name).or(Err(BadWorkbook))?;
        while let Some(cell) = cells.next_cell().or(Err(BadWorkbook))?.filter(|_| sheet.text.len() < limit) {
            write_cell(&mut sheet, &mut cursor, cell.get_position(), &cell.get_value().clone().into())?;
            step_budget.consume_steps(1).await;
        }
        return Ok(sheet);
    }
    let range = workbook.worksheet_range(name).or(Err(BadWorkbook))?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells().take(limit) {
        write_cell(&mut sheet, &mut cursor, (top + row as u32, left + column as u32), value)?;
        step_budget.consume_steps(1).await;
    }
    Ok(sheet)
}

/// Appends `value` at `position`, a row and a column. `cursor` is the position of the last value.
fn write_cell(sheet: &mut Sheet, cursor: &mut (u32, u32), position: (u32, u32), value: &Data) -> Result<(), ListError> {
    let value = value.to_string().trim().replace(['\t', '\r', '\n'], " ");
    if value.is_empty() {
        return Ok(());
    }
    let line_count = position.0.saturating_sub(cursor.0) as usize;
    let is_same_row = line_count == 0 && !sheet.text.is_empty();
    let tab_count = if is_same_row { position.1.saturating_sub(cursor.1).max(1) } else { position.1 } as usize;
    if [line_count, tab_count, value.len()].into_iter().fold(sheet.text.len(), usize::saturating_add) > MAX_FILE_SIZE {
        return Err(WorkbookTooLarge);
    }
    sheet.text.extend(std::iter::repeat_n('\n', line_count).chain(std::iter::repeat_n('\t', tab_count)));
    sheet.text += &if value.starts_with('"') { format!("\"{}\"", value.replace('"', "\"\"")) } else { value };
    sheet.is_table |= is_same_row;
    *cursor = position;
    Ok(())
}

/// Rejects an .ods file whose repeated rows and columns expand beyond the limits: a few bytes can describe a billion cells.
fn check_ods_extent(content: impl Read) -> Result<(), ListError> {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    let (mut row, mut row_repeats, mut column, mut column_repeats) = (0.0, 1.0, 0.0, 1.0);
    // The cells of the finished sheets, the extent of the current sheet's values, and the size of all text.
    let (mut cell_count, mut height, mut width, mut text_size) = (0.0, 0.0, 0_f64, 0.0);
    while cell_count + height * width <= MAX_CELLS as f64 && text_size <= MAX_FILE_SIZE as f64 {
        buffer.clear();
        match reader.read_event_into(&mut buffer).or(Err(BadWorkbook))? {
            Event::Start(tag) | Event::Empty(tag) => {
                let get_count = |name| tag.try_get_attribute(name).ok()??.value.parse::<u64>().ok();
                if tag.name().0 == "table:table" {
                    (cell_count, row, height, width) = (cell_count + height * width, 0.0, 0.0, 0.0);
                } else if tag.name().0 == "table:table-row" {
                    row_repeats = get_count("table:number-rows-repeated").unwrap_or(1) as f64;
                    (row, column) = (row + row_repeats, 0.0);
                } else if tag.name().0.ends_with("table-cell") {
                    column_repeats = get_count("table:number-columns-repeated").unwrap_or(1) as f64;
                    column += column_repeats;
                    if tag.contains("office:") || tag.contains("table:formula") {
                        (height, width) = (row, width.max(column));
                    }
                }
            }
            Event::Text(text) => text_size += text.trim().len() as f64 * row_repeats * column_repeats,
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
    Err(WorkbookTooLarge)
}
