//! `cargo xtask web`: builds the page, and serves it unless `--build` is given.
#![expect(
    clippy::print_stderr,
    clippy::print_stdout,
    reason = "a developer reads this output"
)]

mod bundle;
mod toolchain;

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::process::ExitCode;

use tiny_http::{Header, Response, Server};

/// A browser keeps saved games by port, so the page comes back to the same one if it can.
const USUAL_ADDRESS: &str = "127.0.0.1:8616";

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
    if std::env::args().any(|argument| argument == "--build") {
        return Ok(());
    }
    serve(&site)
}

fn serve(site: &Path) -> Done<()> {
    let server = Server::http(USUAL_ADDRESS).or_else(|_| Server::http("127.0.0.1:0"))?;
    println!("Open http://{}/ (Ctrl-C stops)", server.server_addr());
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default();
        let wanted = Some(path.trim_start_matches('/')).filter(|name| !name.is_empty());
        let known = bundle::FILES
            .iter()
            .find(|(name, _)| *name == wanted.unwrap_or("index.html"));
        let found = known.and_then(|(name, kind)| {
            let kind = Header::from_bytes("Content-Type", *kind).ok()?;
            Some(Response::from_file(File::open(site.join(name)).ok()?).with_header(kind))
        });
        // A browser that hangs up is no reason to stop.
        let _ = match found {
            Some(response) => request.respond(response),
            None => request.respond(Response::empty(404)),
        };
    }
    Ok(())
}
