//! What Linux lets this process take. A limit that cannot be read is no limit.

use std::fs;
use std::path::Path;

/// Where one version of control groups has its figures.
struct Version {
    mount: &'static str,
    controller: &'static str,
    limit: &'static str,
    usage: &'static str,
    /// The page cache, which the usage includes and the kernel would give back.
    cache: [&'static str; 2],
}

const VERSIONS: [Version; 2] = [
    Version {
        mount: "sys/fs/cgroup/memory",
        controller: "memory",
        limit: "memory.limit_in_bytes",
        usage: "memory.usage_in_bytes",
        cache: ["total_active_file", "total_inactive_file"],
    },
    Version {
        mount: "sys/fs/cgroup",
        controller: "",
        limit: "memory.max",
        usage: "memory.current",
        cache: ["active_file", "inactive_file"],
    },
];

/// The least that the system and each control group around the process have left. Swap does not count.
pub fn free_memory(root: &Path) -> u64 {
    let mut free =
        Vec::from_iter(number(&root.join("proc/meminfo"), "MemAvailable:").map(|kilobytes| kilobytes << 10));
    for line in fs::read_to_string(root.join("proc/self/cgroup")).unwrap_or_default().lines() {
        let [_, controllers, group] = line.splitn(3, ':').collect::<Vec<_>>()[..] else { continue };
        for version in
            VERSIONS.iter().filter(|version| controllers.split(',').any(|name| name == version.controller))
        {
            // A container may have its own group at the top.
            let groups = Path::new(group.trim_start_matches('/')).ancestors();
            free.extend(groups.filter_map(|group| version.free_in(&root.join(version.mount).join(group))));
        }
    }
    free.into_iter().min().unwrap_or(u64::MAX)
}

/// What `ulimit -v` leaves.
pub fn free_address_space(root: &Path) -> u64 {
    let taken = number(&root.join("proc/self/status"), "VmSize:").unwrap_or(0) << 10;
    number(&root.join("proc/self/limits"), "Max address space")
        .map_or(u64::MAX, |limit| limit.saturating_sub(taken))
}

impl Version {
    fn free_in(&self, group: &Path) -> Option<u64> {
        let cache: u64 = self.cache.iter().filter_map(|name| number(&group.join("memory.stat"), name)).sum();
        let taken = number(&group.join(self.usage), "").unwrap_or(0).saturating_sub(cache);
        Some(number(&group.join(self.limit), "")?.saturating_sub(taken))
    }
}

/// The number after a label that starts a line.
fn number(file: &Path, label: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_limit_counts() {
        let root = tempfile::tempdir().unwrap();
        let free_with = |name: &str, text: &str| {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
            free_memory(root.path())
        };
        assert_eq!(free_with("proc/self/cgroup", "4:cpu,memory:/docker/1f\n0::/jobs/ours\n"), u64::MAX);
        assert_eq!(free_with("proc/meminfo", "MemTotal:  90 kB\nMemAvailable:   10 kB\n"), 10_240);
        assert_eq!(free_with("sys/fs/cgroup/jobs/ours/memory.max", "max\n"), 10_240);
        assert_eq!(free_with("sys/fs/cgroup/jobs/memory.max", "9000\n"), 9000);
        assert_eq!(free_with("sys/fs/cgroup/jobs/memory.current", "4000\n"), 5000);
        assert_eq!(free_with("sys/fs/cgroup/jobs/memory.stat", "inactive_file 200\nactive_file 30\n"), 5230);
        assert_eq!(free_with("sys/fs/cgroup/memory/memory.limit_in_bytes", "700\n"), 700);
    }
}
