//! Charts of words grouped by first and last letter.

use bukva_core::app::chain::{ListWords, MatchingWords};
use bukva_protocol::RunCommand;

use super::context::ChartContext;
use crate::ui::prelude::*;

pub fn render_heat_map(context: &ChartContext) -> Html {
    let lang = context.lang;
    let pairs = &context.overview.pairs;
    let letters: Rc<[char]> = context.get_chart_letters().iter().map(|rank| rank.letter).collect();
    let find_cell = |from: char, to: char| letters.binary_search(&from).ok().zip(letters.binary_search(&to).ok());
    let mut counts = vec![0; letters.len() * letters.len()];
    for pair in pairs {
        if let Some((row, column)) = find_cell(pair.from, pair.to) {
            counts[row * letters.len() + column] = pair.words;
        }
    }
    let visible_pairs = pairs.iter().filter(|pair| find_cell(pair.from, pair.to).is_some());
    let Some(most_frequent_pair) = visible_pairs.max_by_key(|pair| pair.words) else { return Html::default() };
    let requested_pair: Vec<char> =
        lang.get_orthography().compute_key(&context.view.get_or("pair", "")).chars().collect();
    let (from, to) = match requested_pair[..] {
        [from, to] if find_cell(from, to).is_some() => (from, to),
        _ => (most_frequent_pair.from, most_frequent_pair.to),
    };

    let labels = letters.iter().map(|&letter| lang.to_uppercase_letter(letter)).collect::<Rc<[_]>>();
    let selected_cell = find_cell(from, to);
    let on_select = context
        .view
        .create_setter("pair")
        .reform(move |(row, column): (usize, usize)| String::from_iter([letters[row], letters[column]]));
    let caption = t!(lang, "chain-explore-words-first-letter-rows", kind = context.get_entry_kind());
    ui::concat_nodes([
        ui::render_answer(t!(
            lang,
            "chain-explore-busiest-road-leads-from",
            from = lang.to_uppercase_letter(most_frequent_pair.from),
            to = lang.to_uppercase_letter(most_frequent_pair.to),
            n = most_frequent_pair.words,
            kind = context.get_entry_kind()
        )),
        html! { <charts::HeatMap {caption} rows={labels.clone()} columns={labels} counts={Rc::<[u32]>::from(counts)} {selected_cell} {on_select} /> },
        ui::render_table_section(render_matching_words(context, Some(from), to)),
    ])
}

pub fn render_endings(context: &ChartContext) -> Html {
    let label = t!(context.lang, "chain-explore-last-letter");
    let (letter, field) = context.render_letter_field("letter", label, context.overview.ranks[0].letter);
    ui::concat_nodes([ui::render_controls(field), render_matching_words(context, None, letter)])
}

fn render_matching_words(context: &ChartContext, starts_on: Option<char>, ends_on: char) -> Html {
    context.render_query(
        RunCommand::new(context.setup.clone(), ListWords { starts_on, ends_on }),
        move |context, &MatchingWords { ref lines, omitted_count }| {
            let lang = context.lang;
            let word_count = lines.lines().count() + omitted_count;
            let to = lang.to_uppercase_letter(ends_on);
            let sentence = match starts_on.map(|letter| lang.to_uppercase_letter(letter)) {
                Some(from) => t!(
                    lang,
                    "chain-explore-from-to-words",
                    from = from,
                    to = to,
                    n = word_count,
                    kind = context.get_entry_kind()
                ),
                None => {
                    t!(lang, "chain-explore-words-end-on", n = word_count, to = to, kind = context.get_entry_kind())
                }
            };
            let file_stem = format!("words-{}-{ends_on}", starts_on.map_or("ending".into(), String::from));
            html! {
                <>
                    { ui::render_unless_bare(html! { <p class="answer" role="status">{ sentence }</p> }) }
                    if !lines.is_empty() {
                        { context.render_word_list(lines, "", &file_stem) }
                    }
                    if omitted_count > 0 {
                        { ui::render_aside(t!(lang, "chain-explore-offensive-not-shown", n = omitted_count)) }
                    }
                </>
            }
        },
    )
}
