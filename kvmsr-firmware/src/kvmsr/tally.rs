//! A lane's part of a job's totals.

use core::cell::Cell;

use kvmsr_isa::message::MAX_OPERANDS;

use super::Total;
use crate::event::lane_local;
use crate::event::no_wait::no_wait_in_total;
use crate::raw::{Operands, Word};

lane_local! {
    static OF_MAPS: Operands = [Word::uninit(); MAX_OPERANDS];
    static OF_REDUCES: Operands = [Word::uninit(); MAX_OPERANDS];
    /// It is not 0 once anything has been added. It is a word, as a narrow store takes longer.
    static HAS_PARTS: u64 = 0;
}

#[inline(always)]
fn add<T: Total>(total: &Cell<T>, part: T) {
    let sum = total.get();
    total.set(no_wait_in_total(|| sum.merge(part)));
    if size_of::<T>() > 0 {
        HAS_PARTS.set(1);
    }
}

#[inline(always)]
pub fn add_of_maps<M: Total>(part: M) {
    add(OF_MAPS.cell(), part);
}

#[inline(always)]
pub fn add_of_reduces<R: Total>(part: R) {
    add(OF_REDUCES.cell(), part);
}

#[inline(always)]
pub fn is_nothing() -> bool {
    HAS_PARTS.get() == 0
}

#[inline(always)]
pub fn clear<M: Total, R: Total>() {
    OF_MAPS.cell().set(M::NOTHING);
    OF_REDUCES.cell().set(R::NOTHING);
    HAS_PARTS.set(0);
}

#[inline(always)]
pub fn take<M: Total, R: Total>() -> (M, R) {
    let totals = (OF_MAPS.cell().get(), OF_REDUCES.cell().get());
    clear::<M, R>();
    totals
}
