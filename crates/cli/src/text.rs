//! Files as text.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::Failure;

/// A file, or standard input for `-`, in UTF-8 or by its byte order mark. Bytes of any other encoding
/// become U+FFFD, which does no harm in a title or a comment. A model refuses it in its code.
///
/// It reads only enough to be over a limit of `characters` in any script, so an endless input is no trouble.
pub fn read(path: &Path, characters: usize) -> Result<String, Failure> {
    let read = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(4 * characters as u64 + 8).read_to_end(&mut bytes)?;
        Ok(decode(&bytes))
    };
    read().map_err(|error| Failure::Read(path.display().to_string(), error))
}

pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
