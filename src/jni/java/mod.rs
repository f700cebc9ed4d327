//! Writes the Java side of the wire format, and fails when the files in the repository differ from it.

mod classes;
mod members;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_reflection::{Registry, Tracer, TracerConfig};

use super::limits;
use super::settings::SettingKind;
use crate::config::Severity;
use crate::contract::{
    Act, AnnouncementKind, Cause, Cue, Drive, Edit, EditKind, Fluid, Landing, NightPhase, NoiseKind, Orders,
    Packed, Perch, PreyKind, Return, SoundKind, Tracking, Verdict, Weather,
};
use crate::engine::views::{Activity, EntryKind, NightRefusal, NoStart, Reading};
use members::class_name;

const FOLDER: &str = "java/runtime/src/generated/java/hordeflow/runtime";
const NOTICE: &str = "// Written by `make wire` from the Rust types. Do not edit.";

/// Returns the source of the class `Limits`, which holds the constants that Java needs as well.
fn constants() -> String {
    let whole = [
        ("DRIVE_LIFETIME", i64::from(Drive::LIFETIME)),
        ("REST_PERIOD", Drive::REST_PERIOD.into()),
        ("WAKE_TICKS", Drive::WAKE_TICKS.into()),
        ("QUIET_PERIOD", Orders::QUIET_PERIOD.into()),
        ("UPDATE_REACH", Edit::UPDATE_REACH.into()),
        ("PILLAR_TIMEOUT_TICKS", Edit::PILLAR_TIMEOUT_TICKS.into()),
        ("CALMING_DISTANCE", Tracking::CALMING_DISTANCE.into()),
        ("STARTUP_TICKS", Tracking::STARTUP_TICKS.into()),
        ("STARTUP_CHANGES", Tracking::STARTUP_CHANGES.into()),
        ("LONGEST_FORM", Packed::LONGEST_FORM.into()),
        ("MAX_COORDINATE", limits::MAX_COORDINATE.into()),
        ("MAX_BLOCK_Y", limits::MAX_BLOCK_Y.into()),
        ("MAX_STATE", limits::MAX_STATE.into()),
        ("MAX_QUERY_CELLS", limits::MAX_QUERY_CELLS as i64),
    ];
    let real = [
        ("REST_SPEED", Drive::REST_SPEED),
        ("PERCH_SNAP", Perch::SNAP),
        ("EDIT_REACH", Edit::REACH),
        ("LEVEL_BONUS", Return::LEVEL_BONUS),
        ("MAX_SIZE", limits::MAX_SIZE),
        ("MAX_SHAPE", limits::MAX_SHAPE),
        ("MAX_SPEED", limits::MAX_SPEED),
        ("MAX_NOISE_RADIUS", limits::MAX_NOISE_RADIUS),
    ];
    let whole = whole.map(|(name, value)| format!("public static final int {name} = {value};\n")).concat();
    let real = real.map(|(name, value)| format!("public static final double {name} = {value:?};\n")).concat();
    let keys = Edit::EMPTY_CONTAINER_KEYS.map(|key| format!("{key:?}")).join(", ");
    format!(
        "import java.util.Set;

        public final class Limits {{
        {whole}{real}public static final Set<String> EMPTY_CONTAINER_KEYS = Set.of({keys});

        private Limits() {{}}
        }}"
    )
}

/// A `Tracing` learns the shape of each type by having that type deserialize itself.
pub struct Tracing {
    tracer: Tracer,
    /// This is the source of the members of the class `Native`.
    natives: String,
}

impl Tracing {
    pub fn entry_point<Request: Deserialize<'static>, Reply: Deserialize<'static>>(
        &mut self,
        name: &str,
        doc: &str,
    ) {
        let request = self.trace::<Request>();
        let reply = self.trace::<Reply>();
        self.natives += &format!(
            "
            /**{doc} */
            {reply} {name}(long handle, {request} request, {reply} reply) {{
            return channel.call(Native::{name}, handle, request, reply);
            }}

            static native int {name}(long handle, ByteBuffer request, int length, ByteBuffer reply);
            "
        );
    }

    fn trace<T: Deserialize<'static>>(&mut self) -> String {
        class_name(&self.tracer.trace_simple_type::<T>().unwrap().0)
    }
}

fn trace_all() -> (Registry, String) {
    let mut tracing = Tracing { tracer: Tracer::new(TracerConfig::default()), natives: String::new() };
    // The tracer finds every type by itself, but it finds all the variants of an enum only if it starts from that enum.
    macro_rules! trace_enums {
        ($($name:ty),*) => { $(tracing.trace::<$name>();)* };
    }
    trace_enums! {
        Act, Activity, Cause, EntryKind, EditKind, Fluid, AnnouncementKind, Landing, NightRefusal, NoiseKind, PreyKind, Reading, SettingKind,
        Severity, SoundKind, Tracking, Verdict, Weather, Cue, NightPhase, NoStart
    }
    super::trace_entry_points(&mut tracing);
    let registry =
        tracing.tracer.registry().expect("every enum on the wire must be listed in `trace_enums!`");
    (registry, tracing.natives)
}

/// Returns each file's text, by its path within [`FOLDER`].
fn sources() -> BTreeMap<PathBuf, String> {
    let (registry, natives) = trace_all();
    let native = format!(
        "package hordeflow.runtime;

        import hordeflow.runtime.wire.*;
        import java.nio.ByteBuffer;

        /** The library's entry points. Each fills in its reply and returns it. An instance serves one thread. */
        final class Native {{
        private final Channel channel = new Channel();

        /** Fetches this thread's last reply, which did not fit its buffer. */
        static native int collect(ByteBuffer reply);
        {natives}}}"
    );
    let wire = classes::all(&registry).into_iter().chain([("Limits".to_owned(), constants())]);
    let wire = wire.map(|(name, class)| {
        (
            Path::new("wire").join(format!("{name}.java")),
            format!("package hordeflow.runtime.wire;\n\n{class}"),
        )
    });
    wire.chain([("Native.java".into(), native)]).map(|(path, text)| (path, laid_out(&text))).collect()
}

/// Indents the source by its braces, so that the templates need no indentation.
fn laid_out(source: &str) -> String {
    let mut text = format!("{NOTICE}\n");
    let mut depth = 0;
    for line in source.lines().map(str::trim) {
        depth -= usize::from(line.starts_with('}'));
        if !line.is_empty() {
            text += &"    ".repeat(depth);
        }
        text += line;
        text += "\n";
        depth += usize::from(line.ends_with('{'));
    }
    text
}

fn on_disk(root: &Path) -> BTreeMap<PathBuf, String> {
    let entries = [root.to_owned(), root.join("wire")].into_iter().flat_map(fs::read_dir).flatten();
    let files = entries.map(|entry| entry.unwrap().path());
    files
        .filter(|path| path.extension().is_some_and(|extension| extension == "java"))
        .map(|path| {
            // Git may have given it the line ends of Windows.
            let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
            (path.strip_prefix(root).unwrap().to_owned(), text)
        })
        .collect()
}

#[test]
fn the_java_side_matches_the_rust_types() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(FOLDER);
    let wanted = sources();
    if std::env::var_os("HORDEFLOW_WRITE_WIRE").is_some() {
        for path in on_disk(&root).keys() {
            fs::remove_file(root.join(path)).unwrap();
        }
        fs::create_dir_all(root.join("wire")).unwrap();
        for (path, text) in &wanted {
            fs::write(root.join(path), text).unwrap();
        }
    }
    let found = on_disk(&root);
    let differing = wanted.keys().chain(found.keys()).find(|&path| wanted.get(path) != found.get(path));
    assert_eq!(differing, None, "the Java side of the wire format is out of date: run `make wire`");
}
