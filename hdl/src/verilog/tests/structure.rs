//! Registers, latches, names and sub-blocks.

use super::{assert_has, text_of};
use crate::prelude::*;
use crate::verilog::export;

#[test]
fn registers_reset_and_their_logic_moves_into_the_clocked_block() {
    let text = verilog_of!(
        #[hdl_gen]
        fn update(&mut self) {
            dff_setup!(self, clock, total);
            self.out.next = bit_cast::<16, _>(self.total.q.val());
            if self.a.val().any() {
                self.scratch.next = self.a.val() ^ self.b.val();
                self.total.d.next = self.scratch.val();
            }
        }
    );
    let text = text.unwrap();
    assert_has(&text, "if (reset) begin\n            total <= 8'd0;");
    assert_has(&text, "if (|a) begin\n            scratch = a ^ b;\n            total <= scratch;");
    assert!(!text.contains("initial") && !text.contains("always @*"));
}

#[test]
fn an_assignment_that_is_always_overridden_is_left_out() {
    let text = verilog_of!(
        #[hdl_gen]
        fn update(&mut self) {
            dff_setup!(self, clock, total);
            self.out.next = bit_cast::<16, _>(self.total.q.val());
            self.total.d.next = 1.into();
            if self.a.val().any() {
                if self.b.val().any() {
                    self.total.d.next = 2.into();
                }
                self.total.d.next = 3.into();
                if self.b.val().all() {
                    self.total.d.next = 4.into();
                }
            }
        }
    );
    let text = text.unwrap();
    assert_eq!(
        [1, 2, 3, 4].map(|value| text.contains(&format!("<= 8'd{value};"))),
        [true, false, true, true]
    );
}

#[test]
fn latches_and_stale_reads_are_refused() {
    let latch = verilog_of!(
        #[hdl_gen]
        fn update(&mut self) {
            dff_setup!(self, clock, total);
            if self.a.val().any() {
                self.out.next = 1.into();
            }
        }
    );
    assert_has(&latch.unwrap_err(), "`out` is not assigned on every path");
    let early = verilog_of!(
        #[hdl_gen]
        fn update(&mut self) {
            dff_setup!(self, clock, total);
            self.out.next = bit_cast::<16, _>(self.scratch.val());
            self.scratch.next = self.a.val();
        }
    );
    assert_has(&early.unwrap_err(), "`scratch` may be read before it is assigned");
    let stale = verilog_of!(
        #[hdl_gen]
        fn update(&mut self) {
            dff_setup!(self, clock, total);
            self.out.next = bit_cast::<16, _>(self.total.d.val());
        }
    );
    assert_has(&stale.unwrap_err(), "is an input of another block");
    let changed = verilog_of!(
        #[hdl_gen]
        fn update(&mut self) {
            dff_setup!(self, clock, total);
            self.scratch.next = self.a.val();
            self.total.d.next = self.scratch.val();
            self.scratch.next = self.b.val();
            self.out.next = bit_cast::<16, _>(self.scratch.val());
        }
    );
    assert_has(&changed.unwrap_err(), "`total` reads `scratch` before its last assignment");
}

#[test]
fn a_keyword_is_refused_as_a_name() {
    #[derive(LogicBlock, Default)]
    struct Sample {
        name: Name<Self>,
        event: Signal<In, Bit>,
        seen: Signal<Out, Bit>,
    }
    impl Logic for Sample {
        #[hdl_gen]
        fn update(&mut self) {
            self.seen.next = self.event.val();
        }
    }
    assert_has(&text_of(Sample::default()).unwrap_err(), "`event` is taken in Verilog");
}

#[derive(LogicBlock, Default)]
struct Adder {
    name: Name<Self>,
    terms: [Signal<In, Bits<8>>; 2],
    sum: Signal<Out, Bits<8>>,
    bias: Param<Bits<8>>,
}

impl Logic for Adder {
    #[hdl_gen]
    fn update(&mut self) {
        self.sum.next = self.terms[0].val() + self.terms[1].val() + self.bias.val();
    }
}

#[derive(LogicBlock, Default)]
struct Grid {
    name: Name<Self>,
    term: Signal<In, Bits<8>>,
    sums: [Signal<Out, Bits<8>>; 2],
    adders: [Adder; 2],
}

impl Logic for Grid {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..2 {
            for j in 0..2 {
                self.adders[i].terms[j].next = self.term.val() + bits::<8>(1);
            }
            self.sums[i].next = self.adders[i].sum.val();
        }
    }
}

#[test]
fn two_indices_name_one_net() {
    assert_has(&text_of(Grid::default()).unwrap(), "assign adders_1_terms_0 = term + 8'd1;");
}

#[test]
fn equal_instances_share_a_module_and_unequal_ones_are_refused() {
    let files = export(Grid::default()).unwrap().files;
    assert!(files.keys().eq(["kvmsr_adder.v", "kvmsr_grid.v"]));
    let mut grid = Grid::default();
    grid.adders[1].bias = 1.into();
    assert_has(&text_of(grid).unwrap_err(), "two instances differ");
}
