//! Workbooks: files that LibreOffice wrote, the choice of sheet, and the limits.

use bukva_core::Explain;
use bukva_core::words::{ColumnChoice, Dictionary, ListError, ParseOptions};

use super::details::format_entries;
use super::writers::{write_ods_xml, write_xls_cells, write_xlsx_xml, write_zip};
use super::{join_warning_codes, join_words};
use crate::reference;

fn parse_bytes(bytes: &[u8]) -> Result<Dictionary, ListError> {
    Dictionary::parse(bytes, &ParseOptions::default())
}

#[test]
fn every_format_reads_the_first_filled_sheet_or_the_chosen_one() {
    for extension in ["xlsx", "xls", "ods"] {
        let bytes = reference::read_bytes(&format!("tests/samples/workbooks/lesson.{extension}"));
        let dictionary = parse_bytes(&bytes).unwrap();
        assert_eq!(
            format_entries(&dictionary),
            "kettle?чайник#Посуда + frying pan?сковорода, с ручкой#Посуда + ladle?половник#Посуда + bread?хлеб#Еда + salt?соль#Еда",
            "{extension}"
        );
        let report = dictionary.report();
        assert_eq!((report.sheets.join(" "), report.sheet), ("Empty Кухня Hidden Birds".into(), Some(1)));
        assert_eq!((&*join_warning_codes(&dictionary), &*report.warnings[0].alternative), ("several-sheets", "Birds"));
        assert_eq!((report.skipped[0].line, &*report.skipped[0].text), (2, "Слова к уроку"));

        let parse_sheet = |sheet| Dictionary::parse(&bytes, &ParseOptions::default().with_sheet(sheet));
        for choice in [ColumnChoice::Name("birds".into()), ColumnChoice::Index(3)] {
            let birds = parse_sheet(choice).unwrap();
            assert_eq!((&*format_entries(&birds), &*join_warning_codes(&birds)), ("owl?hoots + hen?clucks", ""));
        }
        assert_eq!(
            parse_sheet(ColumnChoice::Index(4)).unwrap_err().to_string(),
            "The file has no sheet “4”. Its sheets are: 0 (Empty), 1 (Кухня), 2 (Hidden), 3 (Birds)."
        );
    }
}

#[test]
fn sheet_or_base_option_fails_for_a_file_without_them() {
    let get_code = |options: ParseOptions| Dictionary::parse(b"cat\ndog", &options).unwrap_err().code();
    assert_eq!(get_code(ParseOptions::default().with_sheet(ColumnChoice::Index(0))), "no-such-sheet");
    assert_eq!(get_code(ParseOptions::default().with_base(ColumnChoice::Name("Moor".into()))), "no-such-base");
}

#[test]
fn truncated_workbook_fails_with_a_message() {
    for extension in ["xlsx", "xls", "ods"] {
        let bytes = reference::read_bytes(&format!("tests/samples/workbooks/lesson.{extension}"));
        assert_eq!(parse_bytes(&bytes[..bytes.len() / 2]).err(), Some(ListError::BadWorkbook), "{extension}");
    }
}

#[test]
fn unpacked_size_is_limited_even_if_the_archive_understates_it() {
    let mut bytes = write_zip(&[("xl/workbook.xml", &vec![0; (200 << 20) + 1])]);
    assert_eq!(parse_bytes(&bytes).err(), Some(ListError::WorkbookTooLarge));
    let declared_size = ((200_u32 << 20) + 1).to_le_bytes();
    while let Some(offset) = bytes.windows(4).position(|window| window == declared_size) {
        bytes[offset..offset + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    assert!(matches!(parse_bytes(&bytes), Err(ListError::WorkbookTooLarge | ListError::BadWorkbook)));
}

#[test]
fn expansion_of_sparse_or_repeated_cells_is_limited() {
    let write_repeated = |rows: u32, columns: u32, text: &str| {
        format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}" office:value-type="string"><text:p>{text}</text:p></table:table-cell></table:table-row>"#
        )
    };
    let write_inline = |cell: String| format!(r#"<row><c r="{cell}" t="inlineStr"><is><t>cat</t></is></c></row>"#);
    let distant_cells = (0..20_000).map(|row| (row * 3, 255 * (row % 2), "cat"));
    for bytes in [
        write_ods_xml(&write_repeated(1_000_000, 90, "cat")),
        write_ods_xml(&write_repeated(100_000, 1, &"cat".repeat(10_000))),
        write_xls_cells(distant_cells),
        write_xlsx_xml(&(1..4000).map(|row| write_inline(format!("XFD{row}"))).collect::<String>()),
    ] {
        assert_eq!(parse_bytes(&bytes).err(), Some(ListError::WorkbookTooLarge));
    }
    // LibreOffice ends a formatted sheet with a million empty rows.
    let empty_rows = r#"<table:table-row table:number-rows-repeated="1048575"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>"#;
    assert_eq!(join_words(&parse_bytes(&write_ods_xml(&(write_repeated(1, 1, "cat") + empty_rows))).unwrap()), "cat");
    let corner_cells = write_inline("A1".into()) + &write_inline("XFD1048576".into());
    assert_eq!(join_words(&parse_bytes(&write_xlsx_xml(&corner_cells)).unwrap()), "cat");
}
