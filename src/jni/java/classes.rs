//! A Java class for each Rust type. They are mutable, so that a tick can fill them again and allocate nothing.

use std::collections::BTreeMap;

use heck::ToShoutySnakeCase;
use serde_reflection::{ContainerFormat, Format, FormatHolder, Named, Registry, VariantFormat};

use super::members::{JavaField, class_name, member};

/// Returns the source of each class, by its name.
pub fn all(registry: &Registry) -> BTreeMap<String, String> {
    let mut classes = BTreeMap::new();
    for (name, container) in registry {
        match container {
            ContainerFormat::NewTypeStruct(_) => {}
            ContainerFormat::Struct(fields) => {
                classes.insert(name.clone(), struct_class(name, &members(registry, fields)));
            }
            ContainerFormat::Enum(variants) => {
                classes
                    .insert(name.clone(), enum_class(registry, name, &variants.values().collect::<Vec<_>>()));
            }
            _ => panic!("the wire format has no Java form for {name}; give its fields names"),
        }
        let mut add_tuple = |format: &Format| {
            if let Format::Tuple(parts) = format {
                let members: Vec<_> =
                    parts.iter().map(|part| member(registry, &class_name(part), part)).collect();
                classes.insert(class_name(format), struct_class(&class_name(format), &members));
            }
            Ok(())
        };
        container.visit(&mut add_tuple).unwrap();
    }
    classes
}

fn members(registry: &Registry, fields: &[Named<Format>]) -> Vec<JavaField> {
    fields.iter().map(|field| member(registry, &field.name, &field.value)).collect()
}

fn joined(members: &[JavaField]) -> JavaField {
    let all = |part: fn(&JavaField) -> &str| members.iter().map(part).collect();
    JavaField {
        declare: all(|member| &member.declare),
        write: all(|member| &member.write),
        read: all(|member| &member.read),
        copy: all(|member| &member.copy),
        number: None,
    }
}

fn class(name: &str, body: &JavaField, more: &str) -> String {
    let JavaField { declare, write, read, copy, .. } = body;
    format!(
        "public final class {name} implements Message<{name}> {{
        {declare}{more}
        @Override
        public void write(Output out) {{
        {write}}}

        @Override
        public void read(Input in) {{
        {read}}}

        @Override
        public void set({name} other) {{
        {copy}}}
        }}\n"
    )
}

/// Returns the class for a struct. A struct of three numbers, such as a position, also gets a setter for all three.
fn struct_class(name: &str, members: &[JavaField]) -> String {
    let numbers: Option<Vec<_>> = members.iter().map(|member| member.number.clone()).collect();
    let setter = numbers.filter(|numbers| numbers.len() == 3).map(|numbers| {
        let parameters: Vec<_> = numbers.iter().map(|(java, name)| format!("{java} {name}")).collect();
        let stores: String = numbers.iter().map(|(_, name)| format!("this.{name} = {name};\n")).collect();
        format!("\npublic void set({}) {{\n{stores}}}\n", parameters.join(", "))
    });
    class(name, &joined(members), &setter.unwrap_or_default())
}

/// Returns the source for an enum. If its variants hold data, that is a class with a tag and the fields of all
/// variants.
fn enum_class(registry: &Registry, name: &str, variants: &[&Named<VariantFormat>]) -> String {
    if variants.iter().all(|variant| variant.value == VariantFormat::Unit) {
        return constants(name, variants);
    }
    let mut fields: Vec<JavaField> = Vec::new();
    let mut cases = Vec::new();
    for variant in variants {
        let held = match &variant.value {
            VariantFormat::Unit => Vec::new(),
            VariantFormat::NewType(inner) => vec![member(registry, &variant.name, inner)],
            VariantFormat::Struct(fields) => members(registry, fields),
            _ => panic!("the wire format has no Java form for {name}::{}; name its fields", variant.name),
        };
        cases.push((variant.name.to_shouty_snake_case(), joined(&held)));
        for member in held {
            if !fields.contains(&member) {
                fields.push(member);
            }
        }
    }
    let switch = |part: fn(&JavaField) -> &str| {
        let arms = cases.iter().map(|(tag, held)| format!("case {tag} -> {{\n{}}}\n", part(held)));
        format!("switch (tag) {{\n{}}}\n", arms.collect::<String>())
    };
    let body = JavaField {
        declare: format!("public Tag tag = Tag.{};\n{}", cases[0].0, joined(&fields).declare),
        write: format!("out.putUnsigned(tag.ordinal());\n{}", switch(|held| &held.write)),
        read: format!("tag = Tag.read(in);\n{}", switch(|held| &held.read)),
        copy: format!("tag = other.tag;\n{}", switch(|held| &held.copy)),
        number: None,
    };
    class(name, &body, &format!("\n{}", constants("Tag", variants)))
}

fn constants(name: &str, variants: &[&Named<VariantFormat>]) -> String {
    let names: Vec<_> = variants.iter().map(|variant| variant.name.to_shouty_snake_case()).collect();
    format!(
        "public enum {name} {{
        {};

        private static final {name}[] ALL = values();

        static {name} read(Input in) {{
        return ALL[in.getUnsigned()];
        }}
        }}\n",
        names.join(",\n")
    )
}
