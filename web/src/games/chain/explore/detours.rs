//! The shortest chain beside hostile play, with the detours of both marked.

use bukva_core::app::chain::{MarkedChain, ShortestComparison};

use super::context::ChartContext;
use crate::ui::prelude::*;

pub fn format_verdict(
    lang: Lang,
    ShortestComparison { start, shortest, hostile, .. }: &ShortestComparison,
) -> AttrValue {
    t!(
        lang,
        "chain-explore-shortest-verdict",
        start = lang.to_uppercase_letter(*start),
        n = shortest.moves.len(),
        extra = hostile.moves.len() - shortest.moves.len(),
    )
}

pub fn render_chain_pair(context: &ChartContext, comparison: &ShortestComparison) -> Html {
    let lang = context.lang;
    html! {
        <>
            <div class="split">
                { render_marked_chain(context, t!(lang, "chain-explore-shortest-game"), &comparison.shortest, "shortest-game") }
                { render_marked_chain(context, t!(lang, "chain-explore-hostile-game"), &comparison.hostile, "hostile-game") }
            </div>
            { ui::render_aside(t!(lang, "chain-explore-detours-explained")) }
        </>
    }
}

fn render_marked_chain(context: &ChartContext, title: AttrValue, chain: &MarkedChain, file_stem: &str) -> Html {
    let lang = context.lang;
    let words: Vec<&str> = chain.moves.iter().map(|marked_move| marked_move.word.as_str()).collect();
    let marks = chain.moves.iter().map(|marked_move| marked_move.is_detour).collect();
    let figures = t!(
        lang,
        "chain-explore-game-figures",
        n = words.len(),
        detours = chain.count_detours(),
        end = lang.to_uppercase_letter(chain.ends_on),
    );
    html! {
        <div class="stack chain-compared" role="group" aria-label={title.clone()}>
            <p><b>{ title }</b><br /><span class="muted">{ figures }</span></p>
            { context.render_marked_word_list(&words.join("\n"), marks, "chain-line", file_stem) }
        </div>
    }
}
