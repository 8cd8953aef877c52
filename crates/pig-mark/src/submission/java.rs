//! As much of a Java file as it takes to name and start it. Course sites rename uploads, and
//! `javac` wants each file named after its public class.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

/// A comment or a literal, to be passed over, or else a name or a bracket.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"//[^\n]*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|([\w$.]+|[{}(;])"#;
    Regex::new(pattern).expect("the pattern is valid")
});

#[derive(Debug)]
pub(crate) struct JavaFile {
    text: String,
    /// The name that the file must have, without `.java`.
    pub(super) name: String,
    package: Option<String>,
    /// The class that declares `main`, as the JVM spells it.
    main: Option<String>,
    /// The classes that it declares, and every other name in it.
    declared: HashSet<String>,
    mentioned: HashSet<String>,
}

impl JavaFile {
    pub(super) fn new(stem: &str, text: &str) -> Self {
        let tokens: Vec<&str> = TOKEN
            .captures_iter(text)
            .filter_map(|token| Some(token.get(1)?.as_str()))
            .collect();
        let (mut public, mut first, mut package, mut main) = (None, None, None, None);
        let mut declared = HashSet::new();
        // For each open brace, the class that it opens, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut heading, mut is_public) = (None, false);
        for (index, &token) in tokens.iter().enumerate() {
            match (token, tokens.get(index + 1).copied()) {
                ("package", Some(name)) => package = Some(name.to_owned()),
                ("public", _) => is_public = true,
                ("class" | "interface" | "enum" | "record", Some(name))
                    if name.starts_with(char::is_alphabetic) =>
                {
                    heading = Some(name);
                    declared.insert(name.to_owned());
                    first = first.or(heading);
                    public = public.or(heading.filter(|_| is_public && scopes.is_empty()));
                }
                ("{", _) => scopes.push(heading.take()),
                ("}", _) => (is_public, _) = (false, scopes.pop()),
                (";", _) => heading = None,
                ("void", Some("main")) if main.is_none() => {
                    main = Some(
                        scopes
                            .iter()
                            .flatten()
                            .copied()
                            .collect::<Vec<_>>()
                            .join("$"),
                    );
                }
                _ => {}
            }
        }
        let own_name = || stem.replace(|c: char| !c.is_alphanumeric(), "_");
        let name = public.or(first).map_or_else(own_name, str::to_owned);
        Self {
            text: text.to_owned(),
            main: main.map(|class| {
                if class.is_empty() {
                    name.clone()
                } else {
                    class
                }
            }),
            mentioned: tokens
                .iter()
                .flat_map(|token| token.split('.'))
                .map(str::to_owned)
                .collect(),
            name,
            package,
            declared,
        }
    }

    /// The source, with the launcher's stand-ins for leaving the JVM and for pausing.
    pub(super) fn for_launcher(&self) -> String {
        let replaced = TOKEN.replace_all(&self.text, |token: &Captures| match &token[0] {
            "System.exit" => "pigmark.Launcher.exit".to_owned(),
            "Thread.sleep" => "pigmark.Launcher.sleep".to_owned(),
            other => other.to_owned(),
        });
        replaced.into_owned()
    }

    pub(super) fn has_main(&self) -> bool {
        self.main.is_some()
    }

    /// The name to give to `java`.
    pub(super) fn main_class(&self) -> String {
        let class = self.main.as_ref().unwrap_or(&self.name);
        self.package
            .as_ref()
            .map_or_else(|| class.clone(), |package| format!("{package}.{class}"))
    }

    pub(super) fn uses(&self, other: &Self) -> bool {
        self.mentioned.contains(&other.name) && !self.declared.contains(&other.name)
    }
}

#[cfg(test)]
mod tests {
    use super::JavaFile;

    #[test]
    fn the_class_is_found_whatever_the_file_is_called() {
        let file = JavaFile::new(
            "smith_1234_Pig-2",
            r#"/* public class Old { */ package hw.three;
               class Die { String s = "} public class No {"; char c = '{'; }
               public final class Pig { static class Start { public static void main(String[] a) {} } }"#,
        );
        assert_eq!(file.name, "Pig");
        assert_eq!(file.main_class(), "hw.three.Pig$Start");
    }
}
