//! The game in which the user guesses: a hosted series, or a round of custom words if the `host` setting is absent.

use bukva_core::app::hangman::{ListRoundWords, ListTopics};
use bukva_core::hangman::Host as WordHost;
use bukva_protocol::RunCommand;
use bukva_protocol::requests::hangman::IndexSpec;

use super::challenge::ChallengeItem;
use super::clue::{CLUE, ClueTiming};
use super::hosts::{HOST, HOSTS};
use super::series::{SeriesKind, render_series};
use super::topics::{self, TOPIC};
use crate::games::hangman::options;
use crate::games::hangman::picture::{render_picture_picker, use_picture};
use crate::ui::prelude::*;

#[component]
pub fn UserGuesses(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let lives = options::get_lives(view);
    let picture = use_picture(view);
    let source = view.resolve_source(lang);

    let topics_reply = use_query(Some(RunCommand::new(source.clone(), ListTopics)));
    let all_topics = topics_reply.get_value().unwrap_or_default();
    let requested_topic = view.get(TOPIC.name).filter(|topic| !topic.trim().is_empty());
    let is_topic_resolved = requested_topic.is_none() || topics_reply.get_fresh_value().is_some();
    let topic =
        requested_topic.as_ref().and_then(|requested_topic| topics::find_topic(&all_topics, requested_topic)).cloned();

    let custom_source = view.get_custom_source().filter(|_| view.get(HOST.name).is_none());
    let custom_words = use_query(
        custom_source
            .clone()
            .filter(|_| is_topic_resolved)
            .map(|source| RunCommand::new(IndexSpec::from_topic(source, topic.clone()), ListRoundWords)),
    );
    let selected_host = options::get_selected_choice(view, HOST.name, &HOSTS, "normal");
    let game = match custom_words.get_fresh_value().as_deref() {
        None if custom_source.is_some() && is_topic_resolved => return custom_words.render_result(|_| Html::default()),
        _ if !is_topic_resolved => topics_reply.render_result(|_| Html::default()),
        Some(Some(words)) => {
            let items = words.iter().map(|word| ChallengeItem { word: word.clone(), clue: String::new() }).collect();
            return render_series(view, Some(source), SeriesKind::Round { items, lives, is_shuffled: true });
        }
        _ => render_series(
            view,
            Some(source.clone()),
            SeriesKind::Hosted { host: selected_host.value, lives, topic: topic.clone() },
        ),
    };
    // A list without topics, such as the cities, ignores the `topic` setting.
    let unknown_topic = requested_topic.filter(|_| is_topic_resolved && topic.is_none() && !all_topics.is_empty());
    let clue_timing = ClueTiming::from_settings(view, &source, selected_host.value == WordHost::Easy);
    html! {
        <>
            { game }
            <div class="controls settings">
                if !all_topics.is_empty() {
                    { topics::render_picker(lang, view, &source, &all_topics, topic.as_deref().unwrap_or_default()) }
                }
                { HOST.render_field(lang, view, selected_host.slug) }
                { options::render_lives_picker(lang, view, lives) }
                { render_picture_picker(&host, view, picture) }
                if selected_host.value != WordHost::Evil {
                    { CLUE.render_field(lang, view, clue_timing.to_slug()) }
                }
                { ui::render_list_picker(&host, view) }
            </div>
            if let Some(topic) = unknown_topic {
                { ui::render_notice(t!(lang, "hangman-play-no-such-topic", topic = topic)) }
            }
            { ui::render_aside(lang.translate(&selected_host.summary)) }
        </>
    }
}
