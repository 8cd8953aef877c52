//! A parsed Java file. Course sites rename uploads, and `javac` wants each file named after its
//! public class, so names come from the source.

use std::collections::HashSet;

use tree_sitter::{Node, Parser, Tree};

const CLASSES: [&str; 5] = [
    "class_declaration",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
    "annotation_type_declaration",
];
/// Calls that would end the launcher or use up the time. It has methods to stand in for them.
const STAND_INS: [(&str, &str); 2] = [("System", "exit"), ("Thread", "sleep")];

#[derive(Clone, Debug)]
pub(crate) struct JavaFile {
    text: String,
    tree: Tree,
    /// The name that the file must have, without `.java`.
    pub(super) name: String,
    /// The classes at its top level, and every name in it.
    pub(super) declared: Vec<String>,
    mentioned: HashSet<String>,
}

impl JavaFile {
    pub(super) fn new(stem: &str, text: &str) -> Self {
        let mut parser = Parser::new();
        let java = tree_sitter_java::LANGUAGE.into();
        parser
            .set_language(&java)
            .expect("the grammar suits the library");
        let mut file = Self {
            text: text.into(),
            tree: parser
                .parse(text, None)
                .expect("there is a grammar and no time limit"),
            name: stem.replace(|c: char| !c.is_alphanumeric(), "_"),
            declared: Vec::new(),
            mentioned: HashSet::new(),
        };
        if !file.name.starts_with(char::is_alphabetic) {
            file.name.insert_str(0, "File_");
        }
        let names = file.all("identifier").chain(file.all("type_identifier"));
        file.mentioned = names.map(|name| file.text(name).into()).collect();
        let mut classes: Vec<Node> = children(file.root()).filter(is_class).collect();
        classes.sort_by_key(|&class| !has_modifier(class, "public"));
        let names = classes
            .iter()
            .map(|&class| file.field(class, "name").into());
        let mut declared: Vec<String> = names.collect();
        if declared.is_empty() || file.is_compact() {
            declared = vec![file.name.clone()];
        }
        (file.name, file.declared) = (declared[0].clone(), declared);
        file
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// The nodes of one kind, in order.
    pub(super) fn all(&self, kind: &str) -> impl Iterator<Item = Node<'_>> {
        descendants(self.root()).filter(move |node| node.kind() == kind)
    }

    pub(super) fn text(&self, node: Node) -> &str {
        &self.text[node.byte_range()]
    }

    /// The text of a named part of `node`, or nothing.
    pub(super) fn field(&self, node: Node, name: &str) -> &str {
        node.child_by_field_name(name)
            .map_or("", |part| self.text(part))
    }

    /// Whether it has methods outside any class, as Java 25 allows.
    fn is_compact(&self) -> bool {
        children(self.root()).any(|node| self.is_main(node))
    }

    fn is_main(&self, node: Node) -> bool {
        node.kind() == "method_declaration" && self.field(node, "name") == "main"
    }

    /// The method that `java` would start.
    fn main(&self) -> Option<Node<'_>> {
        let mains = descendants(self.root()).filter(|&node| self.is_main(node));
        mains.min_by_key(|&main| !is_classic(main))
    }

    pub(super) fn has_main(&self) -> bool {
        self.main().is_some()
    }

    /// Whether it starts in a way that only Java 25 and later allow.
    pub(super) fn needs_java_25(&self) -> bool {
        let is_new = |main| self.is_compact() || !is_classic(main);
        // A stray brace can put a classic `main` outside its class.
        let is_sound = self
            .all("ERROR")
            .all(|error| error.start_byte() < self.first_method());
        is_sound && self.main().is_some_and(is_new)
    }

    /// The grammar doesn't know `import module`, so errors before this place mean little.
    fn first_method(&self) -> usize {
        self.all("method_declaration")
            .next()
            .map_or(0, |method| method.start_byte())
    }

    /// The name to give to `java`.
    pub(super) fn main_class(&self) -> String {
        let around = self.main().into_iter().flat_map(ancestors).filter(is_class);
        let mut classes: Vec<&str> = around.map(|class| self.field(class, "name")).collect();
        if classes.is_empty() || self.is_compact() {
            classes = vec![&self.name];
        }
        classes.reverse();
        self.package() + &classes.join("$")
    }

    pub(super) fn full_name(&self) -> String {
        self.package() + &self.name
    }

    /// With a dot after it, if there is one.
    fn package(&self) -> String {
        let declarations =
            children(self.root()).filter(|node| node.kind() == "package_declaration");
        let names = declarations
            .flat_map(children)
            .filter(|part| part.kind().ends_with("identifier"));
        names.map(|name| format!("{}.", self.text(name))).collect()
    }

    pub(super) fn is_test(&self) -> bool {
        let names = self.all("import_declaration").flat_map(descendants);
        names
            .map(|name| self.text(name))
            .any(|name| ["junit", "testng"].contains(&name))
    }

    /// Whether it names a class of `other`'s that it doesn't have itself.
    pub(super) fn uses(&self, other: &Self) -> bool {
        let is_used = |name| self.mentioned.contains(name) && !self.declared.contains(name);
        other.declared.iter().any(is_used)
    }

    /// The source, with the launcher's stand-ins.
    pub(super) fn for_launcher(&self) -> String {
        let has_stand_in = |&call: &Node| {
            STAND_INS.contains(&(self.field(call, "object"), self.field(call, "name")))
        };
        let calls = self.all("method_invocation").filter(has_stand_in);
        let classes: Vec<_> = calls
            .filter_map(|call| call.child_by_field_name("object"))
            .collect();
        let mut text = self.text.clone();
        for class in classes.iter().rev() {
            text.replace_range(class.byte_range(), "pigmark.Launcher");
        }
        text
    }
}

/// Whether a `main` is one that every version of Java can start.
fn is_classic(main: Node) -> bool {
    let parameters = main.child_by_field_name("parameters");
    let is_in_interface = main
        .parent()
        .is_some_and(|body| body.kind() == "interface_body");
    has_modifier(main, "static")
        && (has_modifier(main, "public") || is_in_interface)
        && parameters.is_some_and(|list| list.named_child_count() > 0)
}

pub(super) fn is_class(node: &Node) -> bool {
    CLASSES.contains(&node.kind())
}

pub(super) fn has_modifier(declaration: Node, word: &str) -> bool {
    let lists = children(declaration).filter(|part| part.kind() == "modifiers");
    lists
        .flat_map(children)
        .any(|modifier| modifier.kind() == word)
}

pub(super) fn children(node: Node) -> impl Iterator<Item = Node> {
    node.children(&mut node.walk())
        .collect::<Vec<_>>()
        .into_iter()
}

pub(super) fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// `node` and all below it, in order. It doesn't recurse, since source can nest to any depth.
pub(super) fn descendants(node: Node) -> impl Iterator<Item = Node> {
    let mut cursor = node.walk();
    std::iter::successors(Some(node), move |_| {
        if !cursor.goto_first_child() {
            while !cursor.goto_next_sibling() {
                cursor.goto_parent().then_some(())?;
            }
        }
        Some(cursor.node())
    })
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
        assert!(!file.needs_java_25());
    }

    #[test]
    fn a_compact_file_gets_a_name_that_a_class_can_have() {
        let file = JavaFile::new(
            "3-pig",
            "import module java.base;\nclass Die {}\nvoid main() {}",
        );
        assert_eq!(file.main_class(), "File_3_pig");
        assert!(file.needs_java_25());
        let stray = "class Pig { }\npublic static void main(String[] a) {} }";
        assert!(!JavaFile::new("Pig", stray).needs_java_25());
    }

    #[test]
    fn only_calls_get_stand_ins() {
        let source =
            r#"class A { void f() { System.exit(0); g("System.exit(1)"); Thread . sleep(5); } }"#;
        assert_eq!(
            JavaFile::new("A", source).for_launcher(),
            r#"class A { void f() { pigmark.Launcher.exit(0); g("System.exit(1)"); pigmark.Launcher . sleep(5); } }"#
        );
    }
}
