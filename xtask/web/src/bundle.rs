//! Makes one complete page of the module and the assets, and the few files that go beside it.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::Done;

/// What is written, with each file's media type.
pub(crate) const FILES: [(&str, &str); 4] = [
    ("index.html", "text/html; charset=utf-8"),
    ("offline.js", "text/javascript"),
    ("manifest.json", "application/json"),
    ("icon.png", "image/png"),
];
const STYLES: [&str; 5] = [
    "base.css",
    "pages.css",
    "table.css",
    "lesson.css",
    "trainer.css",
];
const MAX_COMPRESSED_BYTES: usize = 1_200_000;

/// Writes the site, and gives the size of its page after gzip.
pub(crate) fn write(module: &Path, assets: &Path, site: &Path) -> Done<usize> {
    let mut bindings = Bindgen::new()
        .input_path(module)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // Base64 hides the patterns that a host's own compression would find, so it is compressed first.
    let wasm = BASE64_STANDARD.encode(gzip(&bindings.wasm_mut().emit_wasm())?);
    let asset = |name: &str| fs::read_to_string(assets.join(name));
    let mut page = asset("index.html")?;
    for (slot, text) in [
        (
            "{{style}}",
            STYLES.map(asset).into_iter().collect::<Result<_, _>>()?,
        ),
        (
            "{{icon}}",
            BASE64_STANDARD.encode(fs::read(assets.join("icon.png"))?),
        ),
        ("{{drawings}}", asset("drawings.svg")?),
        ("{{boot}}", asset("boot.js")?),
        ("{{bindings}}", bindings.js().to_owned()),
        ("{{module}}", wasm),
    ] {
        page = page.replacen(slot, &text, 1);
    }
    let compressed = gzip(page.as_bytes())?.len();
    if compressed > MAX_COMPRESSED_BYTES {
        return Err(format!(
            "the page is {compressed} bytes compressed, past {MAX_COMPRESSED_BYTES}"
        )
        .into());
    }

    // Browsers fetch a new version when the service worker's text changes.
    let mut version = DefaultHasher::new();
    (&page, asset("manifest.json")?).hash(&mut version);
    let offline = asset("offline.js")?.replace("{{version}}", &format!("{:x}", version.finish()));
    fs::create_dir_all(site)?;
    fs::write(site.join("index.html"), page)?;
    fs::write(site.join("offline.js"), offline)?;
    for name in ["manifest.json", "icon.png"] {
        fs::copy(assets.join(name), site.join(name))?;
    }
    Ok(compressed)
}

fn gzip(bytes: &[u8]) -> Done<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
