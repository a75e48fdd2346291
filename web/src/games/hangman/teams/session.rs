//! One word of a round: selects it, sends the players' actions to the worker, and stores the results.

use bukva_core::app::hangman::{
    ApplyTeamActions, ListRoundWords, ListTopics, TeamAction, TeamOpening, TeamResult, get_team_word,
};
use bukva_core::app::sort_cold_by_key;
use bukva_core::hangman::{SavedTeamGame, TeamMoveKind, TeamOptions, TeamState};
use bukva_core::words::Script;
use bukva_protocol::RunCommand;
use bukva_protocol::requests::hangman::IndexSpec;
use serde::Serialize;

use super::board::Board;
use super::forms::HostForm;
use super::round::{ROUNDS, TeamRound};
use super::scoreboard::{Podium, find_leaders};
use super::settings;
use crate::games::hangman::class::use_assignment;
use crate::games::hangman::play::{Clue, ClueLookup, ClueTiming, TOPIC, build_source, compute_checksum, topics};
use crate::platform::dictionaries;
use crate::platform::store::Record;
use crate::ui::Cue;
use crate::ui::prelude::*;

/// The `detail` of the widget's `finish` event.
#[derive(Serialize)]
struct WordEvent<'a> {
    won: bool,
    word: &'a Option<String>,
    winner: Option<usize>,
    players: &'a [String],
    scores: &'a [u32],
}

/// The `detail` of the widget's `score` event.
#[derive(Serialize)]
struct RoundEvent<'a> {
    winners: Vec<usize>,
    players: &'a [String],
    scores: &'a [u32],
}

#[derive(PartialEq, Properties)]
pub struct SessionProps {
    pub view: View,
    pub round: Rc<TeamRound>,
    pub on_quit: Callback<()>,
}

#[component]
pub fn Session(SessionProps { view, round, on_quit }: &SessionProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let round_view = round.build_view(view);
    let assignment = use_assignment(&round_view);
    let set = (*assignment).as_ref().and_then(|result| result.as_ref().ok());
    let is_typed = set.is_none() && round_view.get_flag(settings::TYPED, false);
    let is_from_list = set.is_none() && !is_typed;
    let source = match (set, &round.typed_word) {
        (Some(set), _) => build_source(set.list_words(), Some(&set.language)),
        // A dictionary of the typed word alone would tell the computer the word.
        (None, Some((word, _))) => {
            let script = word.chars().find(|c| c.is_alphabetic()).map(Script::from_char);
            Source::Bundled(dictionaries::find_common_words(script).name.clone())
        }
        (None, None) => round_view.resolve_source(lang),
    };

    let requested_topic = round_view.get(TOPIC.name).filter(|_| is_from_list);
    let topics_query = use_query(requested_topic.as_ref().map(|_| RunCommand::new(source.clone(), ListTopics)));
    let all_topics = topics_query.get_fresh_value();
    let is_topic_resolved = requested_topic.is_none() || all_topics.is_some();
    let topic = all_topics.zip(requested_topic).and_then(|(all, name)| topics::find_topic(&all, &name).cloned());
    let index = IndexSpec::from_topic(source.clone(), topic.clone());
    let is_custom = is_from_list && round_view.get_custom_source().is_some();
    let words_query =
        use_query((is_custom && is_topic_resolved).then(|| RunCommand::new(index.clone(), ListRoundWords)));
    let mut entries = match words_query.get_fresh_value() {
        _ if !is_topic_resolved => return topics_query.render_result(|_| Html::default()),
        None if is_custom => return words_query.render_result(|_| Html::default()),
        Some(words) => (*words).clone().map(|words| words.into_iter().map(|word| (word, String::new())).collect()),
        None => set.map(|set| set.words.clone()),
    };
    if let Some(entries) = &mut entries {
        sort_cold_by_key(entries, |(word, _)| compute_checksum(format!("{} {word}", round.seed).as_bytes()));
    }

    let seats = settings::get_seats(&round_view);
    let names = seats.iter().enumerate().map(|(index, seat)| seat.get_display_name(lang, index).to_string());
    let players: Vec<String> = names.collect();
    let word_index = round.played_words.len();
    let word_count = settings::get_word_count(&round_view, entries.as_ref().map(Vec::len));
    if word_index >= word_count {
        return html! { <Podium {players} scores={round.scores.clone()} on_quit={on_quit.clone()} /> };
    }
    let mut progress = t!(lang, "teams-word-n-of", n = word_index + 1, count = word_count);
    if is_typed && round.typed_word.is_none() {
        let on_word = create_updater(&host, round, |round, typed_word| round.typed_word = Some(typed_word));
        return html! { <HostForm {progress} {on_word} on_quit={on_quit.clone()} /> };
    }
    if let Some(topic) = &topic {
        progress = format!("{progress} · {}", topics::get_title(lang, &source, topic)).into();
    }

    let entry = round.typed_word.clone().or_else(|| entries?.into_iter().nth(word_index));
    let mut options = TeamOptions::default()
        .with_turn(word_index % players.len())
        .with_players(players)
        .with_wheel(settings::has_wheel(&round_view, host.is_widget))
        .with_seed(round.seed.wrapping_add(word_index as u32))
        .with_scores(round.scores.clone())
        .with_avoid(round.played_words.clone())
        .with_show_articles(set.is_some_and(|set| set.shows_articles));
    options.word = entry.as_ref().map(|(word, _)| word.clone());
    let clue = match (entry, &round.game) {
        (_, Some(game)) if is_from_list => {
            let lookup = ClueLookup { source: source.clone(), topic, timing: ClueTiming::Start };
            Some(
                html! { <Clue {lookup} word={get_team_word(game).to_owned()} is_open=true on_open={Callback::noop()} /> },
            )
        }
        (Some((_, clue)), _) if !clue.is_empty() => Some(html! { <p class="hangman-clue" dir="auto">{ clue }</p> }),
        _ => None,
    };
    let is_last_word = word_index + 1 == word_count;
    html! {
        <ui::ListLanguage {source}>
            <WordGame view={view.clone()} round={round.clone()} {index} {options} {clue} {progress} {is_last_word}
                on_quit={on_quit.clone()} />
        </ui::ListLanguage>
    }
}

/// Creates a callback that applies `mutate` to the stored round, unless another tab has changed it since `round`.
fn create_updater<T: 'static>(host: &Host, round: &Rc<TeamRound>, mutate: fn(&mut TeamRound, T)) -> Callback<T> {
    let (rounds, round) = (host.store.open(&ROUNDS), round.clone());
    Callback::from(move |input| {
        rounds.update(&round.get_key(), |stored_round| {
            if *stored_round == *round {
                mutate(stored_round, input);
            }
        });
    })
}

/// The actions that await their reply, and the save that they apply to.
#[derive(Default)]
struct ActionQueue {
    base: Option<SavedTeamGame>,
    actions: Vec<TeamAction>,
}

#[derive(PartialEq, Properties)]
struct WordGameProps {
    view: View,
    round: Rc<TeamRound>,
    index: IndexSpec,
    options: TeamOptions,
    clue: Option<Html>,
    progress: AttrValue,
    is_last_word: bool,
    on_quit: Callback<()>,
}

#[component]
fn WordGame(props: &WordGameProps) -> Html {
    let WordGameProps { view, round, index, options, on_quit, .. } = props;
    let host = use_host();
    let lang = host.lang;
    let redraw = use_force_update();
    let on_cue = ui::use_feedback();
    let refusal = use_state(|| None);
    let queue = use_mut_ref(ActionQueue::default);
    // Another tab's move makes the queued actions obsolete.
    if queue.borrow().base != round.game {
        queue.replace(ActionQueue { base: round.game.clone(), actions: Vec::new() });
    }
    let actions = queue.borrow().actions.clone();
    let action_count = actions.len();
    let is_undo = matches!(actions.last(), Some(TeamAction::Truncate(_)));
    let opening = round.game.clone().map_or_else(|| TeamOpening::New(options.clone()), TeamOpening::Saved);
    let query = use_query(Some(RunCommand::new(index.clone(), ApplyTeamActions { opening, actions })));

    let new_result = query.get_fresh_value().filter(|_| action_count > 0 || round.game.is_none());
    let store_game = create_updater(&host, round, |round, game| round.game = Some(game));
    use_effect_with(new_result, {
        let (queue, refusal, view, is_last_word) = (queue.clone(), refusal.setter(), view.clone(), props.is_last_word);
        move |result: &Option<Rc<TeamResult>>| {
            let Some(result) = result else { return };
            let previous_queue = queue.take();
            let actions = previous_queue.actions.into_iter().skip(action_count).collect();
            queue.replace(ActionQueue { base: Some(result.saved_game.clone()), actions });
            store_game.emit(result.saved_game.clone());
            refusal.set(result.refusal.clone().map(|diagnostic| lang.format_failure(&diagnostic.into())));
            if !is_undo && previous_queue.base.is_some_and(|base| base != result.saved_game) {
                report_move(&view, &result.state, is_last_word, &on_cue);
            }
        }
    });

    let on_action = Callback::from(move |action| {
        queue.borrow_mut().actions.push(action);
        redraw.force_update();
    });
    let Some(result) = query.get_value() else {
        return html! {
            <div class="stack">
                { query.render_result(|_| Html::default()) }
                if query.get_failure().is_some() {
                    <div class="row">{ ui::render_button(t!(lang, "teams-new-round"), on_quit.clone()) }</div>
                }
            </div>
        };
    };
    let finished_word = (result.state.word.clone().unwrap_or_default(), result.state.scores.clone());
    let on_next = create_updater(&host, round, |round, (word, scores)| round.finish_word(word, scores))
        .reform(move |()| finished_word.clone());
    let strengths: Vec<_> = settings::get_seats(&round.build_view(view)).iter().map(|seat| seat.strength).collect();
    html! {
        <Board view={view.clone()} {result} {strengths} has_wheel={options.wheel} refusal={(*refusal).clone()}
            is_busy={query.is_running()} is_loading={query.is_waiting_for_tail()} clue={props.clue.clone()}
            progress={props.progress.clone()} is_last_word={props.is_last_word} {on_action} {on_next} on_quit={on_quit.clone()} />
    }
}

/// Plays the cue of the last move of `state`, and emits a widget's events if that move has ended the word.
fn report_move(view: &View, state: &TeamState, is_last_word: bool, on_cue: &Callback<Cue>) {
    let TeamState { word, winner, players, scores, .. } = state;
    match state.moves.last() {
        _ if winner.is_some() => on_cue.emit(Cue::Win),
        Some(last_move) if last_move.hit => on_cue.emit(Cue::Hit),
        Some(last_move) if last_move.kind != TeamMoveKind::Spin => on_cue.emit(Cue::Miss),
        _ => {}
    }
    if state.over {
        view.emit_event("finish", &WordEvent { won: winner.is_some(), word, winner: *winner, players, scores });
        if is_last_word {
            view.emit_event("score", &RoundEvent { winners: find_leaders(scores), players, scores });
        }
    }
}
