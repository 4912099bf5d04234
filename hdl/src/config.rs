//! The parameters of a machine.

use kvmsr_isa::address::Striping;
use kvmsr_isa::mechanisms::Mechanisms;
use serde::{Deserialize, Serialize};

const ACCELERATORS_PER_STACK: u64 = 4;

/// One configuration key.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub name: &'static str,
    pub meaning: &'static str,
    pub unit: &'static str,
    pub least: u64,
    pub most: u64,
    pub power_of_two: bool,
    pub fixed_by: FixedBy,
    /// If its values are words: that of each number.
    pub words: &'static [&'static str],
}

/// The part of a machine's Verilog that holds a key's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixedBy {
    Tiles,
    /// The top module, which joins the tiles.
    Wiring,
    /// The key is for the firmware, the DRAM's model or the report.
    Nothing,
}

/// How the accelerators of a node are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum NodeTopology {
    /// A core router for each stack, and a link between every two of them.
    #[default]
    Hubs,
    /// A router for each accelerator, in a 2-D mesh.
    Mesh,
}

/// The lanes within which a key's pairs merge, before they go on to its owner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum MergeGroup {
    /// None: each pair goes straight to its owner.
    Off,
    Accelerator,
    Stack,
    Node,
    /// The largest of a stack and a node that the machine has several of.
    #[default]
    Auto,
}

/// What times the DRAM's answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DramModel {
    /// One latency and one bandwidth, in cycles.
    #[default]
    Fixed,
    /// DRAMsim3, with a stack of HBM2.
    Hbm2,
    /// DRAMsim3, with a channel of DDR4-3200 in the place of each stack.
    Ddr4,
    /// DRAMsim3, with a user's configuration.
    File,
}

/// The type of a key.
trait Value: Copy {
    const WORDS: &[&str] = &[];
    fn number(self) -> u64;
    fn of(number: u64) -> Self;
}

impl Value for u64 {
    fn number(self) -> u64 {
        self
    }

    fn of(number: u64) -> Self {
        number
    }
}

impl Value for bool {
    const WORDS: &[&str] = &["false", "true"];

    fn number(self) -> u64 {
        self.into()
    }

    fn of(number: u64) -> Self {
        number != 0
    }
}

impl Value for MergeGroup {
    const WORDS: &[&str] = &["off", "accelerator", "stack", "node", "auto"];

    fn number(self) -> u64 {
        self as u64
    }

    fn of(number: u64) -> Self {
        [Self::Off, Self::Accelerator, Self::Stack, Self::Node, Self::Auto][number as usize]
    }
}

impl Value for DramModel {
    const WORDS: &[&str] = &["fixed", "hbm2", "ddr4", "file"];

    fn number(self) -> u64 {
        self as u64
    }

    fn of(number: u64) -> Self {
        [Self::Fixed, Self::Hbm2, Self::Ddr4, Self::File][number as usize]
    }
}

impl Value for NodeTopology {
    const WORDS: &[&str] = &["hubs", "mesh"];

    fn number(self) -> u64 {
        self as u64
    }

    fn of(number: u64) -> Self {
        [Self::Hubs, Self::Mesh][number as usize]
    }
}

impl Key {
    /// It is an error if no key has the name.
    pub fn named(name: &str) -> Result<Self, ConfigError> {
        let mut keys = MachineConfig::default().entries().into_iter().map(|(key, _)| key);
        keys.find(|key| key.name == name).ok_or_else(|| ConfigError::Unknown(name.into()))
    }

    /// Whether it changes the Verilog of a tile, which must then be compiled again.
    pub fn is_structural(&self) -> bool {
        self.fixed_by == FixedBy::Tiles
    }

    /// Whether its values are `false` and `true`.
    pub fn is_switch(&self) -> bool {
        self.words == bool::WORDS
    }

    /// The legal values, in words.
    pub fn range(&self) -> String {
        if !self.words.is_empty() {
            return self.words.join(" or ");
        }
        let kind = if self.power_of_two { "a power of two" } else { "a whole number" };
        format!("{kind} from {} to {}", self.least, self.most)
    }

    /// A value as users write it.
    pub fn text(&self, value: u64) -> String {
        self.words.get(value as usize).map_or(value.to_string(), |&word| word.into())
    }

    fn check(&self, value: u64) -> Result<(), ConfigError> {
        let legal =
            (self.least..=self.most).contains(&value) && (value.is_power_of_two() || !self.power_of_two);
        legal.then_some(()).ok_or_else(|| ConfigError::Impossible {
            key: self.name,
            value,
            rule: self.range(),
        })
    }
}

/// A machine that cannot be built.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("{key} = {value}: it must be {rule}")]
    Impossible { key: &'static str, value: u64, rule: String },
    #[error("there is no key `{0}`; `kvmsr config` lists them")]
    Unknown(String),
}

macro_rules! keys {
    ($(#[doc = $doc:literal] $name:ident: $type:ty = $default:expr, $unit:literal, $least:literal..=$most:expr,
       power_of_two: $power:literal, fixed_by: $fixed_by:ident;)*) => {
        /// Everything that can differ between two machines, but the number of lanes.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub struct MachineConfig {
            $(#[doc = $doc] pub $name: $type,)*
        }

        impl Default for MachineConfig {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl MachineConfig {
            /// Every key, with its value here.
            pub fn entries(&self) -> Vec<(Key, u64)> {
                vec![$((
                    Key {
                        name: stringify!($name),
                        meaning: $doc.trim_ascii(),
                        unit: $unit,
                        least: $least,
                        most: $most,
                        power_of_two: $power,
                        fixed_by: FixedBy::$fixed_by,
                        words: <$type>::WORDS,
                    },
                    self.$name.number(),
                )),*]
            }

            /// Changes one key, if the value is within its range.
            pub fn set(&mut self, name: &str, value: u64) -> Result<(), ConfigError> {
                Key::named(name)?.check(value)?;
                $(if name == stringify!($name) {
                    self.$name = Value::of(value);
                })*
                Ok(())
            }
        }
    };
}

keys! {
    /// Hardware threads in a lane.
    threads_per_lane: u64 = 128, "threads", 4..=256, power_of_two: true, fixed_by: Tiles;
    /// A lane's data memory, which holds statics, caches and stacks.
    scratchpad_bytes: u64 = 64 << 10, "bytes", 2048..=512 << 10, power_of_two: true, fixed_by: Tiles;
    /// A lane's code memory.
    instruction_bytes: u64 = 32 << 10, "bytes", 1024..=kvmsr_isa::address::MAX_CODE_BYTES,
        power_of_two: true, fixed_by: Tiles;
    /// What each class of a lane's event queue holds before it spills to memory.
    event_queue_depth: u64 = 32, "messages", 2..=128, power_of_two: true, fixed_by: Tiles;
    /// Lanes in an accelerator.
    lanes_per_accelerator: u64 = 64, "lanes", 1..=64, power_of_two: true, fixed_by: Wiring;
    /// Accelerators in a node.
    accelerators_per_node: u64 = 32, "accelerators", 1..=32, power_of_two: true, fixed_by: Wiring;
    /// `fixed` has the next two keys' latency and bandwidth. The others have banks, rows and refresh, through DRAMsim3; `--dram` chooses `file`.
    dram_model: DramModel = DramModel::Fixed, "", 0..=3, power_of_two: false, fixed_by: Nothing;
    /// From a controller's request to the DRAM's answer. The network adds its own time.
    dram_latency_cycles: u64 = 48, "cycles", 1..=100_000, power_of_two: false, fixed_by: Nothing;
    /// What one stack moves, in 32-byte accesses.
    dram_bytes_per_cycle: u64 = 550, "bytes a cycle", 1..=65_536, power_of_two: false, fixed_by: Nothing;
    /// From one tile's output register to the next tile's input.
    link_latency_cycles: u64 = 12, "cycles", 1..=64, power_of_two: false, fixed_by: Wiring;
    /// What a link's receiver holds for each virtual network. A full rate needs twice its latency, plus 6; a link to a core router takes three link latencies.
    router_buffer_depth: u64 = 64, "flits", 2..=128, power_of_two: true, fixed_by: Tiles;
    /// Between a node and its router of the PolarStar. It is rounded up to whole link latencies.
    node_link_latency_cycles: u64 = 432, "cycles", 1..=4096, power_of_two: false, fixed_by: Wiring;
    /// What each end of that link holds for each virtual network. A full rate needs twice its latency, plus 4.
    node_link_buffer_depth: u64 = 1024, "flits", 2..=8192, power_of_two: true, fixed_by: Tiles;
    /// How a node's accelerators are joined: by core routers (`hubs`) that all have links to each other, or in a 2-D mesh.
    topology: NodeTopology = NodeTopology::Hubs, "", 0..=1, power_of_two: false, fixed_by: Wiring;
    /// Turns cycles into seconds. It changes no cycle while `dram_model` is `fixed`. The default is what `kvmsr timing` finds in the ASAP7 library, rounded down.
    clock_mhz: u64 = 1200, "MHz", 1..=100_000, power_of_two: false, fixed_by: Nothing;
    /// Whether a lane has a unit that merges pairs under a named combiner. Without it they merge in firmware.
    merge_unit: bool = true, "", 0..=1, power_of_two: false, fixed_by: Tiles;
    /// Under `dynamic`, merge units merge a key's pairs within the sender's accelerator, stack or node, before they go to its owner. `auto` is a node if there are several, and else a stack.
    merge_near_sender: MergeGroup = MergeGroup::Auto, "", 0..=4, power_of_two: false, fixed_by: Nothing;
    /// Whether firmware sends pairs with `emit` and `emitl`, which find each key's lane themselves.
    emit_instruction: bool = true, "", 0..=1, power_of_two: false, fixed_by: Nothing;
    /// Under `dynamic`, whether the parts of a very long array are scattered over all lanes, and do not only go to idle neighbours.
    spread_hubs: bool = true, "", 0..=1, power_of_two: false, fixed_by: Nothing;
    /// Whether a job without a reduce ends in one wave, an idle lane reduces early, and a frontier is read from the scratchpads.
    cheap_jobs: bool = true, "", 0..=1, power_of_two: false, fixed_by: Nothing;
}

impl MachineConfig {
    /// The smallest machine that the built-in programs are tested on. An FPGA needs a lane like it.
    pub fn small() -> Self {
        Self {
            threads_per_lane: 4,
            scratchpad_bytes: 8 << 10,
            instruction_bytes: 16 << 10,
            event_queue_depth: 2,
            ..Self::default()
        }
    }

    /// The same machine with only the mechanisms that the thesis has.
    #[must_use]
    pub fn without_mechanisms(self) -> Self {
        Self {
            merge_unit: false,
            merge_near_sender: MergeGroup::Off,
            emit_instruction: false,
            spread_hubs: false,
            cheap_jobs: false,
            ..self
        }
    }

    /// What the firmware library is told, on a machine of this many lanes.
    pub fn mechanisms(&self, lanes: u64) -> Mechanisms {
        let Self { merge_unit, emit_instruction, spread_hubs, cheap_jobs, .. } = *self;
        let group_lanes = match self.merge_near_sender {
            MergeGroup::Off => 0,
            MergeGroup::Accelerator => self.lanes_per_accelerator,
            MergeGroup::Stack => self.stack_lanes(),
            MergeGroup::Node => self.node_lanes(),
            MergeGroup::Auto if lanes > self.node_lanes() => self.node_lanes(),
            MergeGroup::Auto => self.stack_lanes(),
        };
        let group_lanes = if group_lanes < lanes { group_lanes } else { 0 };
        let node_lanes = self.node_lanes();
        Mechanisms {
            merge_unit,
            emit_instruction,
            spread_hubs,
            cheap_jobs,
            reserved: 0,
            node_lanes,
            group_lanes,
        }
    }

    /// Refuses a machine that cannot be built.
    pub fn check(&self) -> Result<(), ConfigError> {
        self.entries().into_iter().try_for_each(|(key, value)| key.check(value))?;
        if self.dram_model == DramModel::Fixed && self.dram_latency_cycles < self.link_latency_cycles {
            let rule = format!("at least link_latency_cycles, {}", self.link_latency_cycles);
            return Err(ConfigError::Impossible {
                key: "dram_latency_cycles",
                value: self.dram_latency_cycles,
                rule,
            });
        }
        Ok(())
    }

    /// How long this many cycles take.
    pub fn seconds(&self, cycles: u64) -> f64 {
        cycles as f64 / (self.clock_mhz as f64 * 1e6)
    }

    /// The lanes that share one memory stack.
    pub fn stack_lanes(&self) -> u64 {
        self.lanes_per_accelerator * self.accelerators_per_node.min(ACCELERATORS_PER_STACK)
    }

    /// How a machine of this many lanes shares its stacks.
    pub fn striping(&self, lanes: u64) -> Striping {
        Striping { lanes, stack_lanes: self.stack_lanes() }
    }

    /// The lanes of one node.
    pub fn node_lanes(&self) -> u64 {
        self.lanes_per_accelerator * self.accelerators_per_node
    }

    /// `key=value` for each key that differs from its default, as `--set` takes it.
    pub fn changes(&self) -> Vec<String> {
        let changed =
            self.entries().into_iter().zip(Self::default().entries()).filter(|(own, usual)| own.1 != usual.1);
        changed.map(|((key, value), _)| format!("{}={}", key.name, key.text(value))).collect()
    }

    /// Whether the two machines are built from the same tiles.
    pub fn has_tiles_of(&self, other: &Self) -> bool {
        let mut pairs = self.entries().into_iter().zip(other.entries());
        pairs.all(|((key, ours), (_, theirs))| !key.is_structural() || ours == theirs)
    }
}
