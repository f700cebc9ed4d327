//! Every option is named in a behaviour test. Tests that only read or write the config file do not count.

use std::fs;
use std::path::Path;

use hordeflow::config::{OPTIONS, Spec};

/// The options that choose an OpenCL device, with their fields. No siege can tell which solver it ran on.
const GPU_OPTIONS: [(&str, &str); 2] = [("useGpu", "use_gpu"), ("gpuDeviceIndex", "gpu_device_index")];

/// Returns the code of the tests in a folder of the repository and its subfolders, without the comment lines.
fn test_code(folder: impl AsRef<Path>) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut code = String::new();
    for entry in fs::read_dir(root.join(folder)).expect("the folder exists") {
        let path = entry.unwrap().path();
        let is_source = path.extension().is_some_and(|extension| extension == "rs" || extension == "java");
        let is_test = path.strip_prefix(root).unwrap().to_string_lossy().contains("test");
        if path.is_dir() {
            code += &test_code(&path);
        } else if is_source && is_test && !path.ends_with("options/coverage.rs") {
            let text = fs::read_to_string(&path).unwrap();
            code.extend(text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")));
        }
    }
    code
}

#[test]
fn every_option_is_named_in_a_behaviour_test() {
    let sieges = test_code("sim/tests/sieges");
    let mod_tests = test_code("java/fabric/src/test");
    let solver_tests = test_code("src/field/solve");
    let is_tested = |spec: &Spec| {
        let name = spec.name;
        if let Some((_, field)) = GPU_OPTIONS.iter().find(|(option, _)| *option == name) {
            solver_tests.contains(field)
        } else if spec.help.contains("simulator ignores") {
            mod_tests.contains(&format!("set(\"{name}\""))
        } else {
            sieges.contains(&format!("\"{name}\"")) || sieges.contains(&format!("\"config/{name}\""))
        }
    };
    let untested: Vec<_> = OPTIONS.iter().filter(|spec| !is_tested(spec)).map(|spec| spec.name).collect();
    assert!(
        untested.is_empty(),
        "no test sets {untested:?}. Add one to sim/tests/sieges/options/, or to java/fabric/src/test/ if the \
         option's help says that the simulator ignores it."
    );
}
