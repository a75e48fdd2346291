//! The game in which the computer guesses the user's word.

mod dialogue;
mod question;
mod reasoning;

use bukva_core::app::hangman::{Solution, SolvePosition};
use bukva_core::hangman::Guesser;
use bukva_protocol::RunCommand;

pub use self::dialogue::{DIALOGUE, get_outcome};
use self::dialogue::{Dialogue, DialogueHandle, Rules};
use self::question::{get_written_word, render_question};
use self::reasoning::Reasoning;
use super::length_form::LengthForm;
use super::results::Outcome;
use crate::games::hangman::options;
use crate::games::hangman::picture::{render_picture_picker, use_picture};
use crate::games::hangman::solver::render_embeddable_as_solver;
use crate::games::hangman::strategies::STRATEGIES;
use crate::platform::generate_seed;
use crate::ui::prelude::*;

const MAX_VISIBLE_CANDIDATES: u32 = 12;

#[component]
pub fn ComputerGuesses(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let strategy = options::get_selected_choice(view, "strategy", &STRATEGIES, "planner");
    let settings =
        Rules { lives: options::get_lives(view), strategy: strategy.value, source: view.resolve_source(lang) };
    let picture = use_picture(view);
    let records = use_records(&DIALOGUE);
    let dialogue = records.get_or_default();
    let handle = DialogueHandle {
        rules: dialogue.rules.clone().unwrap_or_else(|| settings.clone()),
        dialogue,
        selected_cells: use_state_eq(Vec::new),
        records,
        undo: ui::use_undo(),
        container: use_node_ref(),
    };
    let lives = handle.rules.lives;
    let position = handle.dialogue.positions.last();
    let is_in_use = |name: &&str| position.is_some() && handle.rules.source == Source::Bundled((*name).into());
    options::use_pinned_dictionary(view, options::get_default_dictionary(view, lang).filter(is_in_use));
    // Clear the selection when the position changes, since another tab may have answered the question.
    let selection_setter = handle.selected_cells.setter();
    use_effect_with(position.cloned(), move |_| selection_setter.set(Vec::new()));
    let guesser = Guesser::new(handle.rules.strategy, lives).with_seed(handle.dialogue.seed);
    let reply = use_query(position.map(|(pattern, misses)| {
        RunCommand::new(
            handle.rules.source.clone().into(),
            SolvePosition { pattern: pattern.clone(), misses: misses.clone(), guesser, limit: MAX_VISIBLE_CANDIDATES },
        )
    }));
    let outcome = position.and_then(|position| get_outcome(position, lives, reply.get_fresh_value().as_deref()));
    let event_view = view.clone();
    use_effect_with(outcome.clone(), move |outcome| {
        if let Some(outcome) = outcome {
            event_view.emit_event("finish", outcome);
        }
    });
    let message = position.map(|_| match reply.get_failure() {
        Some(_) if outcome.is_none() => t!(lang, "hangman-play-i-cannot-go-on"),
        _ => format_status_message(lang, lives, outcome.as_ref(), reply.get_fresh_value().as_deref()),
    });
    use_announcement(message.clone());

    let seed = view.get_seed();
    let on_start = handle.create_updater(move |dialogue, pattern| {
        *dialogue = Dialogue {
            seed: seed.unwrap_or_else(generate_seed),
            positions: vec![(pattern, String::new())],
            rules: None,
        };
    });
    html! {
        <>
            <div class="hangman-board stack" ref={handle.container.clone()} tabindex="-1">
                if let Some(position) = position {
                    { render_question(lang, &handle, position, picture, message.unwrap_or_default(), reply.get_fresh_value().as_deref()) }
                    { reply.render_result(|solution| {
                        let reasoning = html! { <Reasoning solution={solution.clone()} outcome={outcome.clone()} /> };
                        render_embeddable_as_solver(&handle.rules.source, guesser, solution, reasoning)
                    }) }
                } else {
                    <LengthForm {on_start} />
                }
            </div>
            <div class="controls settings">
                { options::STRATEGY.render_field(lang, view, strategy.slug) }
                { options::render_lives_picker(lang, view, settings.lives) }
                { render_picture_picker(&host, view, picture) }
                { ui::render_list_picker(&host, view) }
            </div>
            if handle.rules != settings {
                { ui::render_notice(t!(lang, "hangman-play-settings-for-next-game")) }
            }
            { ui::render_aside(lang.translate(&strategy.summary)) }
        </>
    }
}

fn format_status_message(lang: Lang, lives: u32, outcome: Option<&Outcome>, solution: Option<&Solution>) -> AttrValue {
    match (outcome, solution.and_then(|solution| solution.suggestion.letter)) {
        (Some(Outcome { won: true, misses, .. }), _) if *misses < lives => {
            t!(lang, "hangman-play-i-know-no-more")
        }
        (Some(Outcome { won: true, .. }), _) => {
            t!(lang, "hangman-play-i-am-out-lives")
        }
        (Some(Outcome { word, .. }), _) => {
            t!(lang, "hangman-play-got-it", word = get_written_word(word, solution))
        }
        (None, Some(letter)) => {
            t!(lang, "hangman-play-does-it-have", letter = lang.to_uppercase_letter(letter))
        }
        (None, None) => t!(lang, "hangman-play-let-me-think"),
    }
}
