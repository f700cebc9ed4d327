//! The reference in docs/options.md, which is written from the option table.

use std::{env, fs};

use hordeflow::config::{Kind, Spec};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/options.md");
const MARK: &str = "<!-- `make options-doc` writes the rest of this page from src/config/table.rs. -->\n";

fn row(spec: &Spec) -> String {
    let takes = match spec.kind {
        Kind::Whole { min, max } => format!("{min} to {max}"),
        Kind::Number { min, max } => format!("{min:?} to {max:?}"),
        Kind::Choice(names) => names.join(", "),
        other => other.to_string(),
    };
    let default = spec.default_value();
    let duration = spec.duration(&default).map(|words| format!(" ({words})")).unwrap_or_default();
    format!("| `{}` | `{default}`{duration} | {takes} | {} |\n", spec.name, spec.help.replace('|', "\\|"))
}

fn reference() -> String {
    let section = |(name, specs): (&str, &[Spec])| {
        let rows: String = specs.iter().map(row).collect();
        format!("\n## {name}\n\n| Option | Default | Takes | Effect |\n|---|---|---|---|\n{rows}")
    };
    Spec::sections().map(section).collect()
}

#[test]
fn the_manual_agrees_with_the_table() {
    let page = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (introduction, written) = page.split_once(MARK).expect("the page has lost its mark");
    if env::var_os("WRITE_OPTIONS_DOC").is_some() {
        fs::write(PAGE, format!("{introduction}{MARK}{}", reference())).unwrap();
    } else {
        assert!(written == reference(), "docs/options.md is stale: run `make options-doc`");
    }
}
