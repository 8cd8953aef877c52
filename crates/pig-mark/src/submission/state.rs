//! Whether a Java field holds state, even though it is `final`.
//!
//! `final` only fixes which array or list a name means, and scores can still be kept inside it.

use std::collections::HashSet;

use tree_sitter::Node;

use super::java::{JavaFile, ancestors, children, descendants, has_modifier};

/// Methods of lists, maps, builders and counters that change them.
const CHANGERS: [&str; 14] = [
    "add",
    "addAll",
    "addAndGet",
    "append",
    "clear",
    "compute",
    "getAndAdd",
    "incrementAndGet",
    "merge",
    "push",
    "put",
    "remove",
    "replace",
    "set",
];

pub(super) fn is_changing_field(file: &JavaFile, declarator: Node) -> bool {
    let field = declarator.parent();
    let Some(field) = field.filter(|it| it.kind() == "field_declaration") else {
        return false;
    };
    if !has_modifier(field, "final") {
        return true;
    }
    // A number or a text has no inside. The brackets of an array may stand by its name.
    let kind = file.field(field, "type");
    let is_plain = kind == "String" || kind.chars().all(char::is_lowercase);
    if is_plain && declarator.child_by_field_name("dimensions").is_none() {
        return false;
    }
    // Each name that the same object goes by, with the part of the file in which it does.
    let mut ahead = vec![(file.field(declarator, "name"), file.root())];
    let mut seen = HashSet::new();
    while let Some((name, scope)) = ahead.pop() {
        if !seen.insert((name, scope)) {
            continue;
        }
        let is_use = |node: &Node| node.kind() == "identifier" && file.text(*node) == name;
        // A table that is filled in once, as the class loads, is a constant.
        let is_setting_up =
            |node: Node| ancestors(node).any(|it| it.kind() == "static_initializer");
        for node in descendants(scope).filter(is_use) {
            if !is_setting_up(node) && is_changed(file, whole(node), &mut ahead) {
                return true;
            }
        }
    }
    false
}

/// `Pig.BANKS` for the `BANKS` in it.
fn whole(name: Node) -> Node {
    let is_its_field = |parent: &Node| parent.child_by_field_name("field") == Some(name);
    name.parent().filter(is_its_field).unwrap_or(name)
}

/// Whether this use of an object changes it. One that gives it another name adds that to `aliases`.
fn is_changed<'a>(
    file: &'a JavaFile,
    object: Node<'a>,
    aliases: &mut Vec<(&'a str, Node<'a>)>,
) -> bool {
    let Some(parent) = object.parent() else {
        return false;
    };
    let is = |part| parent.child_by_field_name(part) == Some(object);
    match parent.kind() {
        "array_access" if is("array") => {
            // In `BANKS[ORDER[0]] = 0`, only BANKS is changed.
            let outer = |inner: &Node<'a>| {
                (inner.parent()).filter(|it| it.child_by_field_name("array") == Some(*inner))
            };
            let element = std::iter::successors(Some(parent), outer).last();
            element.is_some_and(is_assigned)
        }
        "field_access" if is("object") => is_assigned(parent),
        "method_invocation" if is("object") => CHANGERS.contains(&file.field(parent, "name")),
        "variable_declarator" if is("value") => {
            let block = ancestors(parent).nth(1);
            aliases.extend(block.map(|block| (file.field(parent, "name"), block)));
            false
        }
        "argument_list" => {
            let place = parts(parent).position(|it| it == object).unwrap_or(0);
            let called = parent.parent().map_or("", |call| file.field(call, "name"));
            for method in file.all("method_declaration") {
                let list = method.child_by_field_name("parameters");
                if file.field(method, "name") == called
                    && let Some(parameter) = list.and_then(|list| parts(list).nth(place))
                {
                    aliases.push((file.field(parameter, "name"), method));
                }
            }
            called == "fill" && place == 0
        }
        _ => false,
    }
}

fn is_assigned(target: Node) -> bool {
    target.parent().is_some_and(|change| {
        ["assignment_expression", "update_expression"].contains(&change.kind())
            && change.named_child(0) == Some(target)
    })
}

/// The arguments or parameters in a list.
fn parts(list: Node) -> impl Iterator<Item = Node> {
    children(list).filter(|part| part.is_named() && !part.is_extra())
}
