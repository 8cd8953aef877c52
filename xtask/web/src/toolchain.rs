//! Finds or installs a Rust that can make WebAssembly, and compiles the page with it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use crate::Done;

const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96", "rust-std-wasm32-unknown-unknown=1.96"];
/// Without its servers rustup tries for minutes, so it gets this long where there is another way.
const RUSTUP_PATIENCE: Duration = Duration::from_secs(30);

/// The path of the compiled module.
pub(crate) fn compile(root: &Path) -> Done<PathBuf> {
    let built = root.join("target/wasm");
    let status = cargo(&root.join("target/wasm-rust"))?
        .args([
            "build",
            "--locked",
            "--package",
            "pig-web",
            "--profile",
            "web",
        ])
        .args(["--target", TARGET, "--target-dir"])
        .arg(&built)
        .current_dir(root)
        .status()?;
    if !status.success() {
        return Err(format!("compiling pig-web failed: {status}").into());
    }
    Ok(built.join(TARGET).join("web/pig_web.wasm"))
}

/// The usual cargo if it has the target or can get it, or else conda-forge's, kept in `spare`.
fn cargo(spare: &Path) -> Done<Command> {
    let (bin, has_micromamba) = (spare.join("bin"), which::which("micromamba").is_ok());
    let has_spare = || has_target(&bin.join("rustc"));
    if has_target("rustc".as_ref()) || !has_spare() && rustup_adds_target(has_micromamba) {
        return Ok(Command::new(
            env::var_os("CARGO").unwrap_or_else(|| "cargo".into()),
        ));
    }
    if has_micromamba && !has_spare() {
        eprintln!(
            "Installing Rust for {TARGET} from conda-forge, in {}",
            spare.display()
        );
        Command::new("micromamba")
            .args([
                "create",
                "--yes",
                "--quiet",
                "--channel",
                "conda-forge",
                "--prefix",
            ])
            .arg(spare)
            .args(CONDA_PACKAGES)
            .status()?;
    }
    if !has_spare() {
        return Err(format!(
            "the page needs Rust's {TARGET} target: run `rustup target add {TARGET}`, or install \
             it with your system's packages, or install micromamba"
        )
        .into());
    }
    let usual_path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(
        [bin.clone()]
            .into_iter()
            .chain(env::split_paths(&usual_path)),
    )?;
    let mut command = Command::new(bin.join("cargo"));
    command.env("PATH", path).env("RUSTC", bin.join("rustc"));
    // The cargo that runs this chore has put its own compiler's libraries there.
    command.env_remove("LD_LIBRARY_PATH");
    Ok(command)
}

fn has_target(rustc: &Path) -> bool {
    let asked = Command::new(rustc)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output();
    asked.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

fn rustup_adds_target(has_other_way: bool) -> bool {
    let Ok(mut rustup) = Command::new("rustup")
        .args(["target", "add", TARGET])
        .spawn()
    else {
        return false;
    };
    let start = Instant::now();
    while matches!(rustup.try_wait(), Ok(None)) {
        if has_other_way && start.elapsed() > RUSTUP_PATIENCE {
            let _ = rustup.kill();
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    has_target("rustc".as_ref())
}
