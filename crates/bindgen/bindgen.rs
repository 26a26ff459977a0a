//! `bindgen WASM DIR [--debug]`: what `wasm-bindgen-cli` does, at the version in `Cargo.lock`.
//!
//! Only the debug build prints a panic's message. In any other a panic is made to trap at once, which leaves the code
//! that prepares those messages unused, for `wasm-opt` to remove.

use std::{env, error::Error};

/// What the names of the standard library's functions that start a panic have in them.
const PANICS: [&str; 5] =
    ["::panicking::", "::panic_", "_fail", "::handle_error", "::handle_alloc_error"];

fn starts_a_panic(name: &str) -> bool {
    let path = name.split('<').next().unwrap_or(name);
    matches!(path.split(['[', ':']).next(), Some("core" | "alloc"))
        && PANICS.iter().any(|part| path.contains(part))
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [wasm, dir, flags @ ..] = &args[..] else {
        return Err("usage: bindgen WASM DIR [--debug]".into());
    };
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .generate_output()?;
    if flags != ["--debug"] {
        for function in output.wasm_mut().funcs.iter_mut() {
            if function.name.as_deref().is_some_and(starts_a_panic) {
                let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
                body.instrs_mut().clear();
                body.unreachable();
            }
        }
    }
    Ok(output.emit(dir)?)
}
