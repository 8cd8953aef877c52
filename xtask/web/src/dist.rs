//! `cargo xtask dist`: the programs, their completions, the page and the manual, in one archive.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;

use crate::Done;
use crate::bundle::FILES;

const PROGRAMS: [&str; 3] = ["pig-cli", "pig-replay", "pig-mark"];
/// Each shell, and the name under which it looks for a script.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "pig-cli.bash"),
    ("zsh", "_pig-cli"),
    ("fish", "pig-cli.fish"),
    ("powershell", "_pig-cli.ps1"),
    ("elvish", "pig-cli.elv"),
];
const MANUAL: [&str; 4] = ["README.md", "CHANGELOG.md", "ARCHITECTURE.md", "docs"];

struct Packed {
    path: String,
    bytes: Vec<u8>,
    mode: u32,
}

/// Writes the archive and its checksum, and gives the archive's path.
pub(crate) fn write(root: &Path, site: &Path) -> Done<PathBuf> {
    let name = format!("pig-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let mut files = contents(root, site)?;
    files
        .iter_mut()
        .for_each(|file| file.path.insert_str(0, &format!("{name}/")));
    let (name, archive) = if cfg!(windows) {
        (name + ".zip", zip(&files)?)
    } else {
        (name + ".tar.gz", tar_gz(&files)?)
    };
    let folder = root.join("target/dist");
    fs::create_dir_all(&folder)?;
    fs::write(
        folder.join(format!("{name}.sha256")),
        checksum(&name, &archive),
    )?;
    fs::write(folder.join(&name), archive)?;
    Ok(folder.join(name))
}

fn contents(root: &Path, site: &Path) -> Done<Vec<Packed>> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", "--locked", "--release", "--target-dir", "target"]);
    output(
        cargo
            .args(PROGRAMS.iter().flat_map(|name| ["--package", name]))
            .current_dir(root),
    )?;
    let program = |name: &str| root.join(format!("target/release/{name}{EXE_SUFFIX}"));
    let mut files = Vec::new();
    let mut add = |path: String, bytes, mode| files.push(Packed { path, bytes, mode });
    for name in PROGRAMS {
        add(
            format!("{name}{EXE_SUFFIX}"),
            fs::read(program(name))?,
            0o755,
        );
    }
    for (shell, name) in COMPLETIONS {
        let script = output(Command::new(program("pig-cli")).args(["completions", shell]))?;
        add(format!("completions/{name}"), script, 0o644);
    }
    for (name, _) in FILES {
        add(format!("page/{name}"), fs::read(site.join(name))?, 0o644);
    }
    for entry in MANUAL
        .iter()
        .flat_map(|top| WalkDir::new(root.join(top)).sort_by_file_name())
    {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path
                .strip_prefix(root)?
                .to_string_lossy()
                .replace('\\', "/");
            add(name, fs::read(&path)?, 0o644);
        }
    }
    Ok(files)
}

fn output(command: &mut Command) -> Done<Vec<u8>> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed: {}", output.status).into());
    }
    Ok(output.stdout)
}

fn tar_gz(files: &[Packed]) -> Done<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    let now = std::time::UNIX_EPOCH.elapsed()?.as_secs();
    for file in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(file.bytes.len() as u64);
        header.set_mode(file.mode);
        header.set_mtime(now);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, &file.path, &file.bytes[..])?;
    }
    Ok(archive.into_inner()?.finish()?)
}

fn zip(files: &[Packed]) -> Done<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        archive.start_file(&file.path, SimpleFileOptions::default())?;
        archive.write_all(&file.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The line that `sha256sum --check` reads.
fn checksum(name: &str, bytes: &[u8]) -> String {
    let digest = Sha256::digest(bytes);
    let digits = String::from_iter(digest.iter().map(|byte| format!("{byte:02x}")));
    format!("{digits}  {name}\n")
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, read_to_string};

    #[test]
    fn both_kinds_of_archive_give_back_what_was_packed() {
        let (path, bytes, mode) = ("pig/pig-cli".into(), b"abc".into(), 0o755);
        let files = [super::Packed { path, bytes, mode }];
        let packed = super::tar_gz(&files).unwrap();
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(&packed[..]));
        let entry = archive.entries().unwrap().next().unwrap().unwrap();
        assert_eq!(
            (&*entry.path_bytes(), entry.header().mode().unwrap()),
            (&b"pig/pig-cli"[..], mode)
        );
        assert_eq!(read_to_string(entry).unwrap(), "abc");
        let mut archive = zip::ZipArchive::new(Cursor::new(super::zip(&files).unwrap())).unwrap();
        assert_eq!(
            read_to_string(archive.by_name("pig/pig-cli").unwrap()).unwrap(),
            "abc"
        );
    }

    #[test]
    fn the_checksum_is_that_of_the_standards_own_example() {
        let expected = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n";
        assert_eq!(super::checksum("a.zip", b"abc"), expected);
    }
}
