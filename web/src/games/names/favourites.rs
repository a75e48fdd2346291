//! Stores and renders the user's favourite names.

use serde::{Deserialize, Serialize};

use super::blend::MAX_SOURCE_SETTING_LENGTH;
use super::icons;
use crate::platform::codec::{DecodeError, Format, check_text};
use crate::platform::store::{Category, Collection, Record, Records, use_records};
use crate::ui::prelude::*;

const MAX_NAME_LENGTH: usize = 240;
const PAGE_SIZE: usize = 100;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Favourite {
    pub name: String,
    /// The `source` setting from which the name was generated.
    source: String,
}

impl Format for Favourite {
    fn validate(&self) -> Result<(), DecodeError> {
        check_text("name", &self.name, MAX_NAME_LENGTH)?;
        check_text("source", &self.source, MAX_SOURCE_SETTING_LENGTH)
    }
}

impl Record for Favourite {
    fn get_key(&self) -> String {
        self.name.clone()
    }
}

pub static FAVOURITES: Collection<Favourite> = Collection::new("names/favourites", Category::Favourites);

#[derive(Serialize)]
struct FavouriteEvent<'a> {
    name: &'a str,
    favourite: bool,
}

pub struct Favourites {
    records: Records<Favourite>,
    on_add: Callback<String>,
    on_remove: Callback<String>,
}

#[hook]
pub fn use_favourites(view: &View, source: String) -> Favourites {
    let lang = use_host().lang;
    let undo = ui::use_undo();
    let records = use_records(&FAVOURITES);
    let emit_event = {
        let view = view.clone();
        move |name: &str, favourite| view.emit_event("favourite", &FavouriteEvent { name, favourite })
    };
    let on_add = {
        let (records, emit_event) = (records.clone(), emit_event.clone());
        Callback::from(move |name: String| {
            emit_event(&name, true);
            records.merge(Favourite { name, source: source.clone() });
        })
    };
    let on_remove = {
        let records = records.clone();
        Callback::from(move |name: String| {
            emit_event(&name, false);
            let removed = records.remove(&name);
            let message = t!(lang, "names-favourite-removed", name = name);
            let emit_event = emit_event.clone();
            let on_undo = Callback::from(move |()| {
                emit_event(&name, true);
                removed.restore();
            });
            undo.show_prompt(message, on_undo);
        })
    };
    Favourites { records, on_add, on_remove }
}

fn bind_name(action: &Callback<String>, name: &str) -> Callback<()> {
    let name = name.to_owned();
    action.reform(move |()| name.clone())
}

impl Favourites {
    pub fn render_star_button(&self, lang: Lang, name: &str) -> Html {
        let is_starred = self.records.get(name).is_some();
        let on_press = bind_name(if is_starred { &self.on_remove } else { &self.on_add }, name);
        let label = t!(lang, "names-favourite-name", name = name);
        icons::render_icon_button(icons::STAR, label, Some(is_starred), Some(on_press))
    }

    pub fn render_list(&self) -> Html {
        html! { <FavouriteList records={self.records.clone()} on_remove={self.on_remove.clone()} /> }
    }
}

#[derive(PartialEq, Properties)]
struct FavouriteListProps {
    records: Records<Favourite>,
    on_remove: Callback<String>,
}

/// Lists the newest favourites, oldest first. The exports have all of them.
#[component]
fn FavouriteList(FavouriteListProps { records, on_remove }: &FavouriteListProps) -> Html {
    let lang = use_host().lang;
    let favourites = use_memo(records.clone(), Records::list);
    let export_buttons = use_memo((records.clone(), lang), |_| {
        let rows = favourites.iter().map(|favourite| [favourite.name.clone(), favourite.source.clone()]).collect();
        super::exports::render_export_buttons(lang, "favourites", "source", rows)
    });
    let (visible_count, show_more_button) = ui::use_paging(favourites.len(), PAGE_SIZE, PAGE_SIZE);
    if favourites.is_empty() {
        return Html::default();
    }
    let render_item = |favourite: &Rc<Favourite>| {
        let name = &favourite.name;
        let label = t!(lang, "names-remove-name", name = name);
        html! { <li><span>{ name.clone() }</span>{ icons::render_icon_button(icons::CROSS, label, None, Some(bind_name(on_remove, name))) }</li> }
    };
    let title = t!(lang, "names-favourites");
    html! {
        <section class="favourites stack" aria-label={title.clone()}>
            <h2>{ title }</h2>
            { show_more_button }
            <ul>{ for favourites[favourites.len() - visible_count..].iter().map(render_item) }</ul>
            <div class="row">{ Html::clone(&export_buttons) }</div>
        </section>
    }
}
