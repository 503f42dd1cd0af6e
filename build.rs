//! `include_dir!` cannot tell Cargo about new files, so a change to the assets is announced here.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
