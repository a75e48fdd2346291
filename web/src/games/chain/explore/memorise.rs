//! Shows a short winning word list, with its proof status and simulation results.

use bukva_core::app::chain::{get_next_level, get_rank_limit};
use bukva_core::chain::{Card, Lesson, Level, MemoriseOptions};
use bukva_protocol::RunCommand;

use super::context::ChartContext;
use super::flash_cards::{FlashCards, format_country};
use crate::games::chain::play::LevelInfo;
use crate::games::chain::setup::SETUP_SETTINGS;
use crate::platform::export::write_csv;
use crate::platform::settings::Settings;
use crate::ui::Column;
use crate::ui::charts::{Bar, Labels, Unit};
use crate::ui::prelude::*;
use crate::ui::view::build_route;

pub fn render_memorise_chart(context: &ChartContext) -> Html {
    let lang = context.lang;
    let vocabulary = context.view.get_number("vocabulary", 1..=u32::MAX, 1_000) as usize;
    let options = MemoriseOptions::default()
        .with_vocabulary(vocabulary)
        .with_known(MemoriseOptions::default().known.min(vocabulary))
        .with_seed(context.view.get_seed().unwrap_or(0));
    let sizes = &ui::build_number_choices(lang, &mut super::LIST_SIZES.into_iter());
    let label = t!(lang, "chain-explore-words-the-opponent-knows", kind = context.get_entry_kind());
    let field =
        ui::render_select(label, &options.vocabulary.to_string(), sizes, context.view.create_setter("vocabulary"));
    let known_count = options.known.min(context.overview.entry_count);
    ui::concat_nodes([
        ui::render_controls(field),
        context.render_query(RunCommand::new(context.setup.clone(), options), move |context, reply| {
            render_lesson(context, reply, known_count)
        }),
    ])
}

fn render_lesson(context: &ChartContext, lesson: &Lesson, known_count: usize) -> Html {
    let lang = context.lang;
    if lesson.cards.is_empty() {
        return ui::render_empty_state(t!(lang, "chain-explore-list-no-words-make", kind = context.get_entry_kind()));
    }
    let trap_letter = lang.to_uppercase_letter(lesson.trap);
    let sentence = t!(
        lang,
        "chain-explore-learn-words-end-always",
        n = lesson.cards.len(),
        trap = trap_letter,
        replies = lesson.replies,
        kind = context.get_entry_kind(),
    );
    let claim = match (lesson.forced, lesson.exceptions.is_empty()) {
        (true, true) => t!(lang, "chain-explore-win-proven-each-those"),
        (true, false) => {
            t!(lang, "chain-explore-win-proven-since-each", letters = context.format_letters(&lesson.exceptions))
        }
        (false, _) => t!(lang, "chain-explore-not-forced-win-list"),
    };
    let compute_win_rate = |win_count: u32| f64::from(win_count) / f64::from(lesson.games);
    let bars = [
        Bar::new(t!(lang, "chain-explore-with-the-cards"), compute_win_rate(lesson.wins), true),
        Bar::new(t!(lang, "chain-explore-without-them"), compute_win_rate(lesson.wins_without), false),
    ];
    let value_title = t!(lang, "chain-explore-wins-in-simulated-games", n = lesson.games);
    let (table, download_button) = render_card_table(lang, &lesson.cards);
    ui::concat_nodes([
        ui::render_answer(sentence),
        ui::render_unless_bare(
            html! { <p class={classes!("banner", lesson.forced.then_some("success"))}>{ claim }</p> },
        ),
        ui::render_unless_bare(render_level_summary(context, lesson)),
        charts::render_bar_chart(lang, &Labels::new(value_title, Unit::Percent(0)), &bars),
        ui::render_aside(t!(
            lang,
            "chain-explore-these-games-also-know",
            known = known_count,
            n = lesson.vocabulary,
            kind = context.get_entry_kind()
        )),
        ui::render_unless_bare(
            html! { <div><FlashCards key={format!("{trap_letter} {}", lesson.cards.len())} view={context.view.clone()} cards={lesson.cards.clone()} trap_letter={trap_letter.clone()} kind={context.get_entry_kind()} /></div> },
        ),
        ui::render_aside(t!(lang, "chain-explore-why-this-trap", trap = trap_letter)),
        table,
        ui::render_unless_bare(html! { <div>{ download_button }</div> }),
    ])
}

/// Renders the strongest level that the cards beat and the next level, with a link or button for each.
fn render_level_summary(context: &ChartContext, lesson: &Lesson) -> Html {
    let lang = context.lang;
    if !lesson.forced {
        return Html::default();
    }
    let next_level = lesson.beats.map_or(Some(Level::Child), get_next_level);
    let beaten_message = lesson.beats.map(|level| {
        t!(lang, "chain-explore-beats-level", level = LevelInfo::from_level(level).format_full_name(lang))
    });
    let unbeaten_message = next_level
        .map(|level| t!(lang, "chain-explore-not-level", level = LevelInfo::from_level(level).format_full_name(lang)));
    let next_level_button = next_level.and_then(|level| {
        let vocabulary_size = get_rank_limit(level, context.overview.calibration)?;
        let label = t!(lang, "chain-explore-cards-against", level = lang.translate(&LevelInfo::from_level(level).name));
        Some(ui::render_button(label, context.view.create_setter("vocabulary").reform(move |()| vocabulary_size)))
    });
    html! {
        <div class="stack">
            <p>{ beaten_message.iter().chain(&unbeaten_message).map(AttrValue::as_str).collect::<Vec<_>>().join(" ") }</p>
            <div class="row">
                // The site does not fetch a list from a widget's `src`.
                if let Some(level) = lesson.beats.filter(|_| context.view.get("src").is_none()) {
                    <PlayLink view={context.view.clone()} {level} />
                }
                { next_level_button.unwrap_or_default() }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PlayLinkProps {
    view: View,
    level: Level,
}

/// Links to a game with the rules for which the cards were computed.
#[component]
fn PlayLink(PlayLinkProps { view, level }: &PlayLinkProps) -> Html {
    let Host { lang, is_widget, .. } = use_host();
    let rules = Settings::default().with_changes(SETUP_SETTINGS.map(|name| (name, view.get(name))).into());
    let settings = rules.with_value("level", Some(LevelInfo::from_level(*level).slug.into()));
    let href =
        if is_widget { view.build_share_link("play", &settings) } else { build_route(view.game, "play", &settings) };
    html! {
        <a class="button primary" {href} target={is_widget.then_some("_blank")} rel="noopener">
            { t!(lang, "chain-explore-play-against", level = lang.translate(&LevelInfo::from_level(*level).name)) }
        </a>
    }
}

/// Returns the cards as a collapsible table, and a CSV download button.
fn render_card_table(lang: Lang, cards: &[Card]) -> (Html, Html) {
    let headers = [t!(lang, "chain-explore-on"), t!(lang, "chain-explore-say"), t!(lang, "chain-country")];
    let column_count = if cards.iter().any(|card| card.country.is_some()) { 3 } else { 2 };
    let build_row = |card: &Card| {
        [lang.to_uppercase_letter(card.starts_on), card.word.clone().into(), format_country(lang, card)][..column_count]
            .to_vec()
    };
    let rows: Vec<_> = cards.iter().map(build_row).collect();
    let to_csv_row = |row: &[AttrValue]| row.iter().map(ToString::to_string).collect();
    let csv_text = write_csv(
        &[to_csv_row(&headers[..column_count])]
            .into_iter()
            .chain(rows.iter().map(|row| to_csv_row(row)))
            .collect::<Vec<_>>(),
    );
    let download_button = ui::render_download_button(
        t!(lang, "common-download-csv"),
        "memorise.csv".into(),
        Callback::from(move |()| csv_text.clone()),
    );
    let title = t!(lang, "chain-explore-the-whole-list");
    (
        ui::render_collapsible_table(title, headers.into_iter().take(column_count).map(Column::Text).collect(), rows),
        download_button,
    )
}
