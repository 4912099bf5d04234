//! What the host tells the firmware library about the machine's configuration.

/// The name of the static that the host fills with a packed [`Mechanisms`].
#[macro_export]
macro_rules! mechanisms_symbol {
    () => {
        "__mechanisms"
    };
}

layout! {
    /// The mechanisms that jobs may use. Each only saves cycles, so one program runs with any choice of them.
    Mechanisms {
        /// Lanes have a merge unit.
        merge_unit: Bit,
        /// Pairs are sent with `emit` and `emitl`.
        emit_instruction: Bit,
        /// The parts of a very long array go to all of a job's lanes.
        spread_hubs: Bit,
        /// A job takes as few waves and reads as it can.
        cheap_jobs: Bit,
        /// Zero.
        reserved: Bits<28>,
        /// The lanes of a node.
        node_lanes: Bits<16>,
        /// The lanes of a group, within which a key's pairs merge before they go to its owner. 0 is for no groups.
        group_lanes: Bits<16>,
    }
}
