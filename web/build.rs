//! Validates every complete catalogue against the English one, which `fl!` validates against the code. Writes each
//! message of the built-in languages to a file of its own, which `t!` includes, and generates a pseudo-locale for tests.
//!
//! The linker therefore puts a message into the splits that can show it, and one message cannot refer to another.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

/// In the order of `LOCALES` in `src/platform/text/languages.rs`.
const BUILT_IN_LANGUAGES: [&str; 2] = ["en", "ru"];

fn main() {
    // cargo-fuzz sets it.
    println!("cargo::rustc-check-cfg=cfg(fuzzing)");
    println!("cargo::rerun-if-changed=locales");
    if env::var("TARGET").is_ok_and(|target| target.starts_with("wasm32"))
        && env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none()
    {
        // tools/build/splits.js derives the call graph from the relocations.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    let mut english_catalogue = read_catalogue(Path::new("locales/en"));
    let expected = collect_arguments_by_id(&mut english_catalogue);
    for directory in fs::read_dir("locales").expect("web/locales should be readable") {
        let directory = directory.expect("the directory entry should be readable").path();
        if !directory.join("bukva.ftl").exists() {
            continue;
        }
        let actual = collect_arguments_by_id(&mut read_catalogue(&directory));
        for id in expected.keys().chain(actual.keys()).collect::<BTreeSet<_>>() {
            let error_message = match (expected.get(id), actual.get(id)) {
                (_, None) => "is missing".into(),
                (None, _) => "is not in the English catalogue".into(),
                (Some(expected), Some(actual)) if expected != actual => format!("must use the arguments {expected:?}"),
                _ => continue,
            };
            println!("cargo::error={}: `{id}` {error_message}", directory.display());
        }
    }
    let output_directory = PathBuf::from(env::var_os("OUT_DIR").expect("cargo should set OUT_DIR"));
    let pseudo_source = serializer::serialize(&build_pseudo_catalogue(english_catalogue));
    for (file_name, content) in build_message_files().into_iter().chain([("pseudo.ftl".into(), pseudo_source)]) {
        fs::write(output_directory.join(file_name), content).expect("OUT_DIR should be writable");
    }
}

/// Maps each message id to the content of its `Text`: the id, then its Fluent pattern in each built-in language, all
/// separated by tabs.
fn build_message_files() -> BTreeMap<String, String> {
    let mut contents_by_id = BTreeMap::new();
    for entry in BUILT_IN_LANGUAGES.iter().flat_map(|tag| read_catalogue(&Path::new("locales").join(tag)).body) {
        let Entry::Message(mut message) = entry else { continue };
        message.comment = None;
        let id = message.id.name.clone();
        let source = serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
        let (_, pattern) = source.split_once('=').expect("a serialised message should contain `=`");
        assert!(!pattern.contains('\t'), "`{id}` must not contain a tab");
        contents_by_id.entry(id.clone()).or_insert(id).extend(["\t", pattern.trim_end().trim_start_matches(' ')]);
    }
    contents_by_id
}

fn read_catalogue(directory: &Path) -> Resource<String> {
    let path = directory.join("bukva.ftl");
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    parser::parse(text).unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()))
}

fn iter_messages(catalogue: &mut Resource<String>) -> impl Iterator<Item = (&String, &mut Pattern<String>)> {
    catalogue.body.iter_mut().filter_map(|entry| match entry {
        Entry::Message(message) => Some((&message.id.name, message.value.as_mut()?)),
        _ => None,
    })
}

fn collect_arguments_by_id(catalogue: &mut Resource<String>) -> BTreeMap<String, BTreeSet<String>> {
    let mut arguments_by_id = BTreeMap::new();
    for (id, pattern) in iter_messages(catalogue) {
        let mut arguments = BTreeSet::new();
        visit_pattern(pattern, &mut |_| {}, &mut |name| arguments.extend([name.to_owned()]));
        assert!(arguments_by_id.insert(id.clone(), arguments).is_none(), "`{id}` is defined twice in a catalogue");
    }
    arguments_by_id
}

/// Converts ASCII letters to full-width forms, so that tests can detect text that bypasses the catalogue.
fn build_pseudo_catalogue(mut catalogue: Resource<String>) -> Resource<String> {
    let to_full_width =
        |c: char| if c.is_ascii_alphabetic() { char::from_u32(c as u32 + 0xfee0).unwrap_or(c) } else { c };
    for (_, pattern) in iter_messages(&mut catalogue) {
        visit_pattern(pattern, &mut |text| *text = text.chars().map(to_full_width).collect(), &mut |_| {});
    }
    catalogue
}

fn visit_pattern(
    pattern: &mut Pattern<String>,
    on_text: &mut dyn FnMut(&mut String),
    on_argument: &mut dyn FnMut(&str),
) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => on_text(value),
            PatternElement::Placeable { expression } => {
                let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
                match inline {
                    InlineExpression::VariableReference { id } => on_argument(&id.name),
                    InlineExpression::MessageReference { id, .. } | InlineExpression::TermReference { id, .. } => {
                        panic!("`{}` cannot be referenced, since each message is linked separately", id.name)
                    }
                    _ => {}
                }
                if let Expression::Select { variants, .. } = expression {
                    variants.iter_mut().for_each(|variant| visit_pattern(&mut variant.value, on_text, on_argument));
                }
            }
        }
    }
}
