//! This module rewrites a list in the config file in one pass. Entries that stay keep their order and their comments.

use std::mem::take;

use jsonc_parser::cst::{CstArray, CstNode};
use rustc_hash::FxHashSet;

use super::table::Spec;
use super::value::Value;

/// An item is one element of the array, with the white space and comments around it.
struct Item {
    before: String,
    text: String,
    /// The white space and comments that follow the item on its line.
    after: String,
}

/// This says what became of the latest element on the current line.
#[derive(Default)]
enum LastOnLine {
    #[default]
    Nothing,
    Kept,
    Removed,
}

/// A rewriter reads the old array from start to end, and collects the items of the new one.
#[derive(Default)]
struct Rewriter {
    items: Vec<Item>,
    /// The list entries that the items hold.
    present: FxHashSet<String>,
    /// The white space and comments that belong to no item yet.
    trivia: String,
    /// The white space and comments that stood before removed elements. They pass to whatever comes next.
    orphaned_trivia: Option<String>,
    last_on_line: LastOnLine,
    /// The line break and indentation before the latest element that began a line.
    line_start: Option<String>,
}

impl Rewriter {
    fn read_trivia(&mut self, node: &CstNode) {
        if node.is_newline() {
            match (take(&mut self.last_on_line), self.items.last_mut()) {
                (LastOnLine::Kept, Some(item)) => item.after = take(&mut self.trivia),
                (LastOnLine::Removed, _) => self.trivia.clear(),
                _ => {}
            }
        }
        self.trivia += &node.to_string();
    }

    /// Keeps an element if every entry that it holds is wanted.
    fn read_element(&mut self, node: &CstNode, spec: &Spec, wanted: &FxHashSet<&String>) {
        let white_space = &self.trivia[self.trivia.trim_end().len()..];
        if let Some(line_break) = white_space.rfind("\r\n").or(white_space.rfind('\n')) {
            self.line_start = Some(white_space[line_break..].to_owned());
        }
        let before = self.take_trivia();
        match entries_in(node, spec) {
            Some(entries) if entries.iter().all(|entry| wanted.contains(entry)) => {
                self.last_on_line = LastOnLine::Kept;
                self.present.extend(entries);
                self.items.push(Item { before, text: node.to_string(), after: String::new() });
            }
            _ => {
                self.last_on_line = LastOnLine::Removed;
                self.orphaned_trivia = Some(before);
            }
        }
    }

    /// Joins the orphaned and the new trivia. It keeps the comments of both, and leaves no blank line where an element
    /// was.
    fn take_trivia(&mut self) -> String {
        let trivia = take(&mut self.trivia);
        match self.orphaned_trivia.take() {
            None => trivia,
            Some(orphaned) if trivia.contains('\n') => orphaned.trim_end().to_owned() + &trivia,
            Some(orphaned) => orphaned + trivia.trim_start(),
        }
    }

    /// Appends the entries that the old array lacked, laid out like the old elements.
    fn append_missing(&mut self, entries: &[String]) {
        let ends_in_line_comment = self.items.last().is_some_and(|item| item.after.contains("//"));
        let separator = match &self.line_start {
            Some(line_start) => line_start.as_str(),
            None if ends_in_line_comment => "\n",
            None => " ",
        };
        for entry in entries.iter().filter(|entry| !self.present.contains(*entry)) {
            let before = if self.items.is_empty() && separator == " " { "" } else { separator };
            let text = serde_json::json!(entry).to_string();
            self.items.push(Item { before: before.to_owned(), text, after: String::new() });
        }
    }

    fn into_text(mut self) -> String {
        let mut array = String::from("[");
        for (index, Item { before, text, after }) in self.items.iter().enumerate() {
            let comma = if index + 1 < self.items.len() { "," } else { "" };
            array += &format!("{before}{text}{comma}{after}");
        }
        array + &self.take_trivia() + "]"
    }
}

/// Returns the list entries that one element holds, or `None` if the element is not valid. One string may hold several.
fn entries_in(element: &CstNode, spec: &Spec) -> Option<Vec<String>> {
    let text = element.as_string_lit()?.decoded_value().ok()?;
    match spec.parse(&text) {
        Ok(Value::List(entries)) => Some(entries),
        _ => None,
    }
}

/// Returns the text of the array, changed so that it holds exactly these entries.
pub(super) fn with_entries(array: &CstArray, spec: &Spec, entries: &[String]) -> String {
    let wanted: FxHashSet<&String> = entries.iter().collect();
    let mut rewriter = Rewriter::default();
    for child in array.children().iter().filter(|child| !child.is_token()) {
        if child.is_trivia() {
            rewriter.read_trivia(child);
        } else {
            rewriter.read_element(child, spec, &wanted);
        }
    }
    rewriter.append_missing(entries);
    rewriter.into_text()
}
