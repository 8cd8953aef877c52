//! feedback.zip: the students' pages, named as the course site takes them back.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::pages::{self, Row};

pub(super) const FILE_NAME: &str = "feedback.zip";

pub(super) fn bytes<'a>(
    pages: impl Iterator<Item = (&'a str, &'a Row<'a>)>,
) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, row) in pages {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(&pages::bytes(row)?)?;
    }
    Ok(zip.finish()?.into_inner())
}
