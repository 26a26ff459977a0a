//! The boards' template has its loops and tests in Python. This gives them braces for C++ and Java.

use crate::ListedLine;

/// Indents each line by the blocks that it is in, whatever lines the template has left out.
pub(super) fn arranged(lines: Vec<ListedLine>, with_braces: bool) -> Vec<ListedLine> {
    // For each open block, its indent in the template and whether its brace was added here.
    let mut blocks: Vec<(usize, bool)> = Vec::new();
    let mut all = Vec::new();
    for ListedLine { text, role } in lines {
        let code = text.trim_ascii_start();
        let indent = text.len() - code.len();
        while let Some((_, needs_brace)) = blocks.pop_if(|block| block.0 >= indent) {
            if needs_brace {
                all.push(ListedLine { text: "  ".repeat(blocks.len()) + "}", role: None });
            }
        }
        let written = if with_braces { braced(code) } else { code.to_owned() };
        all.push(ListedLine { text: "  ".repeat(blocks.len()) + &written, role });
        if let [.., b':' | b'{' | b'['] = code.as_bytes() {
            blocks.push((indent, written != code));
        }
    }
    all
}

fn braced(code: &str) -> String {
    let (header, body) = code.split_once(":").unwrap_or_default();
    if let Some(test) = header.strip_prefix("if ") {
        let test = test.replace(" or ", " || ").replace(" and ", " && ");
        return if body.is_empty() {
            format!("if ({test}) {{")
        } else {
            format!("if ({test}){body};")
        };
    }
    if let Some((name, range)) =
        header.strip_prefix("for ").and_then(|own| own.split_once(" in range("))
    {
        let range = range.strip_suffix(")").unwrap_or(range);
        let (from, to) = range.split_once(", ").unwrap_or(("0", range));
        return format!("for (int {name} = {from}; {name} < {to}; {name}++) {{");
    }
    let is_whole = matches!(code.as_bytes(), [.., b'{' | b'}' | b';' | b',' | b':' | b'>']);
    code.to_owned() + if is_whole { "" } else { ";" }
}
