//! Identifies a slider drag or a run of arrow keys, whose operations form one step of the history.

use std::cell::Cell;
use std::mem::{Discriminant, discriminant};

use web_sys::HtmlInputElement;

use super::operation::Operation;
use crate::ui::prelude::*;

const STEPPING_KEYS: [&str; 8] =
    ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End"];

/// Equal for the operations of one continuous input on one control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    input_id: u32,
    kind: Discriminant<Operation>,
    culture: Option<usize>,
}

impl Gesture {
    /// Returns `None` if `operation` is always a step of its own. Consecutive edits of the title are one gesture.
    pub fn new(operation: &Operation, input_id: Option<u32>) -> Option<Self> {
        let (input_id, culture) = match *operation {
            Operation::SetTitle(_) => (0, None),
            Operation::SetTownCount(_)
            | Operation::SetPersonCount(_)
            | Operation::SetShape(_)
            | Operation::SetModel(_) => (input_id?, None),
            Operation::SetSource { culture, .. }
            | Operation::SetGivenNames { culture, .. }
            | Operation::SetFamilyNames { culture, .. } => (input_id?, Some(culture)),
            _ => return None,
        };
        Some(Self { input_id, kind: discriminant(operation), culture })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum InputKind {
    Drag,
    Keys,
}

#[derive(Default)]
pub struct InputTracker {
    /// `None` if the last input was discrete, such as a click.
    kind: Cell<Option<InputKind>>,
    input_count: Cell<u32>,
}

impl InputTracker {
    /// Returns the id of the current continuous input.
    pub fn get_input_id(&self) -> Option<u32> {
        self.kind.get().map(|_| self.input_count.get())
    }

    fn start_input(&self, kind: Option<InputKind>) {
        self.kind.set(kind);
        self.input_count.update(|count| count + 1);
    }

    /// Renders `content` in an element whose pointer and key events are tracked.
    pub fn render_scope(self: &Rc<Self>, content: Html) -> Html {
        let tracker = self.clone();
        let onpointerdown = move |event: PointerEvent| {
            let is_slider = event.target_dyn_into::<HtmlInputElement>().is_some_and(|input| input.type_() == "range");
            tracker.start_input(is_slider.then_some(InputKind::Drag));
        };
        let tracker = self.clone();
        let onkeydown = move |event: KeyboardEvent| {
            let kind = STEPPING_KEYS.contains(&event.key().as_str()).then_some(InputKind::Keys);
            if kind != tracker.kind.get() {
                tracker.start_input(kind);
            }
        };
        html! { <div class="stack" {onpointerdown} {onkeydown}>{ content }</div> }
    }
}
