//! The daily word, which is the same for all players on a given date.

use bukva_core::hangman::{Move, MoveKind};

use super::game_view::BoardSlots;
use super::results::{GameResult, Outcome, RESULTS};
use super::saved_series::{Progress, SERIES, SavedSeries};
use super::score::{format_misses_and_hints, render_stats};
use super::series::{SeriesKind, render_series};
use super::series_key::{GameId, SeriesKey};
use super::stats::{StatsScope, use_stats};
use crate::games::hangman::options::use_pinned_dictionary;
use crate::games::hangman::picture::{PICTURE, Picture, render_picture_picker, use_picture};
use crate::platform::settings::Settings;
use crate::platform::store::Records;
use crate::platform::{days, dictionaries};
use crate::ui::prelude::*;

/// The stored daily games on one dictionary.
#[derive(Clone)]
pub struct DailyRecords {
    pub dictionary: &'static str,
    pub all_series: Records<SavedSeries>,
    pub results: Records<GameResult>,
}

impl DailyRecords {
    fn find_series(&self, day: i32) -> Option<Rc<SavedSeries>> {
        self.all_series.get(&SeriesKey::Daily { list: self.dictionary.into(), day }.to_record_key())
    }

    fn find_result(&self, day: i32) -> Option<Rc<GameResult>> {
        self.results.find_result(&SeriesKey::Daily { list: self.dictionary.into(), day }, GameId::default())
    }

    pub fn get_state(&self, day: i32) -> ui::DailyState {
        match (self.find_result(day), self.find_series(day).filter(|series| series.is_in_progress())) {
            (Some(result), _) => ui::DailyState::Finished { is_won: result.outcome.won, is_late: result.is_late },
            (None, Some(series)) => ui::DailyState::InProgress { is_late: series.is_late },
            (None, None) => ui::DailyState::New,
        }
    }
}

#[component]
pub fn DailyGame(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let picture = use_picture(view);
    let selected_lang = view.get("dictionary").and_then(|name| Lang::from_tag(&name));
    let daily_dictionary = dictionaries::find_daily(selected_lang.unwrap_or(lang).tag());
    let dictionary = daily_dictionary.name.as_str();
    let list = daily_dictionary.daily.as_deref().unwrap_or_default();

    let records = DailyRecords { dictionary, all_series: use_records(&SERIES), results: use_records(&RESULTS) };
    let session = ui::use_daily_session(view, &|day| records.get_state(day));
    let day = session.day;
    let stats = use_stats(StatsScope::from_daily_games(daily_dictionary));
    use_pinned_dictionary(
        view,
        (selected_lang.is_none() && session.state != ui::DailyState::New).then_some(dictionary),
    );

    let number = days::to_puzzle_number(day).to_string();
    let render_result = |result: Rc<GameResult>| {
        let progress = records.find_series(day).map(|series| series.progress.clone()).unwrap_or_default();
        let title = t!(lang, "hangman-play-daily-title", number = number.clone());
        let summary = format!("{title}: {}", format_outcome(lang, &result.outcome));
        render_share_controls(lang, &summary, &progress, &build_share_link(view, dictionary, picture))
    };
    let game_over_actions = records.find_result(day).map(render_result).unwrap_or_default();
    let heading = ui::concat_nodes([
        ui::render_answer(t!(lang, "hangman-play-the-word-for", number = number, date = days::format_date(lang, day))),
        render_stats(lang, &stats, session.get_streak_length(stats.streak)),
    ]);
    let slots = Rc::new(BoardSlots { heading, game_over_actions, ..BoardSlots::default() });
    let kind = SeriesKind::Daily { list, day, is_late: session.is_late(), slots };

    let choices = ui::build_list_choices(lang, dictionaries::get_all().iter().filter(|other| other.daily.is_some()));
    let controls = ui::concat_nodes([
        render_picture_picker(&host, view, picture),
        ui::render_select(
            lang.translate(&ui::DICTIONARY_LABEL),
            dictionary,
            &choices,
            view.create_setter("dictionary"),
        ),
    ]);
    // Memoised, so that a move does not render the calendar again.
    let find_result = use_callback((records.results.clone(), dictionary, lang), move |day, _| {
        let GameResult { outcome, is_late, .. } = &*records.find_result(day)?;
        let summary = format!("{}, {}", outcome.word, format_outcome(lang, outcome)).into();
        Some(ui::DayResult { is_won: outcome.won, is_late: *is_late, summary })
    });
    html! {
        <ui::DailyFrame view={view.clone()} {session} {controls} {find_result}>
            { render_series(view, Some(Source::Bundled(dictionary.into())), kind) }
        </ui::DailyFrame>
    }
}

fn format_outcome(lang: Lang, outcome: &Outcome) -> String {
    let result = if outcome.won { t!(lang, "hangman-play-solved") } else { t!(lang, "hangman-play-not-solved") };
    format!("{result} ({})", format_misses_and_hints(lang, outcome.misses, outcome.hints))
}

/// Formats one emoji per move and one for an opened clue, revealing neither letters nor their positions.
fn format_emoji_line(progress: &Progress) -> String {
    let get_emoji = |game_move: &Move| match (game_move.kind, game_move.hit) {
        (MoveKind::Hint, _) => '💡',
        (_, false) => '🟥',
        (MoveKind::Word, true) => '🎯',
        (_, true) => '🟩',
    };
    let mut emoji: Vec<char> = progress.read_contents().moves.iter().map(get_emoji).collect();
    if let Some(move_index) = progress.clue_move_index {
        emoji.insert(move_index.min(emoji.len()), '📖');
    }
    emoji.into_iter().collect()
}

fn build_share_link(view: &View, dictionary: &'static str, picture: Picture) -> String {
    let settings = Settings::default().with_changes(vec![
        ("game", Some("daily".into())),
        ("dictionary", Some(dictionary.into())),
        (PICTURE.name, (picture != Picture::default()).then(|| picture.to_slug().into())),
    ]);
    view.build_share_link("play", &settings)
}

/// Renders the share controls of a finished game. The shared text does not reveal the word.
fn render_share_controls(lang: Lang, summary: &str, progress: &Progress, link: &str) -> Html {
    let line = format_emoji_line(progress);
    let text = format!("{summary}\n{line}\n{link}");
    html! {
        <>
            <p class="hangman-emoji" aria-hidden="true">{ line }</p>
            { ui::render_share_button(t!(lang, "common-share-the-result"), text.into()) }
        </>
    }
}
