//! Compiles exported Verilog with Verilator and drives the models.
//!
//! A model sits behind the small C interface of `model.cpp`. A build script links it in; anything
//! else loads it at run time.
//!
//! # Verilator's internals
//!
//! Verilator 5.006 to 5.052 give the same cycles. Its public `eval` costs more than a cycle of a small
//! tile, and a public model cannot be copied, so this crate relies on the following, none of which
//! Verilator promises. `make regress` checks them on conda-forge's newest release.
//!
//! | Internal | Versions | Use |
//! |---|---|---|
//! | The class `VTOP___024root`, its header, and the model's `rootp` | all | It holds the state. A port is the member of the same name, in the smallest unsigned integer that holds it, and a [`Pin`] is its offset |
//! | With `--inline-mult 0`, the root is all of the state, as plain data but for pointers that a cycle never follows | all | [`Model::twins`] copies its bytes |
//! | The root's `vlSymsp->_vm_contextp__` | all | It leads back to the public model, which runs when there are instruments or the Verilog may be a user's |
//! | The root's `__Vtrigrprev__TOP__clock`, later `__Vtrigprevexpr___TOP__clock__N` | all | The clock's last value. Clearing it stands for a falling edge |
//! | `VTOP___024root___eval` | before 5.052 | It runs the scheduling loop |
//! | `VTOP___024root___eval_ico`, `eval_act` and `eval_nba` | from 5.052 | Each runs one region once, and says whether it must run again. The loop is ours. The design has nothing for the other regions |
//! | The root's `__VnbaTriggered`, whose first bit is the clock's edge, and `VTOP___024root___eval_nba` | before 5.048 | They run the clocked logic alone, if the root has no `__VicoTriggered`: no logic follows an input |
//! | The flag `-fno-ico-change-detect` | from 5.050 | Without it, each cycle compares every input with its last value |
//! | The generated `.cpp` files compile as one translation unit, as do the runtime's | all | `verilated.mk` is not used, so the runtime's files and the macros `VM_*` are named here |
//! | `include/gtkwave/lz4.c` | older ones | Where it is absent, waves need the system's LZ4 |
//! | The text of a coverage file | all | `Coverage` merges the instances of a module |

mod arena;
mod compile;
mod harness;
mod instruments;
mod model;
mod version;

pub use self::arena::Pages;
pub use compile::{compile, sha256, write_files};
pub use instruments::{Coverage, Instruments};
pub use model::{Interface, Kind, Model, Pin, WordPin};
pub use version::{Version, verilator};
