//! The daily puzzle, with its streak and shareable result.

use bukva_core::Language;
use bukva_core::app::chain::GetDailyPuzzle;
use bukva_core::app::sort_cold_by;
use bukva_protocol::RunCommand;

use super::attempts::{ATTEMPTS, Attempt, PuzzleKey, build_daily_prefix};
use super::board::Board;
use crate::platform::days::{self, Streak};
use crate::platform::dictionaries;
use crate::platform::settings::Settings;
use crate::platform::store::Records;
use crate::ui::prelude::*;
use crate::ui::view::build_route;

/// The dictionary name for each daily puzzle language.
const DAILY_DICTIONARIES: [(&str, Language); 2] = [("en-cities", Language::English), ("ru-cities", Language::Russian)];
const MAX_SHARED_TRIES: usize = 6;

/// Returns the entry for the `dictionary` setting's language, or else for the UI language, or else the first.
fn select_daily_dictionary(settings: &Settings, lang: Lang) -> (&'static str, Language) {
    let find_by_tag = |tag: &str| DAILY_DICTIONARIES.into_iter().find(|(_, language)| tag.starts_with(language.tag()));
    find_by_tag(&settings.get("dictionary").unwrap_or_default())
        .or_else(|| find_by_tag(lang.tag()))
        .unwrap_or(DAILY_DICTIONARIES[0])
}

#[component]
pub fn Daily(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let (dictionary, language) = select_daily_dictionary(&view.settings, lang);
    let attempts = use_records(&ATTEMPTS);
    let session = ui::use_daily_session(view, &|day| get_daily_state(&attempts, language, day));
    let day = session.day;
    let is_started = session.state != ui::DailyState::New;
    ui::use_pinned_setting(view, "dictionary", is_started.then(|| view.get_or("dictionary", dictionary)));
    let link = view.build_share_link("puzzle", &Settings::default().with_value("dictionary", Some(dictionary.into())));
    // Only a finished puzzle displays the streak, so a move does not recompute it. A widget stores no results.
    let shows_streak = !host.is_widget && matches!(session.state, ui::DailyState::Finished { .. });
    let streak = *use_memo(shows_streak.then(|| (attempts.clone(), language)), |dependencies| {
        dependencies.as_ref().map(|(attempts, language)| compute_streak(attempts, *language))
    });
    let render_result = Callback::from(move |attempt| render_ending(lang, &attempt, session, streak, &link));
    let puzzle_task = use_query(Some(RunCommand::new(language, GetDailyPuzzle { day })));
    let find_result = Callback::from(move |day| {
        let attempt = find_daily_attempt(&attempts, language, day).filter(|attempt| attempt.is_over())?;
        let summary = format_summary(lang, &attempt);
        Some(ui::DayResult { is_won: attempt.is_solved(), is_late: attempt.is_late, summary })
    });
    let lists =
        dictionaries::get_all().iter().filter(|list| DAILY_DICTIONARIES.iter().any(|&(name, _)| list.name == name));
    let controls = ui::concat_nodes([
        super::render_kind_picker(lang, view, "daily"),
        ui::render_select(
            lang.translate(&ui::DICTIONARY_LABEL),
            dictionary,
            &ui::build_list_choices(lang, lists),
            view.create_setter("dictionary"),
        ),
    ]);
    html! {
        <ui::DailyFrame view={view.clone()} {session} {controls} {find_result}>
            { ui::render_answer(t!(lang, "chain-puzzle-heading", number = days::to_puzzle_number(day).to_string(), date = days::format_date(lang, day))) }
            <div>
                if let Some(puzzle) = puzzle_task.get_fresh_value() {
                    <Board key={format!("{dictionary} {day}")} view={view.clone()} {puzzle} is_late={session.is_late()}
                        puzzle_key={PuzzleKey::Daily(language.tag().into(), day)} kind="city" render_ending={render_result} />
                } else {
                    <div class="chain-waiting">{ puzzle_task.render_status() }</div>
                }
            </div>
        </ui::DailyFrame>
    }
}

/// The home page teaser for the daily puzzle, in the most recently played language or else the UI language.
#[component]
pub fn DailyTeaser() -> Html {
    let lang = use_host().lang;
    let attempts = use_records(&ATTEMPTS);
    let last_language_tag = attempts.list_recent().iter().find_map(|attempt| match &attempt.key {
        PuzzleKey::Daily(tag, _) => Some(tag.clone().into()),
        PuzzleKey::Practice(_) => None,
    });
    let (dictionary, language) =
        select_daily_dictionary(&Settings::default().with_value("dictionary", last_language_tag), lang);
    let session = ui::DailySession::new(days::use_today(), None, &|day| get_daily_state(&attempts, language, day));
    let href = build_route("chain", "puzzle", &Settings::default().with_value("dictionary", Some(dictionary.into())));
    let title = t!(lang, "home-chain-puzzle", number = days::to_puzzle_number(session.day).to_string());
    ui::render_daily_teaser(lang, href, title, session, compute_streak(&attempts, language))
}

fn find_daily_attempt(attempts: &Records<Attempt>, language: Language, day: i32) -> Option<Rc<Attempt>> {
    attempts.get(&PuzzleKey::Daily(language.tag().into(), day).to_record_key())
}

fn get_daily_state(attempts: &Records<Attempt>, language: Language, day: i32) -> ui::DailyState {
    match find_daily_attempt(attempts, language, day).as_deref() {
        None => ui::DailyState::New,
        Some(attempt) if attempt.is_over() => {
            ui::DailyState::Finished { is_won: attempt.is_solved(), is_late: attempt.is_late }
        }
        Some(attempt) => ui::DailyState::InProgress { is_late: attempt.is_late },
    }
}

fn compute_streak(attempts: &Records<Attempt>, language: Language) -> Streak {
    let get_result = |attempt: &Rc<Attempt>| match attempt.key {
        PuzzleKey::Daily(_, day) if attempt.is_over() && !attempt.is_late => Some((day, attempt.is_solved())),
        _ => None,
    };
    let mut results: Vec<_> =
        attempts.list_by_prefix(&build_daily_prefix(language.tag())).iter().filter_map(get_result).collect();
    sort_cold_by(&mut results, Ord::cmp);
    results.into_iter().fold(Streak::default(), |streak, (day, is_won)| streak.with_result(is_won, Some(day)))
}

fn format_summary(lang: Lang, attempt: &Attempt) -> AttrValue {
    if attempt.is_solved() {
        t!(lang, "chain-puzzle-summary-solved", best = attempt.optimal_length, tries = attempt.try_lengths.len())
    } else {
        t!(lang, "chain-puzzle-summary-unsolved", n = attempt.get_max_length(), best = attempt.optimal_length)
    }
}

/// Builds one row of emoji squares for each of the last `MAX_SHARED_TRIES` tries, revealing only its length.
fn build_share_grid(attempt: &Attempt) -> Vec<String> {
    let format_row =
        |&length: &usize| "🟩".repeat(length) + &"⬜".repeat(attempt.optimal_length.saturating_sub(length));
    attempt.try_lengths[attempt.try_lengths.len().saturating_sub(MAX_SHARED_TRIES)..].iter().map(format_row).collect()
}

fn render_ending(lang: Lang, attempt: &Attempt, session: ui::DailySession, streak: Option<Streak>, link: &str) -> Html {
    let title = t!(lang, "chain-puzzle-share-title", number = days::to_puzzle_number(session.day).to_string());
    let grid_rows = build_share_grid(attempt);
    let streak_length = streak.map_or(0, |streak| session.get_streak_length(streak));
    let mut lines = vec![format!("{title}: {}", format_summary(lang, attempt))];
    lines.extend(grid_rows.iter().cloned());
    lines.extend(
        (streak_length > 1 && !attempt.is_late)
            .then(|| t!(lang, "chain-puzzle-share-streak", n = streak_length).to_string()),
    );
    lines.push(link.into());
    html! {
        <>
            <p class="chain-puzzle-squares" aria-hidden="true">{ grid_rows.join("\n") }</p>
            if let Some(streak) = streak {
                <p>{ t!(lang, "chain-puzzle-streak", n = streak_length, longest = streak.max_length) }</p>
            }
            <div class="row">{ ui::render_share_button(t!(lang, "common-share-the-result"), lines.join("\n").into()) }</div>
        </>
    }
}
