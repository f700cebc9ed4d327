//! How one Rust field looks in Java: its declaration, and the statements that write, read and copy it.
//!
//! | Rust | Java |
//! |---|---|
//! | a newtype | what it wraps |
//! | integers up to 32 bits; wider ones | `int`; `long`, both with the same bits |
//! | `Option<T>` | `boolean hasName` beside a `T name` that is meaningless without it |
//! | `Vec<T>` | a fastutil list of numbers or strings, or `Rows<T>` |
//! | a tuple of named types | a class `FirstAndSecond` |

use heck::{ToLowerCamelCase, ToShoutySnakeCase, ToUpperCamelCase};
use serde_reflection::{ContainerFormat, Format, Registry, VariantFormat};

/// These are the Java keywords that Rust allows as names, and that a field might plausibly be called.
const KEYWORDS: &str = "case catch class default double float long native new package private protected public \
                        short switch this throw transient void volatile";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct JavaField {
    pub declare: String,
    pub write: String,
    pub read: String,
    pub copy: String,
    /// This is the field's Java type and name, if the field is a plain number.
    pub number: Option<(&'static str, String)>,
}

/// A plain Java value is described by its type, its initialiser, and the suffix of its methods in `Output` and `Input`.
type Plain = (&'static str, &'static str, &'static str);

pub fn member(registry: &Registry, rust_name: &str, format: &Format) -> JavaField {
    let format = unwrapped(registry, format);
    let title = rust_name.to_upper_camel_case();
    let name = java_name(rust_name, format);
    if let Some((java, initialiser, codec)) = plain(format) {
        let is_number = !matches!(format, Format::Bool | Format::Str);
        return JavaField {
            declare: format!("public {java} {name}{initialiser};\n"),
            write: format!("out.put{codec}({name});\n"),
            read: format!("{name} = in.get{codec}();\n"),
            copy: format!("{name} = other.{name};\n"),
            number: is_number.then_some((java, name)),
        };
    }
    match format {
        Format::Option(inner) => optional(&format!("has{title}"), member(registry, rust_name, inner)),
        Format::Seq(inner) => list(registry, &name, unwrapped(registry, inner)),
        _ => match (class_name(format), first_constant(registry, format)) {
            (class, Some(first)) => JavaField {
                declare: format!("public {class} {name} = {class}.{first};\n"),
                write: format!("out.putUnsigned({name}.ordinal());\n"),
                read: format!("{name} = {class}.read(in);\n"),
                copy: format!("{name} = other.{name};\n"),
                number: None,
            },
            (class, None) => object(&name, &class, ""),
        },
    }
}

fn java_name(rust_name: &str, format: &Format) -> String {
    let name = rust_name.to_lower_camel_case();
    let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == name);
    if !is_keyword {
        name
    } else if *format == Format::Bool {
        format!("is{}", rust_name.to_upper_camel_case())
    } else {
        format!("{name}Value")
    }
}

/// Returns the name of the Java class for a struct, an enum or a tuple.
pub fn class_name(format: &Format) -> String {
    match format {
        Format::TypeName(name) => name.clone(),
        Format::Tuple(parts) => parts.iter().map(class_name).collect::<Vec<_>>().join("And"),
        _ => panic!("the wire format has no Java form for {format:?} here; put it in a struct"),
    }
}

fn unwrapped<'a>(registry: &'a Registry, format: &'a Format) -> &'a Format {
    match container(registry, format) {
        Some(ContainerFormat::NewTypeStruct(inner)) => unwrapped(registry, inner),
        _ => format,
    }
}

fn container<'a>(registry: &'a Registry, format: &Format) -> Option<&'a ContainerFormat> {
    if let Format::TypeName(name) = format { registry.get(name) } else { None }
}

/// Returns the first constant of an enum whose variants hold nothing, and `None` for any other type.
fn first_constant(registry: &Registry, format: &Format) -> Option<String> {
    let ContainerFormat::Enum(variants) = container(registry, format)? else { return None };
    let holds_data = variants.values().any(|variant| variant.value != VariantFormat::Unit);
    if holds_data {
        return None;
    }
    Some(variants[&0].name.to_shouty_snake_case())
}

fn plain(format: &Format) -> Option<Plain> {
    Some(match format {
        Format::Bool => ("boolean", "", "Boolean"),
        Format::U8 => ("int", "", "UnsignedByte"),
        Format::U16 | Format::U32 => ("int", "", "Unsigned"),
        Format::I16 | Format::I32 => ("int", "", "Signed"),
        Format::U64 => ("long", "", "UnsignedLong"),
        Format::I64 => ("long", "", "SignedLong"),
        Format::F32 => ("float", "", "Float"),
        Format::F64 => ("double", "", "Double"),
        Format::Str => ("String", " = \"\"", "String"),
        _ => return None,
    })
}

fn object(name: &str, class: &str, argument: &str) -> JavaField {
    JavaField {
        declare: format!("public final {class} {name} = new {class}({argument});\n"),
        write: format!("{name}.write(out);\n"),
        read: format!("{name}.read(in);\n"),
        copy: format!("{name}.set(other.{name});\n"),
        number: None,
    }
}

fn optional(flag: &str, inner: JavaField) -> JavaField {
    let when_present = |statements: &str| format!("if ({flag}) {{\n{statements}}}\n");
    JavaField {
        declare: format!("public boolean {flag};\n{}", inner.declare),
        write: format!("out.putBoolean({flag});\n{}", when_present(&inner.write)),
        read: format!("{flag} = in.getBoolean();\n{}", when_present(&inner.read)),
        copy: format!("{flag} = other.{flag};\n{}", when_present(&inner.copy)),
        number: None,
    }
}

fn list(registry: &Registry, name: &str, element: &Format) -> JavaField {
    let Some((java, _, codec)) = plain(element) else {
        let class = class_name(element);
        assert_eq!(first_constant(registry, element), None, "put the {class} of {name} in a struct");
        return object(name, &format!("Rows<{class}>"), &format!("{class}::new"));
    };
    let (java, codec) = if *element == Format::U8 { ("byte", "Byte") } else { (java, codec) };
    let title = java.to_upper_camel_case();
    let (class, getter) = match element {
        Format::Str => ("objects.ObjectArrayList<String>".to_owned(), "get".to_owned()),
        _ => (format!("{java}s.{title}ArrayList"), format!("get{title}")),
    };
    let class = format!("it.unimi.dsi.fastutil.{class}");
    JavaField {
        declare: format!("public final {class} {name} = new {class}();\n"),
        write: format!(
            "out.putUnsigned({name}.size());
            for (int i = 0; i < {name}.size(); i++) {{
            out.put{codec}({name}.{getter}(i));
            }}\n"
        ),
        read: format!(
            "{name}.clear();
            for (int left = in.getUnsigned(); left > 0; left--) {{
            {name}.add(in.get{codec}());
            }}\n"
        ),
        copy: format!("{name}.clear();\n{name}.addAll(other.{name});\n"),
        number: None,
    }
}
