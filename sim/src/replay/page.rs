//! Packs a recording and the files of page/ into one page.

use std::io::{BufWriter, IntoInnerError};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

/// The page's scripts, each after the modules that it imports. They end up in one scope, so no two modules
/// may declare the same name.
const MODULES: &[&str] = &[
    include_str!("page/data.js"),
    include_str!("page/dom.js"),
    include_str!("page/space.js"),
    include_str!("page/looks.js"),
    include_str!("page/wording.js"),
    include_str!("page/world.js"),
    include_str!("page/mesh.js"),
    include_str!("page/shaders.js"),
    include_str!("page/camera.js"),
    include_str!("page/sight.js"),
    include_str!("page/renderer.js"),
    include_str!("page/bodies.js"),
    include_str!("page/picking.js"),
    include_str!("page/routes.js"),
    include_str!("page/overlays.js"),
    include_str!("page/timeline.js"),
    include_str!("page/marks.js"),
    include_str!("page/pins.js"),
    include_str!("page/holes.js"),
    include_str!("page/panels.js"),
    include_str!("page/inspector.js"),
    include_str!("page/cutaway.js"),
    include_str!("page/director.js"),
    include_str!("page/gestures.js"),
    include_str!("page/keys.js"),
    include_str!("page/main.js"),
];

/// Returns the HTML of the page. Nothing needs escaping, because all text from the user is in the recording,
/// and base 64 has no character that means anything in HTML.
pub fn render(recording: &impl Serialize) -> Result<String> {
    let mut packer = BufWriter::new(GzEncoder::new(Vec::new(), Compression::default()));
    serde_json::to_writer(&mut packer, recording)?;
    let packed = packer.into_inner().map_err(IntoInnerError::into_error)?.finish()?;
    let lines = MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import "));
    Ok(include_str!("page/index.html")
        .replace("@GUARD@", include_str!("page/guard.js"))
        .replace("@STYLE@", include_str!("page/style.css"))
        .replace("@SCRIPT@", &lines.collect::<Vec<_>>().join("\n"))
        .replace("@RECORDING@", &BASE64_STANDARD.encode(packed)))
}
