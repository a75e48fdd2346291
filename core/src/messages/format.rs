//! Template interpolation. `core/js/ts/messages.ts` implements the same syntax for the npm package.

use crate::app::{Arg, Diagnostic};

/// Formats `diagnostic` with the templates of `catalogue`.
pub(crate) fn format_message(catalogue: &str, diagnostic: &Diagnostic) -> String {
    let key = [vec![diagnostic.code.clone()], format_arg(diagnostic, "variant").unwrap_or_default()].concat().join(".");
    let mut message = format_template(catalogue, &key, diagnostic);
    for note in format_arg(diagnostic, "notes").unwrap_or_default() {
        message = message + " " + &format_template(catalogue, &format!("{note}.note"), diagnostic);
    }
    message
}

/// Yields the `(key, template)` pairs of `catalogue`.
pub(super) fn parse_catalogue(catalogue: &str) -> impl Iterator<Item = (&str, &str)> {
    let entries = catalogue.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "));
    entries.flat_map(|(keys, template)| keys.split(", ").map(move |key| (key, template)))
}

/// An unknown `key` is returned as it is, and so is a placeholder without an argument.
fn format_template(catalogue: &str, key: &str, diagnostic: &Diagnostic) -> String {
    let template = parse_catalogue(catalogue).find(|entry| entry.0 == key).map_or(key, |entry| entry.1);
    let format_segment = |segment: &str| {
        let (prefix, placeholder) = segment.strip_suffix('}')?.split_once('{')?;
        let (name, group) = placeholder.split_once(':').unwrap_or((placeholder, ""));
        let mut items = format_arg(diagnostic, name)?;
        if !group.is_empty() {
            for item in &mut items {
                *item = format_template(catalogue, &format!("{item}.{group}"), diagnostic);
            }
        }
        Some(prefix.to_owned() + &items.join(", "))
    };
    template.split_inclusive('}').map(|segment| format_segment(segment).unwrap_or_else(|| segment.into())).collect()
}

/// The argument `name` as strings: one for a scalar, and one per item for a list.
fn format_arg(diagnostic: &Diagnostic, name: &str) -> Option<Vec<String>> {
    Some(match &diagnostic.args.iter().find(|arg| arg.0 == name)?.1 {
        Arg::Text(text) => vec![text.clone()],
        Arg::Number(number) => vec![number.to_string()],
        Arg::List(items) => items.clone(),
    })
}
