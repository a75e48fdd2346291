//! Hangman's items on the home page: the daily word and the games in progress.

use super::challenge::{Challenge, use_challenge};
use super::computer::{DIALOGUE, get_outcome};
use super::daily::DailyRecords;
use super::hosts::{HOST, HOSTS};
use super::results::{GameResult, RESULTS};
use super::saved_series::{SERIES, SavedSeries};
use super::series::build_round_key;
use super::series_key::{SeriesKey, get_list_id};
use super::stats::{StatsScope, use_stats};
use super::topics::{self, TOPIC};
use crate::games::hangman::GAME;
use crate::platform::last_settings::LAST_SETTINGS;
use crate::platform::settings::{Changes, Settings};
use crate::platform::store::Records;
use crate::platform::{days, dictionaries};
use crate::ui::prelude::*;
use crate::ui::view::{STORED_PREFIX, build_route, parse_source};

const MAX_HOSTED_TEASERS: usize = 3;

fn build_play_link(changes: Changes) -> String {
    build_route(GAME.slug, "play", &Settings::default().with_changes(changes))
}

/// The daily word in the most recently played language, or else in the UI language.
#[component]
pub fn DailyTeaser() -> Html {
    let lang = use_host().lang;
    let all_series = use_records(&SERIES);
    let last_played_lang = all_series.list_recent().iter().find_map(|series| match &series.key {
        SeriesKey::Daily { list, .. } => Lang::from_tag(list),
        _ => None,
    });
    let bundled_dictionary = dictionaries::find_daily(last_played_lang.unwrap_or(lang).tag());
    let dictionary = bundled_dictionary.name.as_str();
    let records = DailyRecords { dictionary, all_series, results: use_records(&RESULTS) };
    let session = ui::DailySession::new(days::use_today(), None, &|day| records.get_state(day));
    let stats = use_stats(StatsScope::from_daily_games(bundled_dictionary));
    let href = build_play_link(vec![("game", Some("daily".into())), ("dictionary", Some(dictionary.into()))]);
    let title = t!(lang, "home-daily-word", number = days::to_puzzle_number(session.day).to_string());
    ui::render_daily_teaser(lang, href, title, session, stats.streak)
}

#[component]
pub fn UnfinishedTeasers() -> Html {
    let host = use_host();
    let lang = host.lang;
    let all_series = use_records(&SERIES).list_recent();
    let results = use_records(&RESULTS);
    let dialogue = use_records(&DIALOGUE).get_or_default();
    let last_settings = use_records(&LAST_SETTINGS).get("/hangman/play");
    let play_settings = Settings::from_query(last_settings.as_ref().map_or("", |view| &view.query));
    let challenge_task = use_challenge(play_settings.get("challenge"));
    // The challenge's teaser comes first, so adding it later would move the others.
    if challenge_task.is_running() {
        return Html::default();
    }
    let decoded_code = challenge_task.get_fresh_value();
    let challenge = decoded_code.as_deref().and_then(|result| result.as_ref().ok());
    let hosted_teasers = all_series
        .iter()
        .filter(|series| series.is_in_progress())
        .filter_map(|series| render_hosted_teaser(&host, series));
    let computer_teaser = dialogue.rules.as_ref().zip(dialogue.positions.last()).and_then(|(rules, position)| {
        let is_in_progress = get_outcome(position, rules.lives, None).is_none();
        let href = build_play_link(vec![("game", Some("computer".into()))]);
        is_in_progress.then(|| {
            render_game_teaser(lang, href, t!(lang, "hangman-play-computer-guesses"), dialogue.positions.len() - 1)
        })
    });
    render_link_teaser(lang, &all_series, &results, &play_settings, challenge)
        .into_iter()
        .chain(hosted_teasers.take(MAX_HOSTED_TEASERS))
        .chain(computer_teaser)
        .collect()
}

fn render_game_teaser(lang: Lang, href: String, kind: AttrValue, guess_count: usize) -> Html {
    ui::render_teaser(
        href,
        format!("{} · {kind}", lang.translate(&GAME.title)).into(),
        t!(lang, "home-guesses", n = guess_count),
    )
}

fn count_guesses(series: &SavedSeries) -> usize {
    series.progress.read_contents().moves.len()
}

/// Renders the teaser of a hosted game, or returns `None` if its list is unavailable.
fn render_hosted_teaser(host: &Host, series: &SavedSeries) -> Option<Html> {
    let SeriesKey::Hosted { host: word_host, lives, list, seed, topic } = &series.key else { return None };
    let choice = HOSTS.iter().find(|choice| choice.value == *word_host)?;
    let is_bundled = dictionaries::get_all().iter().any(|bundled_dictionary| bundled_dictionary.name == *list);
    let is_user_list = host.user_lists.iter().any(|user_list| user_list.id == *list);
    let dictionary = if is_user_list { format!("{STORED_PREFIX}{list}") } else { is_bundled.then(|| list.clone())? };
    let topic_title = topic.as_ref().map(|topic| topics::get_title(host.lang, &parse_source(&dictionary), topic));
    let settings = Settings::default().with_changes(vec![
        ("dictionary", Some(dictionary.into())),
        (HOST.name, Some(choice.slug.into())),
        ("lives", Some(lives.to_string().into())),
        (TOPIC.name, topic.clone().map(AttrValue::from)),
        ("seed", seed.map(|seed| seed.to_string().into())),
    ]);
    let title = topic_title.unwrap_or_else(|| ui::get_list_title(host, &settings));
    Some(render_game_teaser(host.lang, build_route(GAME.slug, "play", &settings), title, count_guesses(series)))
}

/// Renders the teaser of a game on words from a link. It is reachable only through that link, and `settings` holds the
/// most recent one. `challenge` is its decoded code.
fn render_link_teaser(
    lang: Lang,
    all_series: &[Rc<SavedSeries>],
    results: &Records<GameResult>,
    settings: &Settings,
    challenge: Option<&Challenge>,
) -> Option<Html> {
    let language = settings.get("language");
    let (series, title) = if let Some(Challenge { items, lives }) = challenge {
        let key = build_round_key(items, *lives, language.unwrap_or_default().to_string(), None);
        let series = all_series.iter().find(|series| series.key == key)?;
        let is_unfinished = results.list_attempt_outcomes(&key, series.current.seed).len() < items.len();
        (is_unfinished.then_some(series)?, text!("home-a-challenge"))
    } else {
        let list_id = get_list_id(&Source::Text(settings.get("words")?.to_string()).with_language(language.as_deref()));
        let has_same_list = |series: &&Rc<SavedSeries>| matches!(&series.key, SeriesKey::Round { list, .. } | SeriesKey::Hosted { list, .. } if *list == list_id);
        (
            all_series.iter().find(has_same_list).filter(|series| series.is_in_progress())?,
            text!("common-words-of-the-link"),
        )
    };
    Some(render_game_teaser(
        lang,
        build_route(GAME.slug, "play", settings),
        lang.translate(&title),
        count_guesses(series),
    ))
}
