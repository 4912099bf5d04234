//! What is known of how each tile is used. It changes only the simulator's speed.
//!
//! Signals have their names in the fast text, without `top_` or `top_lane_`. A machine need not have them all.

use std::rc::Rc;

use crate::design::{Design, Kind};
use crate::graph::{VariableId, ones};
use crate::quiet::Known;
use crate::roll::Family;

pub struct Hints {
    /// A line for each variable: its name, and its values in hexadecimal. They repeat if they are too few.
    samples: &'static str,
    /// Each is a list of terms: `a` is zero, `a=3` is three, and `a=b` equals `b`. One `*` in a name stands for any text.
    /// A later state's test stands outside an earlier one's.
    pub quiet_states: &'static [&'static str],
    pub families: &'static [Family],
}

const NONE: Hints = Hints { samples: "", quiet_states: &[], families: &[] };

const LANE: Hints = Hints {
    // `make samples` writes it.
    samples: include_str!("lane.samples"),
    quiet_states: &[
        // The merge unit has no pair in flight.
        "merge_0_took merge_0_gave merge_0_intake_waiting_step merge_0_*_pairs_showing merge_0_outlet_turn
         merge_0_intake_pairs_pushed=merge_0_intake_pairs_fetched merge_0_outlet_pairs_pushed=merge_0_outlet_pairs_fetched
         merge_0_ring_*_valid merge_0_ring_partner merge_0_ring_has_two_values
         merge_0_directory_clearing merge_0_directory_is_filling merge_0_directory_was_popped",
        // No arithmetic unit is at work.
        "units_multiplier_summing units_multiplier_showing units_divider_phase units_divider_is_replying units_fpu_*_valid
         units_fpu_divide_phase pipeline_scoreboard_*_valid pipeline_write_is_from_unit pipeline_write_has_slow_value",
        // Nothing arrives.
        "rx_header receiver_queues_holding receiver_queues_showing inbox_took_acknowledgement counters_arrival_valid
         merge_0_outlet_turn",
        // Nothing rare happens: no spill, command from the host, fault, detour or round of statuses.
        "spiller_stored spiller_is_half_sent spiller_addressing spiller_has_length spiller_is_overflowing
         spiller_returning_is_nonzero spiller_over_mark agent_writing_code agent_writing_data agent_step_of_answer
         agent_reporting_valid agent_halted agent_untold_valid pipeline_fetch_predecoder_writing merge_0_directory_clearing
         detour_helper_state detour_open csrs_shared_detour_armed statuses_round statuses_stale outbox_staged_last
         csrs_was_crowded",
        // The next handler is prepared, and none begins.
        "scheduler_preparation=3 trace_begins pipeline_decode_issued_begins",
        // No instruction writes a CSR.
        "pipeline_*_writes_csr",
    ],
    ..NONE
};

const ROUTER: Hints = Hints {
    families: &[
        Family {
            name: "columns",
            at_rest: &[
                "winner",
                "freed",
                "freed_net",
                "sender",
                "owes_credit",
                "credit_net",
                "sending_header",
            ],
        },
        Family { name: "outputs", at_rest: &["winner", "credits_returning_credit"] },
        Family {
            name: "inputs",
            at_rest: &["take", "queues_arrives", "queues_holding", "queues_heads", "queues_tails"],
        },
    ],
    ..NONE
};

impl Hints {
    pub fn of(tile: &str) -> &'static Self {
        match tile {
            "kvmsr_lane_tile" => &LANE,
            "kvmsr_router" => &ROUTER,
            _ => &NONE,
        }
    }

    pub fn give_samples(&self, design: &mut Design) {
        for (name, values) in self.sample_lines() {
            let values = Vec::from_iter(
                values.split(' ').map(|value| u64::from_str_radix(value, 16).expect("a sample is a number")),
            );
            for variable in matching(design, name) {
                let variable = &mut design.variables[variable];
                variable.samples = Some(Rc::new(std::array::from_fn(|sample| {
                    values[sample % values.len()] & ones(variable.width)
                })));
            }
        }
    }

    fn sample_lines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.samples.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '))
    }

    pub fn quiet_state(design: &mut Design, terms: &str) -> Vec<Known> {
        let mut state = Vec::new();
        for term in terms.split_whitespace() {
            let (pattern, value) = term.split_once('=').unwrap_or((term, "0"));
            for variable in matching(design, pattern) {
                let at_rest = match value.parse() {
                    Ok(value) => design.graph.constant(value, design.variables[variable].width),
                    Err(_) => design.node_of(matching(design, value)[0]),
                };
                state.push((design.node_of(variable), at_rest));
            }
        }
        state
    }
}

/// Of the inputs and registers.
fn matching(design: &Design, pattern: &str) -> Vec<VariableId> {
    let fits = |name: &str| match pattern.split_once('*') {
        Some((start, end)) => name.starts_with(start) && name.ends_with(end),
        None => name == pattern,
    };
    let is_meant = |&variable: &VariableId| {
        let (name, kind) = (design.variables[variable].name.as_str(), design.variables[variable].kind);
        let forms = [Some(name), name.strip_prefix("top_"), name.strip_prefix("top_lane_")];
        matches!(kind, Kind::Input | Kind::Register) && forms.into_iter().flatten().any(fits)
    };
    (0..design.variables.len()).filter(is_meant).collect()
}

#[cfg(test)]
mod tests {
    use kvmsr_hdl::{LaneTile, MachineConfig};

    use super::*;
    use crate::tile::Tile;

    #[test]
    fn the_hints_name_signals_that_the_lane_has() {
        let lane =
            Tile::of(&kvmsr_hdl::verilog::export(LaneTile::new(&MachineConfig::default())).unwrap(), false)
                .step;
        let terms = LANE.quiet_states.iter().flat_map(|terms| terms.split_whitespace());
        let names =
            terms.map(|term| term.split('=').next().unwrap()).chain(LANE.sample_lines().map(|line| line.0));
        let unknown = Vec::from_iter(names.filter(|name| matching(&lane, name).is_empty()));
        assert!(unknown.is_empty(), "mend the hints, or run `make samples`: {unknown:?}");
        assert!(lane.has_samples());
    }
}
