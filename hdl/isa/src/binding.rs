//! The built-in bindings, of which each build of the firmware library has one.

enumeration! {
    /// Where a job's maps and reduces run, unless the job says otherwise.
    Binding {
        /// As `data`, but idle lanes take over work, long loops are split, and pairs are combined on the way.
        Dynamic,
        /// Maps run beside their input, and reduces beside their output.
        Data,
        /// Maps and reduces run on the lane that a hash of the key names.
        Key,
        /// Everything runs on one lane.
        Serial,
    }
}

impl Binding {
    /// Its name on a command line, in a report, and in `KVMSR_BINDING` when the library is compiled.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Dynamic => "dynamic",
            Self::Data => "data",
            Self::Key => "key",
            Self::Serial => "serial",
        }
    }

    /// The binding with this name, in any letter case.
    pub const fn named(name: &str) -> Option<Self> {
        let mut code = 0;
        while code < Self::ALL.len() {
            if Self::ALL[code].name().eq_ignore_ascii_case(name) {
                return Some(Self::ALL[code]);
            }
            code += 1;
        }
        None
    }
}
