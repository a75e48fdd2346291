//! The card of one stored list, with its details, rename, export and delete actions.

use bukva_core::app::words::SummarizeList;
use bukva_protocol::RunCommand;
use bukva_protocol::requests::lists::{ExportList, JsPayload, SavedListInfo};
use bukva_protocol::to_storage_failure;

use super::forms::{render_name_form, save_text_file};
use super::health::{render_health_report, render_word_sample};
use super::saved_language::SavedLanguage;
use crate::games::GAMES;
use crate::platform::user_lists::{ListMetadata, delete_list, rename_list};
use crate::ui::game::Game;
use crate::ui::prelude::*;
use crate::ui::view::STORED_PREFIX;

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Closed,
    Health,
    Rename,
    Delete,
}

#[derive(PartialEq, Properties)]
pub struct SavedCardProps {
    pub list: ListMetadata,
    /// Present if this list has just been saved.
    pub just_saved: Option<Rc<SavedListInfo>>,
    /// The element that receives focus when the list is deleted.
    pub section: NodeRef,
}

#[component]
pub fn SavedCard(SavedCardProps { list, just_saved, section }: &SavedCardProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let panel = use_state(|| Panel::Closed);
    let name = use_state(AttrValue::default);
    let summary =
        use_query((*panel == Panel::Health).then(|| RunCommand::new(Source::Stored(list.id.clone()), SummarizeList)));
    let action_task = use_task::<()>();
    let card_ref = ui::use_focus(just_saved.is_some());

    let render_panel_toggle = |label: AttrValue, target_panel: Panel| {
        let is_open = *panel == target_panel;
        let panel = panel.clone();
        let name = name.setter();
        let stored_name = list.name.clone();
        let onclick = Callback::from(move |_| {
            name.set(stored_name.clone().into());
            panel.set(if is_open { Panel::Closed } else { target_panel });
        });
        html! { <button type="button" class="button" aria-expanded={is_open.to_string()} {onclick}>{ label }</button> }
    };
    let set_panel = panel.setter();
    let card = card_ref.clone();
    let on_close = Callback::from(move |()| {
        set_panel.set(Panel::Closed);
        ui::focus_element(&card);
    });

    let task = action_task.clone();
    let exported_list = list.clone();
    let on_export = Callback::from(move |()| {
        let list = exported_list.clone();
        task.start(async move |engine| {
            let file: JsPayload = engine.send_request(&ExportList(list.id.clone())).await?;
            save_text_file(&list.name, &file);
            Ok(())
        });
    });
    let task = action_task.clone();
    let id = list.id.clone();
    let close_panel = on_close.clone();
    let on_rename = Callback::from(move |name: String| {
        let id = id.clone();
        task.start(async move |_| rename_list(&id, &name).await.map(drop).map_err(to_storage_failure));
        close_panel.emit(());
    });
    let deleted_message = t!(lang, "lists-is-deleted", name = list.name);
    let task = action_task.clone();
    let id = list.id.clone();
    let section = section.clone();
    let on_delete = Callback::from(move |()| {
        ui::focus_element(&section);
        let id = id.clone();
        let host = host.clone();
        let deleted_message = deleted_message.clone();
        task.start(async move |_| {
            delete_list(&id).await.map_err(to_storage_failure)?;
            host.announce_message(&deleted_message);
            Ok(())
        });
    });

    let panel_content = match *panel {
        Panel::Closed => Html::default(),
        Panel::Health => summary.render_result(|summary| {
            html! {
                <>
                    { render_word_sample(lang, summary) }
                    { render_health_report(lang, &summary.health) }
                    <SavedLanguage list={list.clone()} summary={summary.clone()} />
                </>
            }
        }),
        Panel::Rename => render_name_form(lang, &name, t!(lang, "lists-save-the-name"), Some(on_rename), on_close),
        Panel::Delete => html! { <DeleteConfirmation on_delete={on_delete} on_cancel={on_close} /> },
    };
    html! {
        <li class="card stack" ref={card_ref} tabindex="-1">
            <div class="saved-list-head">
                { render_list_info(lang, list) }
                <div class="row">
                    if !list.is_corrupt {
                        { render_panel_toggle(t!(lang, "lists-details"), Panel::Health) }
                        { render_panel_toggle(t!(lang, "lists-rename"), Panel::Rename) }
                    }
                    { ui::render_button(t!(lang, "lists-export"), on_export) }
                    { render_panel_toggle(t!(lang, "lists-delete"), Panel::Delete) }
                </div>
            </div>
            { render_status_notice(lang, list, just_saved.as_deref()) }
            { panel_content }
            { action_task.render_status() }
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct DeleteConfirmationProps {
    on_delete: Callback<()>,
    on_cancel: Callback<()>,
}

#[component]
fn DeleteConfirmation(DeleteConfirmationProps { on_delete, on_cancel }: &DeleteConfirmationProps) -> Html {
    let lang = use_host().lang;
    html! {
        <div class="banner problem" role="alert">
            <p>{ t!(lang, "lists-delete-this-list") }</p>
            <div class="row">
                { ui::render_primary_button(t!(lang, "lists-yes-delete"), on_delete.clone()) }
                { ui::render_button(t!(lang, "lists-keep-it"), on_cancel.clone()) }
            </div>
        </div>
    }
}

fn render_list_info(lang: Lang, list: &ListMetadata) -> Html {
    let render_game_link = |game: &Game| {
        html! { <a href={format!("#/{}?dictionary={STORED_PREFIX}{}", game.slug, list.id)}>{ lang.translate(&game.title) }</a> }
    };
    html! {
        <div>
            <h3>{ list.name.clone() }</h3>
            if !list.is_corrupt {
                <p class="saved-list-games">
                    <span class="muted">{ t!(lang, "lists-n-entries", n = list.size) }</span>
                    { for GAMES.iter().copied().map(render_game_link) }
                </p>
            }
        </div>
    }
}

fn render_status_notice(lang: Lang, list: &ListMetadata, just_saved: Option<&SavedListInfo>) -> Html {
    match just_saved {
        _ if list.is_corrupt => ui::render_error(t!(lang, "lists-record-cannot-read")),
        Some(SavedListInfo { is_new: false, .. }) => ui::render_notice(t!(lang, "lists-already-these-words-list")),
        Some(_) => html! {
            <p class="banner success" role="status">
                { t!(lang, "lists-saved-every-game-now") }
            </p>
        },
        None => Html::default(),
    }
}
