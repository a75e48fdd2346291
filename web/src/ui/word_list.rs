use crate::platform::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WordListProps {
    /// Newline-separated words: one string transfers from the worker much faster than thousands.
    pub lines: AttrValue,
    #[prop_or(60)]
    pub initial_count: usize,
    /// For each word, whether it is highlighted. Ignored if `on_pick` is set.
    #[prop_or_default]
    pub marks: Vec<bool>,
    /// If set, each word is a button that emits the word.
    #[prop_or_default]
    pub on_pick: Option<Callback<AttrValue>>,
}

/// A paginated list of words.
#[component]
pub fn WordList(props: &WordListProps) -> Html {
    let (visible_count, show_more_button) = super::use_rows(props.lines.lines().count(), props.initial_count, 300);
    let render_item = |(index, word): (usize, &str)| {
        let word = AttrValue::from(word.to_owned());
        let Some(on_pick) = &props.on_pick else {
            return html! { <li>if props.marks.get(index) == Some(&true) { <mark>{ word }</mark> } else { { word } }</li> };
        };
        let clicked_word = word.clone();
        html! { <li><button type="button" onclick={on_pick.reform(move |_| clicked_word.clone())}>{ word }</button></li> }
    };
    html! {
        <div class="stack">
            <ul dir="auto" class={classes!("words", props.on_pick.is_none().then_some("plain"))}>{ for props.lines.lines().take(visible_count).enumerate().map(render_item) }</ul>
            { show_more_button }
        </div>
    }
}
