//! Rows that sum the others. “Total” and «Всего» are also words, so the numbers must confirm it.

use crate::words::read::grid::Row;
use crate::words::read::values::{is_capitalised, parse_amount};
use crate::words::selection::is_same_label;

const LABELS: [&str; 9] = ["total", "totals", "grand total", "subtotal", "sum", "итого", "итог", "общий итог", "всего"];
/// The relative error that rounded numbers can have in their sum.
const TOLERANCE: f64 = 0.01;

pub(super) struct Totals {
    word_column: usize,
    /// The column with the largest numbers.
    amount_column: usize,
    /// The sum of the sample, without its first row.
    sample_sum: f64,
    /// The sum of the rows so far.
    sum: f64,
    /// The sum of the rows since the last total.
    partial_sum: f64,
}

impl Totals {
    /// Returns `None` for a table without numbers.
    pub fn new(body: &[&Row<'_>], width: usize, word_column: usize) -> Option<Self> {
        let sum_column =
            |column| body.iter().skip(1).filter_map(|row| parse_leading_amount(row.get_cell(column))).sum::<f64>();
        let sums = (0..width).map(|column| (column, sum_column(column)));
        let (amount_column, sample_sum) = sums.max_by(|left, right| left.1.total_cmp(&right.1))?;
        (sample_sum > 0.0).then_some(Self { word_column, amount_column, sample_sum, sum: 0.0, partial_sum: 0.0 })
    }

    /// Rows must be passed in order.
    pub fn is_total(&mut self, row: &Row<'_>, is_last: bool) -> bool {
        let label = row.get_cell(self.word_column).trim_end_matches(':');
        let amount = parse_leading_amount(row.get_cell(self.amount_column));
        let is_total = is_capitalised(label)
            && LABELS.iter().any(|known| is_same_label(known, label))
            && match amount {
                None => is_last,
                // The table may show only the largest of the rows that were summed.
                Some(amount) if self.sum == 0.0 => amount >= self.sample_sum * (1.0 - TOLERANCE),
                Some(amount) => {
                    is_last && amount >= self.sum || (amount - self.partial_sum).abs() <= amount * TOLERANCE
                }
            };
        let addend = amount.filter(|_| !is_total).unwrap_or_default();
        self.sum += addend;
        self.partial_sum = if is_total { 0.0 } else { self.partial_sum + addend };
        is_total
    }
}

/// Unlike a population, an amount has no words before it.
fn parse_leading_amount(cell: &str) -> Option<f64> {
    cell.starts_with(|c: char| c.is_ascii_digit()).then(|| parse_amount(cell, None))?
}
