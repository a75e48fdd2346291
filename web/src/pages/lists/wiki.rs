//! The form that imports a category from Wikipedia or another MediaWiki, and the list of unsaved imports.

use super::drafts::{FORM_DRAFT, create_draft_setter};
use super::forms::render_form;
use super::input::Input;
use super::wiki_import::{CategoryImport, use_imports};
use super::wiki_status::{Actions, render_import_status};
use crate::ui::prelude::*;

const SETTLEMENTS_CATEGORY: &str = "Населённые пункты по алфавиту";

const DEPTHS: [(&str, Text); 5] = [
    ("0", text!("wiki-none")),
    ("1", text!("wiki-1-level")),
    ("2", text!("wiki-2-levels")),
    ("3", text!("wiki-3-levels")),
    ("4294967295", text!("wiki-all-levels")),
];

#[derive(PartialEq, Properties)]
pub struct WikiFormProps {
    /// Whether the form fields are visible. The imports are always visible.
    pub is_visible: bool,
    /// The import whose preview is open.
    pub previewed_import: Option<CategoryImport>,
    pub on_choose: Callback<Option<Input>>,
    pub on_finish: Callback<CategoryImport>,
}

#[component]
pub fn WikiForm(props: &WikiFormProps) -> Html {
    let lang = use_host().lang;
    let undo = ui::use_undo();
    let imports = use_imports();

    let is_import_previewed = props.previewed_import.is_some();
    let on_choose = props.on_choose.clone();
    let on_finish = props.on_finish.clone();
    let on_run = Callback::from(move |import: CategoryImport| {
        // The previewed import stays in the list, so closing its preview loses no data.
        if is_import_previewed {
            on_choose.emit(None);
        }
        let on_finish = on_finish.clone();
        wasm_bindgen_futures::spawn_local(async move {
            if import.run().await.is_truthy() {
                on_finish.emit(import);
            }
        });
    });
    let on_discard = Callback::from(move |import: CategoryImport| {
        import.discard();
        if import.count() > 0 {
            let message = t!(lang, "wiki-import-discarded", name = import.name());
            undo.show_prompt(message, Callback::from(move |()| import.undo_discard()));
        }
    });
    let on_start = (!imports.iter().any(CategoryImport::is_running)).then(|| on_run.clone());
    let on_use_titles = props.on_choose.reform(|import| Some(Input::from_import(import)));
    let actions = Actions { on_resume: on_run, on_use_titles, on_discard };
    let visible_imports: Vec<_> =
        imports.iter().filter(|&import| Some(import) != props.previewed_import.as_ref()).collect();
    let has_unstored_import = imports.iter().any(CategoryImport::is_unstored);
    html! {
        <>
            <div class="stack" hidden={!props.is_visible}><Fields {on_start} /></div>
            <div class="stack wiki-imports" hidden={visible_imports.is_empty()}>
                for import in visible_imports {
                    <div key={import.id().to_string()}>{ render_import_status(lang, import, &actions) }</div>
                }
            </div>
            if has_unstored_import {
                { ui::render_notice(t!(lang, "wiki-import-not-stored")) }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FieldsProps {
    /// `None` while an import is running.
    on_start: Option<Callback<CategoryImport>>,
}

#[component]
fn Fields(FieldsProps { on_start }: &FieldsProps) -> Html {
    let Host { lang, store, .. } = use_host();
    let draft = use_records(&FORM_DRAFT).get_or_default();
    let wiki = draft.wiki.clone().map_or(AttrValue::Static(lang.tag()), AttrValue::from);
    let category = AttrValue::from(draft.category.clone().unwrap_or_default());
    let depth = draft.depth.as_deref().unwrap_or("0");

    let on_submit = on_start.as_ref().filter(|_| !category.trim().is_empty()).map(|on_start| {
        let wiki = wiki.clone();
        let category = category.clone();
        let depth = depth.parse().unwrap_or(0);
        on_start.reform(move |()| CategoryImport::new(&wiki, &category, depth))
    });
    let set_wiki = create_draft_setter(&store, |form| &mut form.wiki);
    let set_category = create_draft_setter(&store, |form| &mut form.category);
    let set_depth = create_draft_setter(&store, |form| &mut form.depth);
    let fields = html! {
        <>
            { ui::render_text_field(t!(lang, "wiki-language-or-wiki-address"), wiki, "en".into(), set_wiki.clone()) }
            <div class="wiki-category">
                { ui::render_text_field(
                    t!(lang, "wiki-category-or-link"),
                    category,
                    t!(lang, "wiki-capitals-in-europe"),
                    set_category.clone(),
                ) }
            </div>
            { ui::render_select(t!(lang, "wiki-subcategories"), depth, &ui::translate_choices(lang, &DEPTHS), set_depth.clone()) }
        </>
    };
    let on_preset = Callback::from(move |()| {
        set_wiki.emit("ru".into());
        set_category.emit(SETTLEMENTS_CATEGORY.into());
        set_depth.emit("0".into());
    });
    html! {
        <>
            { render_form(fields, t!(lang, "wiki-import"), on_submit, Html::default()) }
            <div class="row wiki-preset">
                <span class="field-label">{ t!(lang, "wiki-a-ready-made-choice") }</span>
                { ui::render_button(SETTLEMENTS_CATEGORY.into(), on_start.is_some().then_some(on_preset)) }
                { ui::render_aside(t!(lang, "wiki-over-130-000-settlements")) }
            </div>
        </>
    }
}
