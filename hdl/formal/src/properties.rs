//! What is proved. Each property has the folder of its name.

/// One wrong line of the exported Verilog. The proof must fail on it, or it might hold whatever the logic did.
pub struct Fault {
    pub module: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
}

pub struct Property {
    pub name: &'static str,
    /// For how many cycles from reset it is proved, if not for all time.
    pub bound: Option<u32>,
    pub fault: Fault,
}

const fn property(
    name: &'static str,
    bound: Option<u32>,
    [module, right, wrong]: [&'static str; 3],
) -> Property {
    Property { name, bound, fault: Fault { module, right, wrong } }
}

/// The slowest come first, so that the cores finish together.
pub const PROPERTIES: &[Property] = &[
    property("registers", Some(14), ["scoreboard", " | (32'd1 << in_three_rd)", ""]),
    property("instructions", Some(14), ["alu", "!sum[64] ^ (a[63] ^ b[63])", "!sum[64] ^ a[63]"]),
    property("scratchpad", Some(14), ["scratchpad", "mask = 64'd255", "mask = 64'd127"]),
    property("router_delivery", None, ["crossbar_column", "header_hops + 4'd1", "header_hops + 4'd2"]),
    property("arbiter", None, ["output_state", "others = ~winner", "others = 16'd0"]),
    property("merge", None, ["merge_ring", "evicts = was_held && !hits", "evicts = 1'd0"]),
    property("progress", None, ["write_stage", "assign takes_slow = takes", "assign takes_slow = 1'd0"]),
    property("router_routes", None, ["route_lookup", "header_to >> 2'd3", "header_to >> 2'd2"]),
    property(
        "router_order",
        None,
        ["router_input", "hop_last <= oldest_hops_1_last", "hop_last <= oldest_hops_0_last"],
    ),
    property(
        "link_order",
        None,
        ["virtual_queues_link", "read_address = next_address", "read_address = offer_address"],
    ),
    property("credits", None, ["credits", "<< returning_credit_net", "<< 2'd0"]),
    property("queue_order", None, ["event_queue", "finish} << finish_queue", "finish} << claim_queue"]),
    property("threads", None, ["threads", "running_generation + 7'd1", "running_generation"]),
];
