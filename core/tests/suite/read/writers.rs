//! Writers of workbooks, from the formats' specifications and independent of calamine.

use std::io::{Cursor, Write};

pub type Table = Vec<Vec<String>>;

pub fn write_zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        writer.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// `sheet_data` is the content of the element `sheetData`.
pub fn write_xlsx_xml(sheet_data: &str) -> Vec<u8> {
    const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let write_relationship = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let workbook = format!(
        r#"<workbook xmlns:r="{RELATIONSHIPS}"><sheets><sheet name="Words" sheetId="1" r:id="r1"/></sheets></workbook>"#
    );
    write_zip(&[
        ("_rels/.rels", write_relationship("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", workbook.as_bytes()),
        ("xl/_rels/workbook.xml.rels", write_relationship("worksheet", "worksheets/sheet1.xml").as_bytes()),
        ("xl/worksheets/sheet1.xml", format!("<worksheet><sheetData>{sheet_data}</sheetData></worksheet>").as_bytes()),
    ])
}

pub fn write_xlsx(table: &Table) -> Vec<u8> {
    let write_cell =
        |text: &String| format!(r#"<c t="inlineStr"><is><t>{}</t></is></c>"#, html_escape::encode_text(text));
    write_xlsx_xml(
        &table
            .iter()
            .map(|row| format!("<row>{}</row>", row.iter().map(write_cell).collect::<String>()))
            .collect::<String>(),
    )
}

/// `rows` is the content of the element `table:table`.
pub fn write_ods_xml(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="Words">{rows}</table:table></office:document-content>"#
    );
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ] {
        writer
            .start_file(
                name,
                zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
            )
            .unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn write_ods(table: &Table) -> Vec<u8> {
    let write_cell = |text: &String| {
        format!(
            r#"<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>"#,
            html_escape::encode_text(text)
        )
    };
    write_ods_xml(
        &table
            .iter()
            .map(|row| format!("<table:table-row>{}</table:table-row>", row.iter().map(write_cell).collect::<String>()))
            .collect::<String>(),
    )
}

/// Writes BIFF8 with a `Label` record for each of `cells`: a row, a column and a text.
pub fn write_xls_cells<'a>(cells: impl Iterator<Item = (usize, usize, &'a str)>) -> Vec<u8> {
    let write_record = |id: u16, data: &[u8]| [&id.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat();
    let write_start = |kind: u8| write_record(0x809, &[0, 6, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let write_globals = |sheet_offset: u32| {
        let sheet = write_record(0x85, &[&sheet_offset.to_le_bytes()[..], &[0, 0, 5, 0], b"Words"].concat());
        [write_start(5), sheet, write_record(0xa, &[])].concat()
    };
    let mut stream = [write_globals(write_globals(0).len() as u32), write_start(0x10)].concat();
    for (row, column, text) in cells {
        let head = [row, column, 0, text.encode_utf16().count()].map(|number| (number as u16).to_le_bytes()).concat();
        stream.extend(write_record(
            0x204,
            &[head, vec![1], text.encode_utf16().flat_map(u16::to_le_bytes).collect()].concat(),
        ));
    }
    stream.extend(write_record(0xa, &[]));
    let mut file = cfb::CompoundFile::create_with_version(cfb::Version::V3, Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}

pub fn write_xls(table: &Table) -> Vec<u8> {
    let cells = table
        .iter()
        .enumerate()
        .flat_map(|(row, cells)| cells.iter().enumerate().map(move |(column, text)| (row, column, text.as_str())));
    write_xls_cells(cells.filter(|cell| !cell.2.is_empty()))
}
