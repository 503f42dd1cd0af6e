//! Does the job of the `wasm-bindgen` program, which takes much longer to build, and packs the module.

use std::{env, error::Error, fs, path::Path};

use libdeflater::{CompressionLvl, Compressor};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("game").web(true)?;
    bindgen.remove_name_section(true).remove_producers_section(true);
    bindgen.generate(folder)?;
    pack(&Path::new(folder).join("game_bg.wasm"))
}

/// Gzips it in place. libdeflate makes it about 4% smaller than `gzip -9` does.
fn pack(file: &Path) -> Result<(), Box<dyn Error>> {
    let (module, mut packer) = (fs::read(file)?, Compressor::new(CompressionLvl::best()));
    let mut packed = vec![0; packer.gzip_compress_bound(module.len())];
    let length = packer.gzip_compress(&module, &mut packed)?;
    Ok(fs::write(file, &packed[..length])?)
}
