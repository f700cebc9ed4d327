//! The manual's links lead somewhere, and the programs accept its JSON examples. The mod's `DocsTest` checks its
//! commands.

use std::fs;
use std::path::{Path, PathBuf};

use hordeflow::config::ConfigFile;
use hordeflow::config::behaviour::Behaviour;
use hordeflow::json;
use hordeflow_sim::scenario::Scenario;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use serde_json::Value;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const FOLDERS: [&str; 3] = ["", "docs", "docs/dev"];

#[derive(Default)]
struct Page {
    anchors: Vec<String>,
    links: Vec<String>,
    json_examples: Vec<String>,
}

impl Page {
    fn read(path: &Path) -> Self {
        let markdown = fs::read_to_string(path).unwrap();
        let mut page = Self::default();
        let mut text = String::new();
        let mut is_json = false;
        for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::Start(Tag::CodeBlock(kind)) => {
                    is_json = matches!(kind, CodeBlockKind::Fenced(language) if language.starts_with("json"));
                    text.clear();
                }
                Event::Text(part) | Event::Code(part) => text.push_str(&part),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor_of(&text)),
                Event::End(TagEnd::CodeBlock) if is_json => page.json_examples.push(text.clone()),
                _ => {}
            }
        }
        page
    }
}

/// Returns the anchor that GitHub gives to a heading.
fn anchor_of(heading: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || matches!(c, ' ' | '-' | '_');
    heading.to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-")
}

fn pages() -> Vec<PathBuf> {
    let files = FOLDERS.iter().flat_map(|folder| fs::read_dir(Path::new(ROOT).join(folder)).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

fn resolves(link: &str, from: &Path) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { from.to_owned() } else { from.parent().unwrap().join(file) };
    target.exists() && (anchor.is_empty() || Page::read(&target).anchors.iter().any(|known| known == anchor))
}

/// Reads an example as the kind of file that its keys suggest. The game's own files and a trace are only parsed.
fn check_example(text: &str) -> Result<(), String> {
    let value = json::read(text, |root| Ok(root.plain())).map_err(|error| error.to_string())?;
    let Value::Object(object) = &value else { return Ok(()) };
    let has_any = |keys: &[&str]| keys.iter().any(|key| object.contains_key(*key));
    if has_any(&["tick", "values", "pools", "pack"]) {
        return Ok(());
    }
    if has_any(&["fill", "players", "zombies"]) {
        return Scenario::from_json(&value).map(drop).map_err(|error| error.to_string());
    }
    if has_any(&["machines", "groups", "roles"]) {
        return Behaviour::parse(text).map(drop).map_err(|error| error.to_string());
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("example.json");
    fs::write(&path, text).unwrap();
    let (_, report) = ConfigFile::check(path);
    if report.messages.is_empty() { Ok(()) } else { Err(report.to_string()) }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut checked = 0;
    let mut broken = Vec::new();
    for path in pages() {
        for link in Page::read(&path).links.iter().filter(|link| !link.contains("://")) {
            checked += 1;
            if !resolves(link, &path) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(checked > 0);
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_json_example_is_accepted_without_a_message() {
    let mut checked = 0;
    for path in pages() {
        for example in Page::read(&path).json_examples {
            checked += 1;
            assert_eq!(check_example(&example), Ok(()), "in {}:\n{example}", path.display());
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_missing_heading_and_a_wrong_example_are_caught() {
    let readme = Path::new(ROOT).join("README.md");
    assert!(resolves("docs/options.md#general", &readme));
    assert!(!resolves("docs/options.md#colonel", &readme));
    assert!(!resolves("docs/nowhere.md", &readme));
    for wrong in ["{", r#"{"navSped": 1}"#, r#"{"roles": {"a": {"sped": 1}}}"#, r#"{"players": [{}]}"#] {
        assert!(check_example(wrong).is_err(), "{wrong}");
    }
}
