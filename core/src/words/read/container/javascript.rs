//! Lists copied out of a program. These are JSON but for an assignment, comments, single quotes, bare keys and
//! trailing commas, so they are rewritten as JSON.

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::lines::get_first_line;
use crate::task::StepBudget;
use crate::words::ListError;
use crate::words::read::grid::count_line_breaks;

/// Whether `text` starts with an array or an object, or with the assignment of one, unlike “[1] Москва” or “[Животные]”.
pub(super) fn starts_with_literal(text: &str) -> bool {
    let mut tokens = Tokens { rest: text, line: 1 };
    tokens.read_assignment();
    let closing = match tokens.next() {
        Ok(Some(Token::OpenBracket)) => ']',
        Ok(Some(Token::OpenBrace)) => '}',
        _ => return false,
    };
    let inside = tokens.peek();
    if inside.starts_with(['"', '\'', closing]) {
        return true;
    }
    match (closing, tokens.next()) {
        (']', Ok(None | Some(Token::OpenBracket | Token::OpenBrace))) => true,
        (']', Ok(Some(Token::Word(word)))) if !is_constant(word) => false,
        (']', Ok(_)) => tokens.peek().starts_with(','),
        (_, Ok(_)) => tokens.peek().starts_with(':'),
        (_, Err(_)) => false,
    }
}

/// Rewrites literals as JSON, with every value on its original line. Assignments become the fields of one object.
pub(super) async fn convert_to_json(text: &str, step_budget: &StepBudget) -> Result<String, ListError> {
    let mut tokens = Tokens { rest: text, line: 1 };
    let mut json = String::with_capacity(text.len());
    let (mut written_line_count, mut depth, mut has_assignment) = (1, 0_isize, false);
    loop {
        let is_export = |text: &str| {
            ["export default", "export {", "module.exports", "as const"].iter().any(|start| text.starts_with(start))
        };
        if depth == 0 && has_assignment && is_export(tokens.peek()) {
            tokens.rest = &tokens.rest[get_first_line(tokens.rest).len()..];
            continue;
        } else if depth == 0
            && let Some(name) = tokens.read_assignment()
        {
            json += if std::mem::replace(&mut has_assignment, true) { "," } else { "{" };
            json += &(quote_text(name) + ":");
        }
        let Some(token) = tokens.next()? else { return Ok(json + if has_assignment { "}" } else { "" }) };
        let line = tokens.line;
        json.extend((written_line_count..line).map(|_| '\n'));
        written_line_count = line;
        let following = tokens.peek();
        match token {
            Token::OpenBrace | Token::OpenBracket | Token::CloseBrace | Token::CloseBracket => {
                depth += if matches!(token, Token::OpenBrace | Token::OpenBracket) { 1 } else { -1 };
                json += token.as_str();
            }
            Token::Comma if depth == 0 || following.starts_with([']', '}']) => {}
            Token::Comma | Token::Colon => json += token.as_str(),
            Token::String(_) => json += &quote_text(token.as_str()),
            _ if following.starts_with(':') => json += &quote_text(token.as_str()),
            _ if is_constant(token.as_str()) => json += "null ",
            Token::Number(_) => json += &quote_text(token.as_str()),
            _ => return Err(ListError::BadJson { line }),
        }
        step_budget.consume_steps(1).await;
    }
}

/// Returns `text` as a JSON string.
fn quote_text(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_else(|_| unreachable!("serialising a string cannot fail"))
}

/// The constants of JavaScript and Python, none of which is an entry.
fn is_constant(word: &str) -> bool {
    matches!(word, "null" | "true" | "false" | "None" | "True" | "False" | "NaN" | "Infinity" | "-Infinity")
}

/// The tokens of a text, without comments, semicolons and Markdown's code fences.
struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    /// The text from the next token on.
    fn peek(&mut self) -> &'a str {
        loop {
            let text = self.rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
            self.line += count_line_breaks(&self.rest[..self.rest.len() - text.len()]);
            self.rest = text;
            let length = if text.starts_with("/*") {
                text.find("*/").map_or(text.len(), |offset| offset + 2)
            } else if ["//", "#", "```"].iter().any(|comment| text.starts_with(comment)) {
                get_first_line(text).len()
            } else {
                return text;
            };
            self.line += count_line_breaks(&text[..length]);
            self.rest = &text[length..];
        }
    }

    /// Advances past `const words =`, `words: list[str] =` or `export default`, and returns the variable's name.
    fn read_assignment(&mut self) -> Option<&'a str> {
        let text = self.peek();
        let after_target = text.trim_start_matches(|c: char| c.is_alphanumeric() || " _$.:[]<>,".contains(c));
        let value =
            after_target.strip_prefix('=').or_else(|| text.strip_prefix("export default"))?.trim_start_matches(' ');
        let target = text[..text.len() - value.len()].split([':', '=']).next()?.split_whitespace().next_back()?;
        self.rest = Some(value).filter(|value| value.trim_start().starts_with(['[', '{']) && !text.starts_with('['))?;
        Some(target)
    }

    fn next(&mut self) -> Result<Option<Token<'a>>, ListError> {
        let text = self.peek();
        // The scanner does not know Python's constants.
        let word = &text[..text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len())];
        if is_constant(word) {
            self.rest = &text[word.len()..];
            return Ok(Some(Token::Word(word)));
        }
        let mut scanner = Scanner::new(text, &ScannerOptions::default());
        let error = ListError::BadJson { line: self.line };
        let Ok(token) = scanner.scan() else { return Err(error) };
        let (source, rest) = self.rest.split_at(scanner.token_end());
        self.rest = rest;
        // A token that runs over a line break is a string whose closing quote is missing.
        if source.contains(['\n', '\r']) { Err(error) } else { Ok(token) }
    }
}
