//! The provably optimal letter, for a position that is small enough to solve exactly.

use bukva_core::app::hangman::{BLANK, ProveLetter, Solution};
use bukva_core::hangman::{Proof, Suggestion};
use bukva_protocol::RunCommand;

use crate::ui::prelude::*;

fn count_remaining_lives(solution: &Solution, lives: u32) -> usize {
    (lives as usize).saturating_sub(solution.misses.chars().count())
}

/// Returns an optimal letter, preferring that of `solution`. `None` until it is proven, and if no lives remain.
#[hook]
pub fn use_proof(source: Source, solution: Option<Rc<Solution>>, lives: u32) -> Option<Proof> {
    let is_provable =
        |solution: &Rc<Solution>| solution.suggestion.candidate_count > 1 && count_remaining_lives(solution, lives) > 0;
    let request = solution.filter(is_provable).and_then(|solution| {
        let Solution { pattern, misses, suggestion, .. } = &*solution;
        let command =
            ProveLetter { pattern: pattern.clone(), misses: misses.clone(), letter: suggestion.letter?, lives };
        Some(RunCommand::new(source.into(), command))
    });
    let is_requested = request.is_some();
    let reply = use_query(request);
    reply.get_fresh_value().and_then(|proof| *proof).filter(|_| is_requested)
}

/// Returns the suggestion to display: with the letter of `proof`, and with no forecast if no lives remain.
pub fn apply_proof(solution: &Solution, proof: Option<Proof>, lives: u32) -> Suggestion {
    let mut suggestion = solution.suggestion.clone();
    suggestion.letter = proof.map(|proof| proof.letter).or(suggestion.letter);
    suggestion.losses = suggestion.losses.filter(|_| count_remaining_lives(solution, lives) > 0);
    suggestion
}

/// `solution` is `None` while the suggestion is being computed.
pub fn render_proof(lang: Lang, solution: Option<&Solution>, proof: Option<Proof>, lives: u32) -> Html {
    let is_lost = |solution: &Solution| solution.pattern.contains(BLANK) && count_remaining_lives(solution, lives) == 0;
    html! {
        <p class="hangman-proof" role="status">
            if let Some((solution, proof)) = solution.zip(proof) {
                <span class="badge good">{ t!(lang, "hangman-proven-best-letter", letter = lang.to_uppercase_letter(proof.letter)) }</span>
                { " " }
                { explain_proof(lang, solution, proof, lives) }
            } else if solution.is_some_and(is_lost) {
                { t!(lang, "hangman-solver-no-lives-left") }
            }
        </p>
    }
}

fn explain_proof(lang: Lang, solution: &Solution, proof: Proof, lives: u32) -> AttrValue {
    let remaining_lives = count_remaining_lives(solution, lives);
    let candidate_count = solution.suggestion.candidate_count;
    let win_count = candidate_count - proof.losses as usize;
    match solution.suggestion.letter.filter(|&letter| letter != proof.letter) {
        Some(suggested_letter) => {
            t!(
                lang,
                "hangman-proof-wins-more",
                n = remaining_lives,
                won = win_count,
                words = candidate_count,
                other = lang.to_uppercase_letter(suggested_letter)
            )
        }
        None if win_count == candidate_count => t!(lang, "hangman-proof-wins-all", n = remaining_lives),
        None => t!(lang, "hangman-proof-wins-most", n = remaining_lives, won = win_count, words = candidate_count),
    }
}
