//! Rules about the app's own source that the compiler does not check.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::UseTree;
use syn::visit::{self, Visit};

use crate::games::GAMES;

/// A layer may import only those after it.
const LAYERS: [&str; 5] = ["shell", "pages", "games", "ui", "platform"];

const SOURCE_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// Lists the Rust files at or under `path`. A relative `path` starts at `src`.
fn list_source_files(path: &Path) -> Vec<PathBuf> {
    let path = Path::new(SOURCE_DIRECTORY).join(path);
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| list_source_files(&entry.unwrap().path())).collect();
    }
    Vec::from_iter(path.extension().is_some_and(|extension| extension == "rs").then_some(path))
}

/// Concatenates the Rust files at or under `path`, which is relative to `src`.
pub fn read_source_code(path: &str) -> String {
    list_source_files(path.as_ref()).iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// Collects each path that starts with `crate`, `self` or `super`, resolved to segments from the crate root.
struct PathCollector {
    current_module: Vec<String>,
    resolved_paths: Vec<Vec<String>>,
}

impl PathCollector {
    fn record_path(&mut self, segments: &[String]) {
        if !segments.first().is_some_and(|first| matches!(first.as_str(), "crate" | "self" | "super")) {
            return;
        }
        let mut resolved_path = self.current_module.clone();
        for segment in segments {
            match segment.as_str() {
                "crate" => resolved_path.clear(),
                "super" => drop(resolved_path.pop()),
                "self" => {}
                _ => resolved_path.push(segment.clone()),
            }
        }
        self.resolved_paths.push(resolved_path);
    }

    fn record_use_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let extend_prefix = |ident: &syn::Ident| [prefix, &[ident.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.record_use_tree(&extend_prefix(&path.ident), &path.tree),
            UseTree::Name(name) => self.record_path(&extend_prefix(&name.ident)),
            UseTree::Rename(rename) => self.record_path(&extend_prefix(&rename.ident)),
            UseTree::Glob(_) => self.record_path(prefix),
            UseTree::Group(group) => group.items.iter().for_each(|item| self.record_use_tree(prefix, item)),
        }
    }

    /// Records each `a::b::c` sequence in the input of a macro such as `html!`, which `syn` leaves unparsed.
    fn record_macro_paths(&mut self, tokens: TokenStream) {
        let mut segments = Vec::new();
        let mut colon_count = 0;
        for token in tokens {
            if matches!(&token, TokenTree::Punct(punct) if punct.as_char() == ':') {
                colon_count += 1;
                continue;
            }
            if colon_count != 2 || !matches!(token, TokenTree::Ident(_)) {
                self.record_path(&std::mem::take(&mut segments));
            }
            colon_count = 0;
            match token {
                TokenTree::Ident(ident) => segments.push(ident.to_string()),
                TokenTree::Group(group) => self.record_macro_paths(group.stream()),
                _ => {}
            }
        }
        self.record_path(&segments);
    }
}

impl Visit<'_> for PathCollector {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.current_module.push(module.ident.to_string());
        visit::visit_item_mod(self, module);
        self.current_module.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.record_use_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.record_path(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, invocation: &syn::Macro) {
        self.visit_path(&invocation.path);
        self.record_macro_paths(invocation.tokens.clone());
    }

    /// The path in `pub(super)` or `pub(in …)` is not an import.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// Whether code in `module` may refer to `path`. Both are segments from the crate root.
fn is_import_allowed(module: &[String], path: &[String]) -> bool {
    let find_layer_index = |segments: &[String]| LAYERS.iter().position(|&layer| segments[0] == layer);
    // An alias or a glob import of the crate root would expose every layer.
    if path.is_empty() {
        return false;
    }
    let is_inside_game = matches!(module, [layer, name, ..] if layer == "games" && is_game_slug(name));
    if is_inside_game && path[0] == "games" {
        return path.get(1) == module.get(1);
    }
    match (find_layer_index(module), find_layer_index(path)) {
        (Some(importer_index), Some(imported_index)) => importer_index <= imported_index,
        // The other public items of the crate root are re-exports from `shell`.
        _ => module[0] == "shell" || path[0] == "source_rules",
    }
}

fn is_game_slug(name: &str) -> bool {
    GAMES.iter().any(|game| game.slug == name)
}

/// Returns the paths in `source` that the file at `relative_path`, within `src`, may not refer to.
fn find_forbidden_imports(relative_path: &Path, source: &str) -> Vec<String> {
    let module_path = relative_path.with_extension("");
    let segments = module_path.iter().map(|segment| segment.to_str().unwrap().to_owned());
    let module: Vec<_> = segments.filter(|segment| segment != "mod").collect();
    let mut collector = PathCollector { current_module: module.clone(), resolved_paths: Vec::new() };
    collector.visit_file(&syn::parse_file(source).unwrap_or_else(|error| panic!("{relative_path:?}: {error}")));
    let forbidden_paths = collector.resolved_paths.iter().filter(|path| !is_import_allowed(&module, path));
    forbidden_paths.map(|path| format!("crate::{}", path.join("::"))).collect()
}

#[test]
fn no_module_imports_a_higher_layer_or_another_game() {
    let mut violations = Vec::new();
    for path in LAYERS.iter().flat_map(|layer| list_source_files(layer.as_ref())) {
        let relative_path = path.strip_prefix(SOURCE_DIRECTORY).unwrap();
        let imports = find_forbidden_imports(relative_path, &fs::read_to_string(&path).unwrap());
        violations.extend(imports.iter().map(|import| format!("{} imports {import}", relative_path.display())));
    }
    assert_eq!(violations, [""; 0]);
}

#[test]
fn checker_reports_forbidden_imports_in_every_syntax() {
    for (file, source, expected_path) in [
        ("ui/a.rs", "use crate::pages::Home;", "crate::pages::Home"),
        ("ui/a.rs", "use crate::{platform::A, shell::{self as b}};", "crate::shell"),
        ("ui/a.rs", "use {crate::games::*, std::fs};", "crate::games"),
        ("ui/a.rs", "use super::super::shell::A;", "crate::shell::A"),
        ("ui/mod.rs", "use super::{pages, platform};", "crate::pages"),
        ("ui/mod.rs", "mod tests { use super::super::pages; }", "crate::pages"),
        ("ui/mod.rs", "use super::*;", "crate::"),
        ("ui/a.rs", "use crate::Widget;", "crate::Widget"),
        ("platform/a.rs", "fn f(_: Vec<super::super::ui::A>) {}", "crate::ui::A"),
        ("platform/a.rs", "fn f() { html! { <p>{ g(A { b: crate::ui::c() }) }</p> } }", "crate::ui::c"),
        ("games/chain/mod.rs", "use super::hangman::GAME;", "crate::games::hangman::GAME"),
        ("games/chain/a.rs", "use crate::games::{chain::A, names::B};", "crate::games::names::B"),
        ("games/chain/a.rs", "use crate::games;", "crate::games"),
    ] {
        assert_eq!(find_forbidden_imports(file.as_ref(), source), [expected_path], "{file}: {source}");
    }
}

#[test]
fn checker_accepts_allowed_imports() {
    for (file, source) in [
        ("ui/a.rs", "use super::{b, pages}; use crate::{platform::A, ui::*};"),
        ("ui/mod.rs", "pub(super) fn f() {} mod tests { use super::*; }"),
        ("ui/a.rs", "/// See [`crate::shell`].\nconst A: &str = \"crate::pages\";"),
        ("games/mod.rs", "use self::{chain::A, names::B};"),
        ("games/chain/play/a.rs", "use super::super::B; use crate::games::chain::C;"),
    ] {
        assert_eq!(find_forbidden_imports(file.as_ref(), source), [""; 0], "{file}: {source}");
    }
}

#[test]
fn every_message_id_is_used() {
    let code = LAYERS.map(read_source_code).concat();
    let catalogue = include_str!("../locales/en/bukva.ftl").lines();
    let ids = catalogue.filter(|line| line.starts_with(char::is_alphabetic)).filter_map(|line| line.split(' ').next());
    assert_eq!(ids.filter(|id| !code.contains(&format!("\"{id}\""))).collect::<Vec<_>>(), [""; 0]);
}
