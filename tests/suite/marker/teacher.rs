//! What a teacher does with the results: reads them, edits them in Excel, and uploads them.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::PathBuf;

use pig_tests::programs::Sandbox;

pub(super) const GRADEBOOK: &str = "marks/gradebook.csv";

/// The cells of a CSV file, with the headings first.
#[derive(Debug, PartialEq)]
pub(super) struct Cells(pub(super) Vec<Vec<String>>);

impl Cells {
    pub(super) fn of(text: &str, delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        let reader = (builder.has_headers(false).delimiter(delimiter)).from_reader(text.as_bytes());
        let row = |row: csv::StringRecord| row.iter().map(str::to_owned).collect();
        Self(reader.into_records().map(|it| row(it.unwrap())).collect())
    }

    pub(super) fn gradebook(sandbox: &Sandbox) -> Self {
        let text = sandbox.read(GRADEBOOK);
        let has_semicolons = text.lines().next().unwrap().contains(';');
        Self::of(&text, if has_semicolons { b';' } else { b',' })
    }

    pub(super) fn column(&self, heading: &str) -> Vec<&str> {
        let column = self.0[0].iter().position(|it| it == heading).unwrap();
        self.0[1..].iter().map(|row| &row[column][..]).collect()
    }

    /// Types in the row that has a cell `key`. A new heading makes a new column.
    pub(super) fn set(&mut self, key: &str, heading: &str, text: &str) -> &mut Self {
        if !self.0[0].iter().any(|it| it == heading) {
            self.0.iter_mut().for_each(|row| row.push(String::new()));
            *self.0[0].last_mut().unwrap() = heading.into();
        }
        let column = self.0[0].iter().position(|it| it == heading).unwrap();
        let mut rows = self.0.iter_mut();
        rows.find(|row| row.iter().any(|it| it == key)).unwrap()[column] = text.into();
        self
    }

    pub(super) fn save(&self, sandbox: &Sandbox) {
        let mut writer = csv::Writer::from_writer(Vec::new());
        self.0
            .iter()
            .for_each(|row| writer.write_record(row).unwrap());
        sandbox.write(GRADEBOOK, writer.into_inner().unwrap());
    }

    /// As Excel saves plain CSV in German: semicolons, decimal commas, its own words for true and
    /// false, no zeros before a number, CRLF and Windows-1252.
    pub(super) fn save_as_excel(&self, sandbox: &Sandbox) {
        let cell = |cell: &String| match (&cell[..], cell.parse::<f64>()) {
            ("true", _) => "WAHR".into(),
            ("false", _) => "FALSCH".into(),
            (_, Ok(number)) => number.to_string().replace('.', ","),
            _ if cell.contains([';', '"', '\n']) => format!("\"{}\"", cell.replace('"', "\"\"")),
            _ => cell.clone(),
        };
        let line = |row: &Vec<String>| Vec::from_iter(row.iter().map(cell)).join(";") + "\r\n";
        let text = String::from_iter(self.0.iter().map(line));
        let bytes = text.chars().map(|c| u8::try_from(c).unwrap_or(b'?'));
        sandbox.write(GRADEBOOK, Vec::from_iter(bytes));
    }
}

/// Each page in feedback.zip, by its path.
pub(super) fn feedback(sandbox: &Sandbox) -> BTreeMap<String, String> {
    let bytes = std::fs::read(sandbox.path("marks/feedback.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let page = |index| {
        let (mut file, mut text) = (zip.by_index(index).ok()?, String::new());
        file.read_to_string(&mut text).unwrap();
        Some((file.name().unwrap().into(), text))
    };
    (0..).map_while(page).collect()
}

/// Every file in the results, to show that nothing has changed.
pub(super) fn all_files(sandbox: &Sandbox) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut files, mut ahead) = (BTreeMap::new(), vec![sandbox.path("marks")]);
    while let Some(path) = ahead.pop() {
        match std::fs::read_dir(&path) {
            Ok(entries) => ahead.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => files.extend(std::fs::read(&path).map(|bytes| (path, bytes))),
        }
    }
    files
}

/// What a run said on standard error, with its wrapped lines joined again.
pub(super) fn remarks(run: &pig_tests::programs::Run) -> String {
    Vec::from_iter(run.err.split_whitespace()).join(" ")
}
