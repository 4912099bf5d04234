//! The manifests of a new project, which follow from the workspace's.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use toml::{Table, Value};

/// Each file's path in the checkout, and its content.
pub const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// The folder of a project that holds the crates.
pub const CRATES: &str = "kvmsr";

/// The project's own manifest. `used` names the packages that it depends on.
pub fn of_project(name: &str, workspace: &str, used: &BTreeSet<String>) -> Result<String> {
    let workspace: Value = toml::from_str(workspace)?;
    let (edition, resolver) =
        (&workspace["workspace"]["package"]["edition"], &workspace["workspace"]["resolver"]);
    let packages = package_profiles(&workspace["profile"]["release"]["package"], used);
    Ok(format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = {edition}

[dependencies]
kvmsr = {{ package = "kvmsr-host", path = "{CRATES}/testbench/kvmsr" }}
kvmsr-firmware = {{ path = "{CRATES}/kvmsr-firmware" }}

[features]
# For `--dram`, and any `dram_model` but `fixed`. It needs CMake.
dramsim3 = ["kvmsr/dramsim3"]

# rust-hdl never uses this dependency, whose real code a future Rust will reject.
[patch.crates-io]
svg = {{ path = "{CRATES}/hdl/empty-svg" }}

[workspace]
resolver = {resolver}
exclude = ["{CRATES}"]

# Both profiles optimise every dependency, but for some large ones that no run spends time in.
# One unit of code for each takes the compiler a quarter less time.
[profile.dev]
opt-level = 1

[profile.dev.package]
"*" = {{ opt-level = 2, codegen-units = 1, debug = false, debug-assertions = false, overflow-checks = false, incremental = false }}
{packages}
[profile.release.package]
"*" = {{ opt-level = 2, codegen-units = 1 }}
{packages}"#
    ))
}

/// A line for each used package that the workspace lists.
fn package_profiles(listed: &Value, used: &BTreeSet<String>) -> String {
    let line = |name| {
        Some(format!(
            "{name}.opt-level = {}
",
            listed.get(name)?.get("opt-level")?
        ))
    };
    used.iter().filter_map(line).collect()
}

/// The names of `kvmsr-host` and of all that it depends on.
pub fn packages_used(lock: &str) -> Result<BTreeSet<String>> {
    let lock: Value = toml::from_str(lock)?;
    let packages = lock["package"].as_array().context("Cargo.lock lists no packages")?;
    let (mut used, mut found) = (BTreeSet::new(), vec!["kvmsr-host"]);
    while let Some(name) = found.pop() {
        if used.insert(name.to_owned()) {
            let versions = packages.iter().filter(|package| package["name"].as_str() == Some(name));
            let needs = versions.filter_map(|package| package.get("dependencies")?.as_array()).flatten();
            // A version may follow the name.
            found.extend(needs.filter_map(|need| need.as_str()?.split(' ').next()));
        }
    }
    Ok(used)
}

/// One of the workspace's manifests, without the tests and members that a project does not get.
pub fn unpacked(text: &str) -> Result<String> {
    let mut manifest: Table = text.parse()?;
    manifest.retain(|key, _| !["bench", "dev-dependencies", "example", "test"].contains(&key));
    let members = manifest.get_mut("workspace").and_then(|table| table.get_mut("members")?.as_array_mut());
    if let Some(members) = members {
        let folders = SOURCES.iter().filter_map(|(path, _)| path.strip_suffix("/Cargo.toml"));
        *members = folders.map(Value::from).collect();
    }
    Ok(manifest.to_string())
}
