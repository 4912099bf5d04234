//! Finds the calls that led to an instruction, from a copy of the thread's stack.

use addr2line::gimli::{
    BaseAddresses, CfaRule, DebugFrame, LittleEndian, RegisterRule, RiscV, UnwindContext, UnwindSection,
};
use object::{Object, ObjectSection};

use crate::source_line::Elf;
use crate::{Firmware, source_line};

impl Firmware {
    /// The lines that a thread is in, from the innermost call outwards, as far as the ELF file says.
    ///
    /// `stack` holds the thread's words from `sp` to the top of its stack.
    pub fn backtrace(&self, [pc, ra, sp]: [u64; 3], stack: &[u64]) -> Vec<String> {
        let Ok(elf) = Elf::parse(self.elf()) else { return Vec::new() };
        let section = elf.section_by_name(".debug_frame").and_then(|section| section.data().ok());
        let mut table = DebugFrame::new(section.unwrap_or_default(), LittleEndian);
        table.set_address_size(8);
        let (bases, mut context) = (BaseAddresses::default(), UnwindContext::new());
        let word = |address: u64| stack.get(address.checked_sub(sp)? as usize / 8).copied();

        let caller = |&(pc, sp, ra): &(u64, u64, Option<u64>)| {
            let row =
                table.unwind_info_for_address(&bases, &mut context, pc, DebugFrame::cie_from_offset).ok()?;
            let CfaRule::RegisterAndOffset { register: RiscV::SP, offset } = *row.cfa() else { return None };
            let frame_top = sp.wrapping_add_signed(offset);
            let after_call = match row.register(RiscV::RA) {
                Some(RegisterRule::Offset(offset)) => word(frame_top.wrapping_add_signed(offset))?,
                _ => ra?,
            };
            // The frame at the top of the stack is the handler's, which nothing called.
            word(frame_top).map(|_| (after_call.wrapping_sub(4), frame_top, None))
        };
        let frames = std::iter::successors(Some((pc, sp, Some(ra))), caller).take(stack.len() + 2);
        frames.filter_map(|(pc, ..)| source_line::inlined_at(&elf, pc)).flatten().collect()
    }
}
