//! Lets the crate link where no OpenCL is installed.
//!
//! `ocl` asks the linker for an OpenCL library. It gets an empty one, since src/field/solve/gpu/driver.rs
//! defines the functions and finds the real library at run time.

use std::path::PathBuf;
use std::{env, fs, io};

const EMPTY_ARCHIVE: &str = "!<arch>\n";
const EMPTY_FRAMEWORK: &str = "--- !tapi-tbd
tbd-version: 4
targets: [ x86_64-macos, arm64-macos ]
install-name: '/System/Library/Frameworks/OpenCL.framework/Versions/A/OpenCL'
...
";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let system = env::var("CARGO_CFG_TARGET_OS").expect("cargo names the target");
    if system == "macos" {
        fs::create_dir_all(out.join("OpenCL.framework"))?;
        fs::write(out.join("OpenCL.framework/OpenCL.tbd"), EMPTY_FRAMEWORK)?;
        println!("cargo::rustc-link-search=framework={}", out.display());
    } else {
        fs::write(out.join("libOpenCL.a"), EMPTY_ARCHIVE)?;
        fs::write(out.join("OpenCL.lib"), EMPTY_ARCHIVE)?;
        println!("cargo::rustc-link-search=native={}", out.display());
    }
    if system == "linux" {
        // A function that driver.rs lacks would otherwise fail only when a server loads the library.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,defs");
    }
    Ok(())
}
