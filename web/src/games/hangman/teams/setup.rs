//! The form that starts a round.

use bukva_core::app::hangman::{ListTopics, PLAYER_COUNTS};
use bukva_protocol::RunCommand;

use super::projector;
use super::settings::{self, CLUE, COUNT, PROJECTOR, SET, Seat, TIMER, TYPED, WHEEL};
use crate::games::hangman::class::teacher::SetChooser;
use crate::games::hangman::class::use_assignment;
use crate::games::hangman::play::{TOPIC, topics};
use crate::ui::prelude::*;

const SEAT_KINDS: [(&str, Text); 3] =
    [("human", text!("teams-seat-human")), ("easy", text!("teams-seat-easy")), ("solver", text!("teams-seat-solver"))];
const WORD_SOURCES: [(&str, Text); 3] =
    [("list", text!("teams-from-list")), ("set", text!("teams-from-set")), ("typed", text!("teams-from-host"))];
const TIMER_SECONDS: [usize; 4] = [10, 20, 30, 60];

#[derive(PartialEq, Properties)]
pub struct SetupProps {
    pub view: View,
    pub on_start: Callback<()>,
}

#[component]
pub fn Setup(SetupProps { view, on_start }: &SetupProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let assignment = use_assignment(view);
    let is_choosing_set = use_state_eq(|| false);
    let word_source = if assignment.is_some() || *is_choosing_set {
        "set"
    } else if view.get_flag(TYPED, false) {
        "typed"
    } else {
        "list"
    };
    let source = view.resolve_source(lang);
    let topics_query = use_query((word_source == "list").then(|| RunCommand::new(source.clone(), ListTopics)));
    let all_topics = topics_query.get_value().unwrap_or_default();
    let topic = topics::find_topic(&all_topics, &view.get_or(TOPIC.name, "")).cloned().unwrap_or_default();

    let has_set = assignment.is_some();
    let on_word_source = view.on_change.reform(move |slug: AttrValue| {
        is_choosing_set.set(slug == "set");
        let mut changes = vec![(TYPED, (slug == "typed").then(|| "1".into())), (SET, None), (COUNT.name, None)];
        // The language of a class's screens leaves with its set.
        changes.extend(has_set.then_some((ui::CLASS_LANGUAGE_SETTING, None)));
        changes
    });
    let mut word_sources = ui::translate_choices(lang, &WORD_SOURCES);
    word_sources.retain(|(slug, _)| !host.is_widget || slug != "set");
    let valid_set = (*assignment).as_ref().and_then(|result| result.as_ref().ok());
    let set_length = valid_set.map(|set| set.words.len());
    let count_choices = ui::build_number_choices(lang, &mut (1..=set_length.unwrap_or(12)));
    let mut timer_choices = vec![("0".into(), t!(lang, "teams-off"))];
    timer_choices.extend(TIMER_SECONDS.map(|n| (n.to_string().into(), t!(lang, "teams-n-seconds", n = n))));
    let on_clue = view.create_setter(CLUE).reform(|is_visible| if is_visible { "start" } else { "request" });
    let can_start = word_source != "set" || valid_set.is_some();
    html! {
        <div class="teams-setup">
            <section class="stack">
                <h2>{ t!(lang, "teams-players") }</h2>
                { render_seats(lang, view) }
            </section>
            <section class="stack">
                <h2>{ t!(lang, "teams-words") }</h2>
                { ui::render_segmented_control(t!(lang, "teams-words"), word_source, &word_sources, on_word_source) }
                if let Some(Err(error)) = &*assignment {
                    { ui::render_error(error.format_message(lang)) }
                } else if let Some(set) = valid_set {
                    <p class="teams-set-title" dir="auto">{ &set.title }</p>
                } else if word_source == "set" {
                    { render_lazy_component!(hangman_class, SetChooser, ViewProps { view: view.clone() }) }
                }
                <div class="controls">
                    if word_source == "list" {
                        { ui::render_list_picker(&host, view) }
                    }
                    if !all_topics.is_empty() {
                        { topics::render_picker(lang, view, &source, &all_topics, &topic) }
                    }
                    { ui::render_select(lang.translate(&COUNT.label), &settings::get_word_count(view, set_length).to_string(), &count_choices, view.create_setter(COUNT.name)) }
                    { ui::render_select(t!(lang, "teams-timer"), &settings::get_timer_seconds(view).to_string(), &timer_choices, view.create_setter(TIMER)) }
                </div>
                <div class="controls">
                    { ui::render_checkbox(lang.translate(&WHEEL.label), settings::has_wheel(view, host.is_widget), view.create_setter(WHEEL.name)) }
                    { ui::render_checkbox(t!(lang, "teams-clues"), settings::is_clue_visible(view), on_clue) }
                    if !host.is_widget {
                        { ui::render_checkbox(t!(lang, "teams-projector"), view.get_flag(PROJECTOR, false), projector::create_toggle(view).reform(drop)) }
                    }
                </div>
            </section>
            <div class="teams-start">
                { ui::render_primary_button(t!(lang, "teams-start"), can_start.then(|| on_start.clone())) }
                { ui::render_aside(t!(lang, "teams-rules")) }
            </div>
        </div>
    }
}

fn render_seats(lang: Lang, view: &View) -> Html {
    let seats = settings::get_seats(view);
    let create_editor = |index: usize, edit: fn(&mut Vec<Seat>, usize, AttrValue)| {
        let seats = seats.clone();
        view.on_change.reform(move |value| {
            let mut seats = seats.clone();
            edit(&mut seats, index, value);
            settings::build_seat_changes(&seats)
        })
    };
    let render_seat = |(index, seat): (usize, &Seat)| {
        let n = index + 1;
        let on_name = create_editor(index, |seats, index, name| seats[index].name = name.to_string());
        let on_kind =
            create_editor(index, |seats, index, slug| seats[index].strength = settings::parse_strength(&slug));
        let onclick = create_editor(index, |seats, index, _| _ = seats.remove(index)).reform(|_| AttrValue::default());
        html! {
            <li key={index} data-seat={index.to_string()}>
                { ui::render_text_field(t!(lang, "teams-name-n", n = n), seat.name.clone().into(), seat.get_display_name(lang, index), on_name) }
                { ui::render_select(t!(lang, "teams-seat-n", n = n), settings::to_slug(seat.strength), &ui::translate_choices(lang, &SEAT_KINDS), on_kind) }
                if seats.len() > *PLAYER_COUNTS.start() {
                    <button type="button" class="button" aria-label={t!(lang, "teams-remove-n", n = n)} {onclick}>{ "×" }</button>
                }
            </li>
        }
    };
    let on_add = create_editor(0, |seats, _, _| seats.push(Seat::default())).reform(|()| AttrValue::default());
    html! {
        <>
            <ol class="teams-seats">{ for seats.iter().enumerate().map(render_seat) }</ol>
            <div class="row">{ ui::render_button(t!(lang, "teams-add-player"), (seats.len() < *PLAYER_COUNTS.end()).then_some(on_add)) }</div>
        </>
    }
}
