//! Whether nextpnr's router is getting anywhere. Left to itself, it never gives up.

use anyhow::{Result, ensure};

/// The passes that may follow the best one.
const PATIENCE: usize = 80;

/// `log` is all that nextpnr has printed so far.
pub fn check(log: &str) -> Result<()> {
    let count = |line: &str, name: &str| line.split_once(name)?.1.split_once(' ')?.0.parse::<u64>().ok();
    let bad_wires = |line| Some(count(line, " overused=")? + count(line, " tmgfail=").unwrap_or(0));
    let passes: Vec<_> = log.lines().filter_map(bad_wires).collect();
    let Some((best, wires)) = passes.iter().enumerate().min_by_key(|&(_, wires)| wires) else {
        return Ok(());
    };
    ensure!(
        passes.len() - best <= PATIENCE,
        "the route has stopped improving: {wires} wires were still wanted twice or too slow in pass {}, and no fewer in the {PATIENCE} after it; \
         try fewer LANES, or a lower clock as MHZ=",
        best + 1
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn log(passes: impl IntoIterator<Item = usize>) -> String {
        let line = |wires| format!("Info:     iter=7 wires=672203 overused={wires} overuse=6 archfail=NA\n");
        passes.into_iter().map(line).collect()
    }

    #[test]
    fn a_slow_route_goes_on_and_a_stuck_one_ends() {
        check("Info: Running main router loop...\nInfo:     iter=1 wires=9 overused=1").unwrap();
        check(&log((0..1000).rev())).unwrap();
        let stuck =
            |passes| check(&log([90, 12].into_iter().chain([13, 12].into_iter().cycle().take(passes))));
        stuck(PATIENCE - 1).unwrap();
        let refusal = stuck(PATIENCE).unwrap_err().to_string();
        assert!(refusal.contains("12 wires were still wanted twice or too slow in pass 2"), "{refusal}");
    }
}
