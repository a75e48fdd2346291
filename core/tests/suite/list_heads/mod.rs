//! The heads of the large bundled lists. The whole list is the reference for every result.

mod chain;
mod hangman;

use std::sync::LazyLock;

use bukva_core::Job;
use bukva_core::app::Command;
use bukva_core::app::chain::GetListProfile;
use bukva_core::app::hangman::ListTopics;
use bukva_core::app::words::{DictionaryExt, HeadPlan, parse_list_head, parse_split_list, plan_head};
use bukva_core::words::{Dictionary, EntryFilter, ListError};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::reference;

const LIST_NAMES: [&str; 6] = ["ru-cities", "en-cities", "ru-nouns", "en-words", "ja-nouns", "ko-nouns"];

struct SplitList {
    name: &'static str,
    whole: Dictionary,
    head: Dictionary,
    head_text: String,
    tail_text: String,
    /// The expected content of the list's file in `static/lists/heads`.
    plan_file: Value,
}

static SPLIT_LISTS: LazyLock<[SplitList; 6]> = LazyLock::new(|| LIST_NAMES.map(split_list));

fn split_list(name: &'static str) -> SplitList {
    let text = reference::read_text(&format!("static/lists/{name}.tsv"));
    let whole = Dictionary::from_list(&text).unwrap();
    let HeadPlan { is_head_row, properties } = plan_head(&whole).unwrap();
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let header_index = lines.iter().position(|line| !line.starts_with('#')).unwrap();
    let rows = &lines[header_index + 1..];
    assert_eq!(rows.len(), is_head_row.len(), "{name} has a blank or invalid row");

    let mut head_text = lines[..header_index].concat();
    head_text.extend(properties.iter().map(|(name, value)| format!("#{name}\t{value}\n")));
    head_text += lines[header_index];
    let head_column_count = lines[header_index].trim_end().split('\t').take_while(|&name| name != "spellings").count();
    let mut tail_text = String::from("#bukva-tail 2\n");
    for (&row, &is_head_row) in rows.iter().zip(&is_head_row) {
        let head_cells: Vec<&str> =
            row.trim_end().split('\t').take(if is_head_row { head_column_count } else { 0 }).collect();
        let head_row = head_cells.join("\t");
        let head_row = head_row.trim_end_matches('\t');
        head_text.extend([head_row, if is_head_row { "\n" } else { "" }]);
        tail_text += &row[head_row.len()..];
    }
    let mut row_gaps: Vec<String> =
        is_head_row.split(|&is_head_row| is_head_row).map(|gap| gap.len().to_string()).collect();
    row_gaps.pop();
    let list_hash: String = Sha256::digest(&text)[..6].iter().map(|byte| format!("{byte:02x}")).collect();
    let plan_file = json!({ "listHash": list_hash, "properties": properties, "rowGaps": row_gaps.join(" ") });
    SplitList { name, head: parse_list_head(&head_text).unwrap(), whole, head_text, tail_text, plan_file }
}

fn run_command<C: Command>(command: C, target: &C::Target) -> C::Output {
    command.start(target).unwrap().run().unwrap()
}

#[test]
fn committed_head_plans_match_the_lists() {
    for SplitList { name, plan_file, .. } in &*SPLIT_LISTS {
        let path = format!("static/lists/heads/{name}.json");
        if std::env::var_os("UPDATE_HEADS").is_some() {
            std::fs::write(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR")), format!("{plan_file:#}\n")).unwrap();
        }
        let committed_plan: Value = serde_json::from_str(&reference::read_text(&path)).unwrap();
        assert!(committed_plan == *plan_file, "{path} is out of date: run this test with UPDATE_HEADS=1");
    }
}

#[test]
fn head_and_tail_parse_to_the_whole_list() {
    for SplitList { name, whole, head_text, tail_text, .. } in &*SPLIT_LISTS {
        assert!(parse_split_list(head_text, tail_text).unwrap().to_list() == whole.to_list(), "{name}");
    }
}

#[test]
fn mismatched_parts_and_other_versions_are_rejected() {
    let head = "#bukva-list 1\n#head\t1\n#tail-entries\t1\nword\ncat\nemu\n";
    assert!(parse_split_list(head, "#bukva-tail 2\n\ndog\n\n").unwrap().words().eq(["cat", "dog", "emu"]));
    for tail in ["#bukva-tail 2\n\ndog\n", "#bukva-tail 2\n\ndog\n\n\n", "#bukva-tail 3\n\ndog\n\n", ""] {
        assert_eq!(parse_split_list(head, tail).unwrap_err(), ListError::NotAList, "{tail:?}");
    }
    assert_eq!(parse_list_head(head).unwrap().len(), 2);
    for (valid, invalid) in [("#head\t1", "#head\t2"), ("#head\t1\n", ""), ("entries\t1", "entries\tone")] {
        assert_eq!(parse_list_head(&head.replace(valid, invalid)).unwrap_err(), ListError::NotAList, "{invalid:?}");
    }
}

#[test]
fn head_has_the_profile_alphabet_and_topics_of_the_whole_list() {
    for SplitList { name, whole, head, .. } in &*SPLIT_LISTS {
        assert_eq!(json!(run_command(GetListProfile, head)), json!(run_command(GetListProfile, whole)), "{name}");
        assert_eq!(head.alphabet().letters(), whole.alphabet().letters(), "{name}");
        assert_eq!(run_command(ListTopics, head), run_command(ListTopics, whole), "{name}");
        for topic in whole.topics() {
            let filter = EntryFilter::default().with_topic(topic);
            assert_eq!(head.select(&filter).to_list(), whole.select(&filter).to_list(), "{name}");
        }
        for entry in head.entries() {
            let mut expected_details = whole.entry(whole.find_index(entry.key()).unwrap()).details();
            expected_details.spellings = "";
            assert_eq!(entry.details(), expected_details, "{entry:?}");
        }
    }
}
