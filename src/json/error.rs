//! Error messages about a file, in words that say what to change.

use jsonc_parser::errors::{ParseError, ParseErrorKind};

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct JsonError {
    pub line: usize,
    pub cause: String,
}

impl JsonError {
    pub(crate) fn syntax(error: &ParseError, text: &str) -> Self {
        let rest = text.get(error.range().start..).and_then(|rest| rest.lines().next()).unwrap_or_default();
        let cause = match error.kind() {
            _ if text.contains('\0') => {
                "the file is not text, or is UTF-16 without a byte-order mark; save it as UTF-8".to_owned()
            }
            ParseErrorKind::UnexpectedWord | ParseErrorKind::UnexpectedToken => {
                format!("{} is not valid JSON{}", quoted(rest), hint(rest))
            }
            ParseErrorKind::UnterminatedObject => "a { is never closed".to_owned(),
            ParseErrorKind::UnterminatedArray => "a [ is never closed".to_owned(),
            ParseErrorKind::MultipleRootJsonValues => {
                format!("{} is outside the one pair of {{ and }} that must hold everything", quoted(rest))
            }
            kind => format!("{} in column {}", kind.to_string().to_lowercase(), error.column_display()),
        };
        Self { line: error.line_display(), cause }
    }
}

/// Returns a hint at what someone who wrote this text probably has to change.
fn hint(unexpected: &str) -> &'static str {
    match unexpected.chars().next() {
        Some('“' | '”' | '„' | '‘' | '’') => "; use straight quotes",
        Some('=') => "; put : between a name and its value",
        Some('#') => "; a comment starts with //, and a tag needs quotes",
        Some('`') => "; remove the code fence",
        Some(letter) if letter.is_alphabetic() => "; a word other than true or false needs quotes",
        _ => "",
    }
}

/// Returns the choice with this name, or an error message that offers the other names.
pub fn choose<T: Copy>(kind: &str, name: &str, choices: &[(&str, T)]) -> Result<T, String> {
    /// Longer text is no typo of any name, and comparing it would take time.
    const MAX_COMPARED_CHARACTERS: usize = 64;
    if let Some(&(_, choice)) = choices.iter().find(|(other, _)| *other == name) {
        return Ok(choice);
    }
    let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
    let typed = name.chars().take(MAX_COMPARED_CHARACTERS).collect::<String>().to_lowercase();
    let typos = |other: &str| strsim::osa_distance(&other.to_lowercase(), &typed);
    let nearest = names.iter().min_by_key(|other| typos(other));
    if let Some(meant) = nearest
        && typos(meant) <= meant.len().div_ceil(3)
    {
        return Err(format!("there is no {kind} {}; did you mean {meant}?", quoted(name)));
    }
    Err(format!("there is no {kind} {} here, only {}", quoted(name), names.join(", ")))
}

/// Returns a user's text in quotes, escaped and cut so that it stays part of one short line.
pub fn quoted(text: &str) -> String {
    const MAX_CHARACTERS: usize = 60;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
