//! The undo prompt for destructive actions.

use gloo::timers::callback::Timeout;

use super::view::View;
use crate::platform::prelude::*;
use crate::platform::settings::Changes;

const UNDO_TIMEOUT_MS: u32 = 20_000;
/// Changes of the same settings within this interval, such as those of a slider drag, are undone together.
const COALESCING_INTERVAL_MS: f64 = 1000.0;

struct UndoPrompt {
    message: AttrValue,
    on_undo: Callback<()>,
    /// Empty unless the prompt undoes a change of settings.
    setting_names: Vec<&'static str>,
    time_ms: f64,
}

/// A handle with which a view displays an undo prompt after a destructive action.
#[derive(Clone, PartialEq)]
pub struct Undo(Callback<UndoPrompt>);

impl Undo {
    /// Displays the prompt until `UNDO_TIMEOUT_MS` elapses, another prompt replaces it or the view unmounts.
    pub fn show_prompt(&self, message: AttrValue, on_undo: Callback<()>) {
        self.0.emit(UndoPrompt { message, on_undo, setting_names: Vec::new(), time_ms: 0.0 });
    }

    /// Returns a copy of `view` that displays an undo prompt on each settings change. Consecutive changes are stacked,
    /// so that undoing one offers to undo the previous one.
    pub fn wrap_view(&self, view: &View, message: AttrValue) -> View {
        let undo = self.clone();
        let original_view = view.clone();
        let on_change = view.on_change.reform(move |changes: Changes| {
            let inverse_changes: Changes = changes.iter().map(|&(name, _)| (name, original_view.get(name))).collect();
            undo.0.emit(UndoPrompt {
                message: message.clone(),
                on_undo: original_view.on_change.reform(move |()| inverse_changes.clone()),
                setting_names: changes.iter().map(|change| change.0).collect(),
                time_ms: js_sys::Date::now(),
            });
            changes
        });
        View { on_change, ..view.clone() }
    }
}

#[hook]
pub fn use_undo() -> Undo {
    use_context().expect("the site and every widget should provide an `UndoArea`")
}

#[derive(Default)]
struct PromptStack {
    /// The last one is displayed.
    prompts: Vec<UndoPrompt>,
    push_count: usize,
}

impl PromptStack {
    fn push_prompt(&mut self, prompt: UndoPrompt) {
        self.push_count += 1;
        let is_stackable = |top: &&mut UndoPrompt| top.message == prompt.message && !prompt.setting_names.is_empty();
        match self.prompts.last_mut().filter(is_stackable) {
            Some(top)
                if top.setting_names == prompt.setting_names
                    && prompt.time_ms - top.time_ms < COALESCING_INTERVAL_MS =>
            {
                top.time_ms = prompt.time_ms;
            }
            Some(_) => self.prompts.push(prompt),
            None => self.prompts = vec![prompt],
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct UndoAreaProps {
    pub children: Html,
}

#[component]
pub fn UndoArea(UndoAreaProps { children }: &UndoAreaProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let stack = use_mut_ref(PromptStack::default);
    let redraw = use_force_update();
    let on_push = use_callback((), {
        let (stack, redraw) = (stack.clone(), redraw.clone());
        move |prompt, ()| {
            stack.borrow_mut().push_prompt(prompt);
            redraw.force_update();
        }
    });
    let (push_count, prompt_count) = (stack.borrow().push_count, stack.borrow().prompts.len());
    let top_prompt = stack.borrow().prompts.last().map(|top| (top.message.clone(), top.on_undo.clone()));
    let on_truncate = Callback::from(move |length| {
        stack.borrow_mut().prompts.truncate(length);
        redraw.force_update();
    });
    let on_close = on_truncate.reform(|()| 0);
    let (message, on_timeout) = (top_prompt.as_ref().map(|top| top.0.clone()), on_close.clone());
    use_effect_with((push_count, prompt_count), move |_| {
        let timeout = message.map(|message| {
            host.announce_message(&message);
            Timeout::new(UNDO_TIMEOUT_MS, move || on_timeout.emit(()))
        });
        move || drop(timeout)
    });
    let render_prompt = |(message, on_undo): (AttrValue, Callback<()>)| {
        let on_undo = Callback::from(move |()| {
            on_truncate.emit(prompt_count - 1);
            on_undo.emit(());
        });
        html! {
            <div class="undo-offer">
                <p>{ message }</p>
                { super::render_button(t!(lang, "common-bring-back"), on_undo) }
                <button type="button" class="button" aria-label={t!(lang, "common-close")}
                    onclick={on_close.reform(|_| ())}>{ "×" }</button>
            </div>
        }
    };
    html! {
        <ContextProvider<Undo> context={Undo(on_push)}>
            { children.clone() }
            { top_prompt.map(render_prompt).unwrap_or_default() }
        </ContextProvider<Undo>>
    }
}
