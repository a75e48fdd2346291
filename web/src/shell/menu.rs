//! A button that expands a list of links. The stylesheet shows the site menu as a row on a wide screen.

use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    /// The class of the container. Those of the button and the list add `-button` and `-items`.
    pub class_prefix: &'static str,
    pub label: AttrValue,
    pub children: Html,
}

#[component]
pub fn Menu(MenuProps { class_prefix, label, children }: &MenuProps) -> Html {
    let is_open = use_state_eq(|| false);
    let menu_button = use_node_ref();
    let toggle_menu = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    let close_menu = {
        let is_open = is_open.clone();
        let menu_button = menu_button.clone();
        Callback::from(move |()| {
            if *is_open {
                ui::focus_element(&menu_button);
                is_open.set(false);
            }
        })
    };
    let on_escape = close_menu.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            on_escape.emit(());
        }
    };
    html! {
        <div class={*class_prefix} {onkeydown}>
            <button type="button" class={format!("{class_prefix}-button")} ref={menu_button}
                aria-expanded={is_open.to_string()} onclick={toggle_menu}><span>{ label.clone() }</span></button>
            <div class={format!("{class_prefix}-items")} onclick={close_menu.reform(|_| ())}>{ children.clone() }</div>
        </div>
    }
}
