//! Machines that nobody chose. Each tile runs beside its fast text.

use fastrand::Rng;
use kvmsr_hdl::{DramModel, MachineConfig};
use kvmsr_isa::binding::Binding;
use kvmsr_verify::random::Case;
use kvmsr_verify::stress::{Pattern, flood};
use kvmsr_verify::{Machine, applications, each_case, figure};

/// Each key evenly over the logarithm of its range. No program is sure to fit memories below the small machine's.
fn random_config(rng: &mut Rng) -> MachineConfig {
    loop {
        let mut config = MachineConfig::default();
        for (key, small) in MachineConfig::small().entries() {
            let least = if key.name.ends_with("_bytes") { small } else { key.least };
            let power = 1 << rng.u32(least.max(1).ilog2()..=key.most.ilog2());
            let value = match (key.words, key.power_of_two) {
                ([], true) => power,
                ([], false) => rng.u64(power..2 * power).min(key.most),
                _ => rng.u64(key.least..=key.most),
            };
            config.set(key.name, value).unwrap();
        }
        // Slower ones are as legal, but overrun the checks' limits of cycles.
        let has_quick_dram = match config.dram_model {
            DramModel::Fixed => config.dram_latency_cycles < 1000,
            DramModel::File => false,
            _ => (250..=2000).contains(&config.clock_mhz),
        };
        if config.check().is_ok() && has_quick_dram && config.node_link_latency_cycles < 512 {
            return config;
        }
    }
}

#[test]
#[ignore = "long"]
fn ten_random_machines() {
    each_case(10, |_, rng| {
        let machine = Machine::shadowed(&random_config(rng))?;
        println!("{:?}", machine.config);
        figure(
            Case::threads(&machine, 2, 200, rng).check(&machine)?.instructions,
            "instructions in lock step",
        );
        figure(flood(&machine, 16, Pattern::Uniform, 100, rng)?.messages, "messages under stress");
        for (name, &binding) in applications::NAMES.iter().zip(Binding::ALL.iter().cycle()).take(5) {
            applications::run(&machine, name, 1 << rng.u32(2..6), binding, 300, rng)?;
        }
        figure(1, "random configurations");
        Ok(())
    });
}
