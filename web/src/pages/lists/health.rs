//! A list's statistics and data-quality report.

use bukva_core::app::words::ListSummary;
use bukva_core::words::{CityTest, Finding, Health, Script};

use super::entry_details::render_entry_details;
use crate::ui::prelude::*;

/// Limit on displayed letters, since a Chinese list has thousands.
const MAX_DISPLAYED_LETTERS: usize = 100;
/// Longer entries share the chart's last column.
const MAX_CHART_LENGTH: usize = 25;

pub fn render_word_sample(lang: Lang, summary: &ListSummary) -> Html {
    html! { <><ui::WordList lines={summary.first_words.clone()} initial_count={24} />{ render_entry_details(lang, summary) }</> }
}

pub fn render_health_report(lang: Lang, health: &Health) -> Html {
    let iter_lengths = || (0..health.lengths.len()).filter(|&length| health.lengths[length] > 0);
    let alphabet: Vec<char> = health.alphabet.iter().map(|letter| letter.letter).collect();
    let mut rows = vec![
        render_report_row(
            t!(lang, "lists-alphabet"),
            t!(
                lang,
                "lists-script-n-letters-letters",
                script = get_script_name(lang, health.script),
                n = alphabet.len(),
                letters = join_letters(&alphabet),
            ),
            false,
        ),
        render_report_row(
            t!(lang, "lists-lengths"),
            t!(
                lang,
                "lists-shortest-longest-commonest",
                min = iter_lengths().next().unwrap_or(0),
                max = iter_lengths().next_back().unwrap_or(0),
                usual = iter_lengths().max_by_key(|&length| health.lengths[length]).unwrap_or(0),
            ),
            false,
        ),
        render_report_row(t!(lang, "lists-dead-ends"), describe_dead_ends(lang, &health.dead_ends), false),
        render_finding_row(lang, t!(lang, "lists-in-another-script"), &health.other_script, &str::to_owned),
        render_finding_row(lang, t!(lang, "lists-mixed-look-alike-letters"), &health.mixed_script, &|word| {
            mark_homoglyphs(word, health.script)
        }),
    ];
    rows.extend(health.cities.as_ref().map(|test| render_city_test(lang, test)));
    html! {
        <>
            <dl class="health">{ for rows }</dl>
            { ui::render_collapsible(t!(lang, "lists-chart-of-lengths"), render_length_chart(lang, &health.lengths)) }
        </>
    }
}

fn render_report_row(name: AttrValue, value: AttrValue, is_warning: bool) -> Html {
    html! { <div class={is_warning.then_some("fault")}><dt>{ name }</dt><dd>{ value }</dd></div> }
}

fn get_script_name(lang: Lang, script: Script) -> AttrValue {
    match script {
        Script::Latin => t!(lang, "lists-latin"),
        Script::Cyrillic => t!(lang, "lists-cyrillic"),
        Script::Kana => t!(lang, "lists-kana"),
        Script::Greek => t!(lang, "lists-greek"),
        _ => t!(lang, "lists-another-script"),
    }
}

fn join_letters(letters: &[char]) -> String {
    let text: String = letters.iter().take(MAX_DISPLAYED_LETTERS).flat_map(|&letter| [' ', letter]).skip(1).collect();
    if letters.len() > MAX_DISPLAYED_LETTERS { text + "…" } else { text }
}

fn describe_dead_ends(lang: Lang, letters: &[char]) -> AttrValue {
    if letters.is_empty() {
        return t!(lang, "lists-none");
    }
    t!(lang, "lists-some-entries-end-these", letters = join_letters(letters))
}

fn render_finding_row(lang: Lang, name: AttrValue, finding: &Finding, format_word: &dyn Fn(&str) -> String) -> Html {
    let value = match finding.count {
        0 => t!(lang, "lists-none"),
        n => t!(
            lang,
            "lists-n-entries-examples-more",
            n = n,
            examples = finding.examples.iter().map(|word| format_word(word)).collect::<Vec<_>>().join(", "),
            more = if n > finding.examples.len() { "…" } else { "" },
        ),
    };
    render_report_row(name, value, finding.count > 0)
}

/// Brackets the letters that are not in `script`, as in “Тв[e]рь”, since homoglyphs look identical.
fn mark_homoglyphs(word: &str, script: Script) -> String {
    let is_other_script = |c| ![script, Script::Other].contains(&Script::from_char(c));
    word.chars()
        .map(|c| if is_other_script(c) { format!("[{c}]") } else { c.into() })
        .collect::<String>()
        .replace("][", "")
}

fn render_city_test(lang: Lang, test: &CityTest) -> Html {
    let addis_ababa_message = if test.addis_ababa {
        t!(lang, "lists-addis-ababa-is-there")
    } else {
        t!(lang, "lists-addis-ababa-is-missing")
    };
    let other_cities_message = if test.missing.is_empty() {
        t!(lang, "lists-all-other-well-known")
    } else {
        t!(
            lang,
            "lists-well-known-cities-list",
            all = test.found.len() + test.missing.len(),
            found = test.found.len(),
            missing = test.missing.join(", "),
        )
    };
    let name = t!(lang, "lists-addis-ababa-test");
    render_report_row(name, format!("{addis_ababa_message} {other_cities_message}").into(), !test.missing.is_empty())
}

fn render_length_chart(lang: Lang, lengths: &[usize]) -> Html {
    let build_bar = |length: usize| {
        let is_overflow_bucket = length == MAX_CHART_LENGTH && lengths.len() > length + 1;
        let count = if is_overflow_bucket { lengths[length..].iter().sum() } else { lengths[length] };
        charts::Bar::new(format!("{length}{}", if is_overflow_bucket { "+" } else { "" }), count as f64, false)
    };
    let bars: Vec<_> = (1..lengths.len().min(MAX_CHART_LENGTH + 1)).map(build_bar).collect();
    let labels =
        charts::Labels::new(t!(lang, "lists-entries"), charts::Unit::Count).with_x_title(t!(lang, "lists-characters"));
    charts::render_column_chart(lang, &labels, &bars)
}
