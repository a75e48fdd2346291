//! The text of a flash card's field, which Anki writes in HTML with a few tags of its own.

/// Tags that start a new line.
const BLOCKS: [&str; 14] = ["br", "div", "p", "li", "ul", "ol", "hr", "tr", "td", "table", "h1", "h2", "h3", "h4"];
/// Elements whose content is not the field's text. The last two are the reading above a Japanese word.
const HIDDEN: [&str; 4] = ["style", "script", "rt", "rp"];
/// The opening and closing delimiters of a sound or an answer box.
const MEDIA: [(&str, &str); 3] = [("[sound:", "]"), ("[anki:", "]"), ("[[type:", "]]")];
/// The back of an exported card may repeat its front above this rule.
const ANSWER_RULES: [&str; 2] = ["<hr id=answer>", "<hr id=\"answer\">"];

/// Returns the visible text of `html`, with its line breaks.
pub(super) fn extract_html_text(html: &str) -> String {
    let mut rest = ANSWER_RULES.iter().find_map(|rule| html.split_once(rule)).map_or(html, |(_, answer)| answer);
    let mut text = String::new();
    let mut hidden_by = None;
    while !rest.is_empty() {
        let (before, name, after) = split_at_tag(rest);
        if hidden_by.is_none() {
            text += &html_escape::decode_html_entities(&before.replace(['\n', '\r'], " "));
        }
        let is_tag = |known: &&str| known.eq_ignore_ascii_case(name.trim_start_matches('/'));
        if BLOCKS.iter().any(is_tag) {
            text.push('\n');
        }
        hidden_by = match hidden_by {
            Some(element) => Some(element).filter(|element| !is_tag(element)),
            None => HIDDEN.into_iter().find(is_tag).filter(|_| !name.starts_with('/')),
        };
        rest = after;
    }
    text
}

/// The text before the first tag, that tag's name, and what follows it. The sign in “a < b” starts no tag.
fn split_at_tag(html: &str) -> (&str, &str, &str) {
    let starts_tag =
        |&offset: &usize| html[offset + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c));
    let Some(start) = html.match_indices('<').map(|(offset, _)| offset).find(starts_tag) else { return (html, "", "") };
    let Some((tag, after)) = html[start + 1..].split_once('>') else { return (html, "", "") };
    let name = tag.split(char::is_whitespace).next().unwrap_or_default();
    (&html[..start], name.trim_end_matches('/'), after)
}

pub(super) fn strip_media(text: &str) -> String {
    MEDIA.iter().fold(text.to_owned(), |text, &(open, close)| replace_between(&text, open, close, &|_| ""))
}

/// Returns the answer of the first gap in a cloze, and its sentence with an ellipsis in the gap. A note is written
/// “{{c1::Paris}} is in {{c2::France::hint}}”. A card has “[...] is in France”, and the whole sentence in `answer_side`.
pub(super) fn split_cloze(field: &str, answer_side: Option<&str>) -> Option<(String, String)> {
    fn get_answer(gap: &str) -> &str {
        gap.split("::").nth(1).unwrap_or_default()
    }
    let (answer, sentence) = if let Some(answer_side) = answer_side {
        let (prefix, from_gap) = field.split_once('[')?;
        let suffix = from_gap.split_once(']')?.1.split(['[', '\n']).next()?;
        let from_answer = answer_side.strip_prefix(prefix)?.lines().next()?;
        let answer = if suffix.is_empty() { from_answer } else { from_answer.split_once(suffix)?.0 };
        (answer, replace_between(field, "[", "]", &|_| "…"))
    } else {
        let answer = get_answer(field.split_once("{{c")?.1.split_once("}}")?.0);
        (
            answer,
            replace_between(field, "{{c", "}}", &|gap| if get_answer(gap) == answer { "…" } else { get_answer(gap) }),
        )
    };
    (!answer.trim().is_empty()).then(|| (answer.trim().into(), sentence))
}

/// Replaces each span from `open` to `close` by `replacement` of the text between them.
#[inline(never)]
fn replace_between(text: &str, open: &str, close: &str, replacement: &dyn Fn(&str) -> &str) -> String {
    let mut replaced = String::new();
    let mut rest = text;
    while let Some((before, from_open)) = rest.split_once(open)
        && let Some((inside, after)) = from_open.split_once(close)
    {
        replaced += before;
        replaced += replacement(inside);
        rest = after;
    }
    replaced + rest
}
