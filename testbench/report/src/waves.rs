//! The signals at lanes' ports as FST, which GTKWave and Surfer open. A cycle shows as a nanosecond.

use std::io::Write;

use anyhow::Result;
use fst_writer::{
    FstFileType, FstHeaderWriter, FstInfo, FstScopeType, FstSignalType, FstVarDirection, FstVarType,
};
use kvmsr_isa::Field;
use kvmsr_isa::message::Header;
use kvmsr_sim::probe::Recording;
use kvmsr_sim::probe::pins::{Flit, Sample};

const NANOSECONDS: i8 = -9;

/// Each signal's name, width and value.
fn signals(sample: &Sample) -> impl Iterator<Item = ([&'static str; 2], u32, u64)> {
    let trace = [
        ("retires", 1, sample.retires.into()),
        ("pc", 32, sample.pc),
        ("sends", 1, sample.sends.into()),
        ("rd", 5, sample.rd as u64),
        ("value", 64, sample.value),
        ("begins", 1, sample.begins.into()),
        ("thread", 8, sample.thread),
        ("event_word", 64, sample.event_word),
        ("merge_took", 1, sample.merge.took.into()),
        ("merge_step", 2, sample.merge.step as u64),
        ("merge_slot", 16, sample.merge.slot),
        ("merge_gave", 1, sample.merge.gave.into()),
    ];
    let link = |port: &'static str, Flit { header, words }: Flit| {
        let header = header.pack();
        let fields = Field::placed(Header::FIELDS)
            .map(move |(field, low)| ([port, field.name], field.bits, header >> low & field.mask()));
        fields.chain(
            ["word0", "word1", "word2"]
                .into_iter()
                .zip(words)
                .map(move |(name, word)| ([port, name], 64, word)),
        )
    };
    let trace = trace.into_iter().map(|(name, bits, value)| (["", name], bits, value));
    trace.chain(link("rx_", sample.rx)).chain(link("tx_", sample.tx))
}

pub fn write(recording: &Recording, file: &mut dyn Write) -> Result<()> {
    let lanes: Vec<_> =
        recording.probes.iter().filter_map(|probe| Some((probe.lane, probe.samples.as_ref()?))).collect();
    let (version, file_type) = (concat!("kvmsr ", env!("CARGO_PKG_VERSION")).into(), FstFileType::Verilog);
    let info =
        FstInfo { start_time: 0, timescale_exponent: NANOSECONDS, version, date: String::new(), file_type };
    let (mut header, mut ids) = (FstHeaderWriter::write_to_mem(&info)?, Vec::new());
    for (lane, _) in &lanes {
        header.scope(format!("lane{lane}"), "kvmsr_lane", FstScopeType::Module)?;
        let declare = |(name, bits, _): ([&str; 2], u32, u64)| {
            header.var(
                name.concat(),
                FstSignalType::bit_vec(bits),
                FstVarType::Wire,
                FstVarDirection::Implicit,
                None,
            )
        };
        ids.push(signals(&Sample::default()).map(declare).collect::<Result<Vec<_>, _>>()?);
        header.up_scope()?;
    }

    let mut changes: Vec<(usize, &Sample)> = lanes
        .iter()
        .enumerate()
        .flat_map(|(index, (_, samples))| samples.iter().map(move |sample| (index, sample)))
        .collect();
    changes.sort_by_key(|(_, sample)| sample.cycle);
    let (mut body, mut shown) = (header.finish()?, vec![None; lanes.len()]);
    for (index, sample) in changes {
        body.time_change(sample.cycle)?;
        let mut before = shown[index].replace(sample).map(signals);
        for (&id, (_, bits, value)) in ids[index].iter().zip(signals(sample)) {
            if before.as_mut().and_then(Iterator::next).is_none_or(|(.., old)| old != value) {
                body.signal_change(id, format!("{value:00$b}", bits as usize).as_bytes())?;
            }
        }
    }
    Ok(file.write_all(body.finish()?.get_ref())?)
}
