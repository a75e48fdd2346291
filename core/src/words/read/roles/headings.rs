//! Rows that head a group of entries.

use super::RowRole;
use crate::words::read::grid::{Row, RowKind, Style};
use crate::words::read::values::{count_words, is_capitalised, is_group_label, strip_list_marker};
use crate::words::{ParseOptions, SkipReason, Warning, WarningCode, to_lowercase_char};

const MAX_HEADING_WORDS: usize = 8;

/// The kinds of heading that a grid has.
#[derive(Default)]
pub(super) struct HeadingRule {
    style: Style,
    /// Whether the sample has two or more headings.
    pub has_groups: bool,
    /// “Animals:”, “Week 1” and “[Animals]”.
    has_marked_headings: bool,
    /// “# Animals”.
    has_comment_headings: bool,
    /// Unmarked rows that contrast with the row below.
    has_contrasting_headings: bool,
    /// Whether other headings name the groups, so that a contrasting row is a description.
    has_explicit_groups: bool,
    /// The first row of each block, which the option `header` selects.
    has_block_headings: bool,
    /// The initials that divide an alphabetical list.
    has_initials: bool,
}

impl HeadingRule {
    pub fn detect(sample: &[Row<'_>], style: Style, options: &ParseOptions) -> Self {
        if !style.has_free_rows() || options.header == Some(false) && style == Style::Lines {
            return Self::default();
        }
        let count_rows = |predicate: &dyn Fn(&Row<'_>, &Row<'_>) -> bool| {
            sample.windows(2).filter(|pair| predicate(&pair[0], &pair[1])).count()
        };
        let cell_count: usize = sample.iter().filter(|row| row.kind == RowKind::Data).map(Row::count_filled).sum();
        let is_group_count = |count: usize| count > 1 && count * 3 <= cell_count;
        let (contrast_count, block_count) = (count_rows(&is_contrasting), count_rows(&is_block_start));
        // Otherwise the contrast is accidental, as that of a proper noun among common ones.
        let is_consistent = sample.windows(2).take(4).any(|pair| is_contrasting(&pair[0], &pair[1]))
            && contrast_count * 3 >= block_count * 2
            && block_count > 0;
        let mut rule = Self {
            style,
            has_groups: false,
            has_explicit_groups: false,
            has_marked_headings: count_rows(&|row, _| is_marked(row, style)) * 3 <= cell_count,
            has_comment_headings: count_rows(&is_comment_heading) > 1,
            has_contrasting_headings: is_group_count(contrast_count) && is_consistent,
            has_block_headings: options.header == Some(true) && style == Style::Lines && is_group_count(block_count),
            has_initials: count_rows(&is_initial_of) > 1,
        };
        let marked_count = count_rows(&|row, _| rule.has_marked_headings && is_marked(row, style));
        rule.has_explicit_groups = marked_count > 1 || rule.has_comment_headings || rule.has_initials;
        rule.has_groups =
            count_rows(&|row, next| matches!(rule.classify(row, Some(next)), Some(RowRole::Heading(_)))) > 1;
        rule
    }

    /// Returns `None` unless `row` is a heading or an initial.
    pub fn classify<'r>(&self, row: &'r Row<'_>, next: Option<&Row<'_>>) -> Option<RowRole<'r>> {
        let next = next?;
        if self.has_initials && is_initial_of(row, next) {
            return Some(RowRole::Skipped(SkipReason::Title));
        }
        let is_heading = self.has_marked_headings && is_marked(row, self.style)
            || self.has_comment_headings && is_comment_heading(row, next)
            || self.has_block_headings && is_block_start(row, next);
        let has_contrast = !is_heading && self.has_contrasting_headings && is_contrasting(row, next);
        if has_contrast && self.has_explicit_groups {
            return Some(RowRole::Skipped(SkipReason::Title));
        }
        (is_heading || has_contrast).then(|| {
            let text = if row.count_filled() == 1 { row.get_first_filled() } else { row.text };
            RowRole::Heading(text.trim_matches(|c: char| c.is_whitespace() || "#/:：[]=*-_~<>".contains(c)))
        })
    }

    /// Warns of a one-column list in blocks whose first rows may be headings.
    pub fn find_warning(&self, sample: &[Row<'_>], options: &ParseOptions) -> Option<Warning> {
        let starts: Vec<&[Row<'_>]> = sample.windows(2).filter(|pair| is_block_start(&pair[0], &pair[1])).collect();
        let is_undecided =
            self.style == Style::Lines && options.header.is_none() && !self.has_groups && !self.has_initials;
        // The blocks of an alphabetical list share their initials.
        let has_own_initial = |pair: &&[Row<'_>]| pair[0].text.chars().next() != pair[1].text.chars().next();
        let are_plausible = starts.len() > 1
            && starts.iter().all(|pair| is_capitalised(pair[0].text))
            && starts.iter().any(has_own_initial);
        (is_undecided && are_plausible).then(|| Warning::new(WarningCode::MaybeHeader, starts[0][0].text, ""))
    }
}

fn is_single_label(row: &Row<'_>) -> bool {
    row.count_filled() == 1 && (1..=MAX_HEADING_WORDS).contains(&count_words(row.get_first_filled()))
}

fn is_marked(row: &Row<'_>, style: Style) -> bool {
    let text = row.get_first_filled();
    let is_framed = row.starts_block
        && strip_list_marker(text).is_none()
        && text.starts_with(['[', '=', '*', '-', '~', '_'])
        && text.ends_with([']', '=', '*', '-', '~', '_']);
    // The sign in “Unit 1: Animals” splits the heading.
    let is_numbered = (style == Style::Pairs || row.count_filled() == 1) && is_group_label(text);
    row.kind == RowKind::Data && (is_numbered || (is_framed || text.ends_with([':', '：'])) && is_single_label(row))
}

fn is_comment_heading(row: &Row<'_>, next: &Row<'_>) -> bool {
    row.kind == RowKind::Skipped(SkipReason::Comment)
        && next.kind == RowKind::Data
        && !row.text.starts_with('`')
        && is_single_label(row)
}

fn is_block_start(row: &Row<'_>, next: &Row<'_>) -> bool {
    row.starts_block && row.kind == RowKind::Data && !next.starts_block
}

/// Whether `row` differs from `next` as a heading does from an entry: by indentation, or by two weaker signs.
fn is_contrasting(row: &Row<'_>, next: &Row<'_>) -> bool {
    let (text, next_text) = (row.get_first_filled(), next.get_first_filled());
    let is_uppercase = |text: &str| is_capitalised(text) && !text.contains(char::is_lowercase);
    let is_indented = |row: &Row<'_>| row.text.starts_with([' ', '\t']) || strip_list_marker(row.text).is_some();
    let has_case_contrast =
        is_capitalised(text) && !is_capitalised(next_text) || is_uppercase(text) && !is_uppercase(next_text);
    let sign_count =
        [row.starts_block, has_case_contrast, next.count_filled() > 1].into_iter().filter(|&sign| sign).count();
    [row.kind, next.kind] == [RowKind::Data; 2]
        && is_single_label(row)
        && !is_indented(row)
        && (sign_count > 1 || is_indented(next))
}

/// Whether `row` is a capital with which `next` starts, or at the start of a block a digraph such as “Cs”.
fn is_initial_of(row: &Row<'_>, next: &Row<'_>) -> bool {
    let initial = row.text.trim_matches(|c: char| !c.is_alphanumeric());
    let max_length = if row.starts_block { 2 } else { 1 };
    let mut next_letters = next.text.chars().filter(|c| c.is_alphabetic()).map(to_lowercase_char);
    initial.chars().nth(max_length).is_none()
        && initial.starts_with(char::is_uppercase)
        && initial.chars().all(|letter| next_letters.next() == Some(to_lowercase_char(letter)))
        && next_letters.next().is_some()
}
