//! The post-game review: compares each guess with the best letter, which is proven optimal if the position is small
//! enough.

use bukva_core::app::hangman::{ProveMoves, ReviewGame, get_move_letter};
use bukva_core::hangman::{MoveKind, Proof, ReviewedMove, SavedGame};
use bukva_protocol::RunCommand;
use bukva_protocol::requests::hangman::{GameSpec, Opening};

use super::link_words::use_review_source;
use crate::games::hangman::word::render_guess;
use crate::ui::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct ReviewProps {
    pub source: Source,
    pub game: SavedGame,
}

#[component]
pub fn Review(ReviewProps { source, game }: &ReviewProps) -> Html {
    let lang = use_host().lang;
    let source = use_review_source(source);
    let spec =
        source.clone().ok().map(|source| GameSpec { index: source.into(), opening: Opening::Saved(game.clone()) });
    let review = use_query(spec.clone().map(|spec| RunCommand::new(spec, ReviewGame::default())));
    let proofs = use_query(spec.map(|spec| RunCommand::new(spec, ProveMoves))).get_fresh_value();
    let proofs = proofs.as_deref().map_or(&[][..], Vec::as_slice);
    if let Err(fallback) = source {
        return fallback;
    }
    let title = t!(lang, "common-review");
    html! {
        <section class="hangman-review stack">
            { review.render_result(|moves| html! {
                <>
                    { render_summary(lang, moves, proofs) }
                    { ui::render_scroll_area(title, html! {
                        <table>
                            <thead>
                                <tr>
                                    <th scope="col">{ t!(lang, "hangman-play-position") }</th>
                                    <th scope="col" class="number">{ t!(lang, "common-words") }</th>
                                    <th scope="col">{ t!(lang, "hangman-play-your-guess") }</th>
                                    <th scope="col">{ t!(lang, "hangman-play-best-guess") }</th>
                                </tr>
                            </thead>
                            <tbody>{ for zip_with_proofs(moves, proofs).map(|(reviewed_move, proof)| render_row(lang, reviewed_move, proof)) }</tbody>
                        </table>
                    }) }
                    { ui::render_aside(t!(lang, "hangman-play-percentage-share-fitting-words")) }
                </>
            }) }
        </section>
    }
}

fn is_most_probable(reviewed_move: &ReviewedMove) -> bool {
    reviewed_move.probability.zip(reviewed_move.best).is_some_and(|(probability, best)| probability >= best.probability)
}

/// Pairs each of `moves` with its proof. Omits a proof with no losses that only confirms an improbable guess, since
/// with many lives almost any letter wins.
fn zip_with_proofs<'a>(
    moves: &'a [ReviewedMove],
    proofs: &'a [Option<Proof>],
) -> impl Iterator<Item = (&'a ReviewedMove, Option<Proof>)> {
    moves.iter().enumerate().map(|(index, reviewed_move)| {
        let is_informative = |proof: &Proof| {
            proof.losses > 0
                || is_most_probable(reviewed_move)
                || get_move_letter(&reviewed_move.played) != Some(proof.letter)
        };
        (reviewed_move, proofs.get(index).copied().flatten().filter(is_informative))
    })
}

fn is_best_move(reviewed_move: &ReviewedMove, proof: Option<Proof>) -> bool {
    proof.map_or(is_most_probable(reviewed_move), |proof| get_move_letter(&reviewed_move.played) == Some(proof.letter))
}

fn render_summary(lang: Lang, moves: &[ReviewedMove], proofs: &[Option<Proof>]) -> Html {
    let iter_letter_moves =
        || zip_with_proofs(moves, proofs).filter(|(reviewed_move, _)| reviewed_move.played.kind == MoveKind::Letter);
    let best_move_count =
        iter_letter_moves().filter(|&(reviewed_move, proof)| is_best_move(reviewed_move, proof)).count();
    let move_count = iter_letter_moves().count();
    html! {
        if move_count > 0 {
            <p>{ t!(lang, "hangman-play-chose-best-letter-times", best = best_move_count, all = move_count) }</p>
        }
    }
}

fn render_row(lang: Lang, reviewed_move: &ReviewedMove, proof: Option<Proof>) -> Html {
    let ReviewedMove { played: game_move, pattern, candidate_count, probability, best, .. } = reviewed_move;
    let annotation = match game_move.kind {
        MoveKind::Hint => Some(t!(lang, "hangman-play-hint")),
        _ => probability.map(|chance| lang.format_percent(chance, 0)),
    };
    let is_letter_guess = game_move.kind == MoveKind::Letter;
    html! {
        <tr>
            <td class="pattern"><bdo dir={lang.get_list_direction()}>{ lang.to_uppercase(pattern) }</bdo></td>
            <td class="number">{ lang.format_count(*candidate_count) }</td>
            <td>{ render_guess(lang, &game_move.guess, game_move.hit) }{ " " }{ annotation.unwrap_or_default() }</td>
            <td>
                if is_letter_guess && is_best_move(reviewed_move, proof) {
                    <span class="badge good">{ t!(lang, "hangman-play-yours") }</span>
                } else if let Some(proof) = proof.filter(|proof| best.is_none_or(|best| best.letter != proof.letter)) {
                    <b class="guess">{ lang.to_uppercase_letter(proof.letter) }</b>
                } else if let Some(best) = best {
                    <b class="guess">{ lang.to_uppercase_letter(best.letter) }</b>{ " " }{ lang.format_percent(best.probability, 0) }
                }
                if proof.is_some() {
                    <small class="proven">{ t!(lang, "hangman-proven-best") }</small>
                }
            </td>
        </tr>
    }
}
