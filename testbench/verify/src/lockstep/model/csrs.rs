//! Control and status registers.

use kvmsr_hdl::BuildLimits;
use kvmsr_isa::csr::Csr;
use kvmsr_isa::host::Setting;
use kvmsr_isa::merge::{Drain, MergeCache, MergeOp};
use kvmsr_isa::message::{Class, EventWord};
use kvmsr_toolchain::word::Word;

use super::{Halt, Lane, Seen, Value};

const MOST_LIMIT: u64 = (1 << 9) - 1;
const COUNT_BITS: u32 = 48;

impl Lane {
    pub fn acknowledge_write(&mut self) {
        self.csrs.unacknowledged = self.csrs.unacknowledged.wrapping_sub(1);
    }

    pub(super) fn access_csr(&mut self, word: Word, operand: Value, seen: Seen) -> Result<Value, Halt> {
        let csr = word.csr().expect("the instruction is legal");
        let (operation, shown) = (word.funct3() & 3, (word.rd() != 0).then_some(seen.value));
        if matches!(csr, Csr::Fflags | Csr::Fcsr) {
            self.csrs.flags = self.csrs.flags.or(shown.map(|shown| shown & 31));
        }
        let flags_undefined = self.csrs.flags.is_none();
        let old = self.read_csr(csr, seen.cycle, shown);
        if operation == 1 || word.sources()[0] != 0 {
            let operand = operand.ok_or(Halt::Undefined("what it writes"))?;
            self.write_csr(csr, [operand, old | operand, old & !operand][operation as usize - 1]);
        }
        if flags_undefined && operation != 1 {
            self.csrs.flags = None;
        }
        Ok(Some(old))
    }

    fn read_csr(&mut self, csr: Csr, cycle: u64, shown: Option<u64>) -> u64 {
        let (csrs, tasks) = (&self.csrs, self.alive[Class::Task as usize]);
        let count_mask = (1 << self.limits.map_or(COUNT_BITS, |_| BuildLimits::COUNTER_BITS)) - 1;
        match csr {
            Csr::Fflags => csrs.flags.unwrap_or(0),
            Csr::Frm => csrs.rounding,
            Csr::Fcsr => csrs.rounding << 5 | csrs.flags.unwrap_or(0),
            Csr::Cycle => cycle,
            Csr::Instret => csrs.retired,
            Csr::TaskLimit => csrs.task_limit.now(),
            Csr::ReduceLimit => csrs.reduce_limit.now(),
            Csr::Opened => csrs.opened & count_mask,
            Csr::Closed => csrs.closed & count_mask,
            Csr::OnQuiet | Csr::OnBacklog | Csr::DetourFrom | Csr::DetourTo => 0,
            Csr::Merge | Csr::MergeCache | Csr::MergeDrain => 0,
            Csr::Merged => self.merge.count(shown),
            Csr::Lane => self.number,
            Csr::Lanes => self.lanes,
            Csr::Event => self.running().event_word,
            Csr::Continuation => self.running().continuation,
            Csr::Thread => self.own_event(),
            Csr::Threads => self.setting(Setting::Threads),
            Csr::StackFloor => self.setting(Setting::StackFloor),
            Csr::Crowded if tasks > csrs.task_limit.now() => 1,
            Csr::Crowded if self.queues[Class::Task as usize].is_empty() => 0,
            // The next handler may hold a thread already.
            Csr::Crowded if tasks + 1 < csrs.task_limit.now() && self.free_threads() > 3 => 0,
            // So may the task that is queued, or it may be in the spill area.
            Csr::Crowded => shown.unwrap_or(0) & 1,
            Csr::WritesPending => (csrs.unacknowledged > 0).into(),
            Csr::StackLanes => self.striping().stack_lanes,
            Csr::Helpers => self.sharing.helpers,
            Csr::Offering => self.sharing.offering,
            Csr::LessBusy => self.sharing.pick(!self.sharing.busy),
            Csr::Donor => self.sharing.pick(self.sharing.donors),
        }
    }

    fn write_csr(&mut self, csr: Csr, value: u64) {
        let EventWord { label, live, thread, .. } = EventWord::unpack(value);
        let alarm = if live { self.service_at(label) } else { 0 };
        let csrs = &mut self.csrs;
        match csr {
            Csr::Fflags => csrs.flags = Some(value & 31),
            Csr::Frm => csrs.rounding = value & 7,
            Csr::Fcsr => (csrs.flags, csrs.rounding) = (Some(value & 31), value >> 5 & 7),
            Csr::TaskLimit => csrs.task_limit.0.push(value.min(MOST_LIMIT)),
            Csr::ReduceLimit => csrs.reduce_limit.0.push(value.min(MOST_LIMIT)),
            Csr::Opened => csrs.opened = value,
            Csr::Closed => csrs.closed = value,
            Csr::OnQuiet => csrs.on_quiet.0.push(alarm),
            Csr::OnBacklog => csrs.on_backlog.0.push(alarm),
            Csr::Helpers => self.sharing.set_helpers(value),
            Csr::Offering => self.sharing.offering = value & 1,
            Csr::DetourFrom => self.sharing.detour_from = live.then_some(label),
            Csr::DetourTo => self.sharing.detour_to = label,
            Csr::Merge => (self.merge.rule.op, self.merge.rule.label) = (MergeOp::from_code(thread), label),
            Csr::MergeCache => self.merge.rule.cache = MergeCache::unpack(value),
            Csr::MergeDrain => self.merge.drain = Drain::from_code(value & 7),
            _ => unreachable!("an instruction that writes {csr:?} is illegal"),
        }
    }
}
