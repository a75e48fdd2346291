//! Renders a batch of generated names.

use bukva_protocol::requests::names::{GeneratedBatch, NameCard};

use super::{draw_seed, request};
use crate::games::names::exports::render_export_buttons;
use crate::games::names::favourites::Favourites;
use crate::games::names::settings::build_link_settings;
use crate::games::names::sources::Sources;
use crate::games::names::{icons, spaces};
use crate::ui::prelude::*;

pub fn render_batch(
    lang: Lang,
    view: &View,
    sources: &Sources,
    favourites: &Favourites,
    batch: &GeneratedBatch,
) -> Html {
    let names: Vec<_> = batch.cards.iter().map(|card| card.name.as_str()).collect();
    let link = view.build_share_link(
        "generate",
        &build_link_settings(view, &request::list_setting_names(), sources.to_setting(), &names),
    );
    let rows = batch.cards.iter().map(|card| [card.name.clone(), card.nearest_name.clone()]).collect();
    html! {
        <>
            { render_batch_notice(lang, batch) }
            if !names.is_empty() {
                <ul class="name-cards">{ for batch.cards.iter().map(|name| render_card(lang, view, favourites, name)) }</ul>
                <div class="row">
                    { render_export_buttons(lang, "names", "nearest", rows) }
                    { ui::render_copy_link_button(lang, link) }
                </div>
            }
        </>
    }
}

fn render_card(lang: Lang, view: &View, favourites: &Favourites, card: &NameCard) -> Html {
    let NameCard { name, nearest_name: nearest, edit_distance: edits, flaw } = card;
    let reference_name = AttrValue::from(name.clone());
    let on_find_similar = view
        .on_change
        .reform(move |()| vec![("like", Some(reference_name.clone())), ("seed", Some(draw_seed().to_string().into()))]);
    let annotation = match flaw {
        Some(flaw) => lang.format_failure(flaw),
        None if nearest.is_empty() => AttrValue::default(),
        None => t!(lang, "names-generate-nearest-real", name = nearest),
    };
    let distance_label = (*edits > 0).then(|| t!(lang, "names-generate-edits-from", n = edits, name = nearest));
    html! {
        <li class={flaw.is_some().then_some("flawed")}>
            <span class="name">{ spaces::mark_extra_spaces(name) }</span>
            <span class="name-remark" title={distance_label}>{ annotation }</span>
            <span class="name-tools">
                <CopyName name={name.clone()} />
                { icons::render_icon_button(icons::SIMILAR, t!(lang, "names-generate-more-like", name = name), None, Some(on_find_similar)) }
                { favourites.render_star_button(lang, name) }
            </span>
        </li>
    }
}

fn render_batch_notice(lang: Lang, batch: &GeneratedBatch) -> Html {
    match (&batch.shortfall, batch.small_source_size) {
        (Some(shortfall), _) => {
            let name_count = batch.cards.len();
            let reason = lang.format_failure(shortfall);
            let partial_result_message = t!(lang, "names-generate-found-only", n = name_count, why = reason);
            ui::render_notice(if name_count == 0 { reason } else { partial_result_message })
        }
        (None, Some(source_size)) => ui::render_notice(t!(lang, "names-generate-list-only-names-new", n = source_size)),
        (None, None) => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct CopyNameProps {
    name: AttrValue,
}

#[component]
fn CopyName(CopyNameProps { name }: &CopyNameProps) -> Html {
    let lang = use_host().lang;
    let (copy_status, on_copy) = ui::use_copy(name.clone());
    let icon = copy_status.map_or(icons::COPY, |is_copied| if is_copied { icons::CHECK_MARK } else { icons::CROSS });
    icons::render_icon_button(icon, t!(lang, "names-generate-copy-name", name = name), None, Some(on_copy))
}
