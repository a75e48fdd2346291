//! Replays a user-supplied word with each strategy.

use bukva_core::app::hangman::{Replay, ReplayWord};
use bukva_core::hangman::{Guesser, Strategy};
use bukva_protocol::RunCommand;

use crate::games::hangman::options::{self, SettingChoice};
use crate::games::hangman::strategies::STRATEGIES;
use crate::games::hangman::word::render_guess;
use crate::ui::prelude::*;

#[component]
pub fn WordReplay(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let source = view.resolve_source(lang);
    let lives = options::get_lives(view);
    let example = match &source {
        Source::Bundled(name) if name.starts_with("ru-") => "жижа",
        Source::Bundled(name) if name.starts_with("en-") => "jazz",
        Source::Bundled(_) => "さくら",
        _ => "",
    };
    let word = view.get_or("word", example);
    let word_input = use_state(|| None::<AttrValue>);
    let build_request = |strategy| {
        RunCommand::new(
            source.clone().into(),
            ReplayWord {
                word: word.to_string(),
                guesser: Guesser::new(strategy, lives).with_seed(view.get_seed().unwrap_or(0)),
            },
        )
    };
    let greedy_task = use_query((!word.trim().is_empty()).then(|| build_request(Strategy::Greedy)));

    let pending_input = word_input.clone();
    let setter = word_input.setter();
    let on_word = view.create_setter::<AttrValue>("word");
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(word) = &*pending_input {
            on_word.emit(word.clone());
        }
        pending_input.set(None);
    };
    let input_value = Option::clone(&word_input).unwrap_or(word.clone());
    let render_replays = |replay: &Rc<Replay>| {
        let render_replay = |choice: &'static SettingChoice<Strategy>| html! { <StrategyReplay title={choice.title} request={build_request(choice.value)} /> };
        html! {
            <>
                { ui::render_answer(format_summary(lang, replay).into()) }
                <div class="hangman-replays">{ for STRATEGIES.iter().map(render_replay) }</div>
            </>
        }
    };
    let content = html! {
        <>
            <form class="controls" {onsubmit}>
                { ui::render_text_field(lang.translate(&super::WORD.label), input_value, AttrValue::default(), Callback::from(move |text| setter.set(Some(text)))) }
                <button type="submit" class="button primary">{ t!(lang, "hangman-explore-replay") }</button>
                { options::render_lives_picker(lang, view, lives) }
            </form>
            { greedy_task.render_result(render_replays) }
        </>
    };
    ui::render_finding(t!(lang, "hangman-explore-how-hard-my-word"), content)
}

fn format_summary(lang: Lang, Replay { key, is_in_dictionary, playout, .. }: &Replay) -> String {
    let result = if playout.won {
        t!(lang, "hangman-explore-greedy-strategy-finds-misses", word = key, n = playout.misses)
    } else {
        t!(lang, "hangman-explore-beats-the-greedy-strategy", word = key)
    };
    let caveat = t!(lang, "hangman-explore-not-dictionary-every-strategy");
    format!("{result}{}", if *is_in_dictionary { "" } else { &caveat })
}

#[derive(PartialEq, Properties)]
struct StrategyReplayProps {
    title: Text,
    request: RunCommand<ReplayWord>,
}

/// Each strategy sends its own request, so that slow strategies do not delay the others.
#[component]
fn StrategyReplay(StrategyReplayProps { title, request }: &StrategyReplayProps) -> Html {
    let lang = use_host().lang;
    let replay = use_query(Some(request.clone()));
    let render_playout = |replay: &Rc<Replay>| {
        let Replay { key, playout, totals, .. } = &**replay;
        let (class, result) = if playout.won {
            ("badge good", t!(lang, "hangman-explore-found-misses", n = playout.misses))
        } else {
            ("badge bad", t!(lang, "hangman-explore-not-found"))
        };
        let totals_text = totals.map(|totals| {
            let win_rate = lang.format_percent(1.0 - totals.lost as f64 / totals.games as f64, 0);
            t!(lang, "hangman-explore-this-is-one-game", n = totals.games, share = win_rate)
        });
        html! {
            <div class="row">
                <span class="guesses">{ for playout.guesses.iter().map(|&letter| render_guess(lang, &letter.to_string(), key.contains(letter))) }</span>
                <span {class}>{ result }</span>
                { totals_text.map(|totals_text| html! { <span class="aside">{ totals_text }</span> }).unwrap_or_default() }
            </div>
        }
    };
    html! { <section><h3>{ lang.translate(title) }</h3>{ replay.render_result(render_playout) }</section> }
}
