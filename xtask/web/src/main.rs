//! `cargo xtask web` and `dist`: builds the page, and then serves it or packs it with the programs.
#![expect(
    clippy::print_stderr,
    clippy::print_stdout,
    reason = "a developer reads this output"
)]

mod bundle;
mod dist;
mod serve;
mod toolchain;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

type Done<T> = Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> ExitCode {
    run().map_or_else(
        |cause| {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Done<()> {
    let mut ancestors = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    let root = ancestors.nth(2).ok_or("the workspace is missing")?;
    let (module, site) = (toolchain::compile(root)?, root.join("target/web"));
    let compressed = bundle::write(&module, &root.join("crates/pig-web/assets"), &site)?;
    println!(
        "Built target/web/index.html: {} kB compressed",
        compressed / 1000
    );
    let has_flag = |flag: &str| std::env::args().any(|argument| argument == flag);
    if has_flag("--build") {
        return Ok(());
    }
    if has_flag("--dist") {
        println!(
            "Wrote {}, and its checksum",
            dist::write(root, &site)?.display()
        );
        return Ok(());
    }
    serve::serve(&site, has_flag("--share"))
}
