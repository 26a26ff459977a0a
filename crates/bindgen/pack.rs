//! `pack FILE PACKED`: gzip by Zopfli, which any inflater reads and which beats zlib's best.

use std::{env, error::Error, fs::File};

use zopfli::{Format, Options};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [file, packed] = &args[..] else {
        return Err("usage: pack FILE PACKED".into());
    };
    let options = Options { maximum_block_splits: 0, ..Options::default() };
    Ok(zopfli::compress(options, Format::Gzip, File::open(file)?, File::create(packed)?)?)
}
