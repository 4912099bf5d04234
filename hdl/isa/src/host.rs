//! What passes between the host and a lane.
//!
//! Hardware obeys commands and sends reports, each one flit: a [`Command`] word and a value.
//! Firmware sends [`Notice`]s, as ordinary messages to [`HOST_LANE`](crate::message::HOST_LANE).

/// Hands the host definitions to the caller's `enumeration!` and `layout!` macros.
#[macro_export]
macro_rules! host_definitions {
    () => {
        enumeration! {
            /// What a command asks for, or a report tells.
            Verb {
                /// Store the value as the instruction at `address`, and put the CSRs as a reset does.
                WriteCode,
                /// Store the value as the scratchpad word at `address`.
                WriteData,
                /// Store the value in the setting `index`.
                WriteSetting,
                /// Report the counter `index`.
                ReadCounter,
                /// Report where `thread` waits, or 0.
                ReadThread,
                /// The answer to a read.
                Answer,
                /// The lane has stopped for the cause `index`, at `address` in `thread`.
                Stopped,
            }
        }

        layout! {
            /// Word 0 of a command or report.
            Command {
                /// A code or scratchpad address.
                address: Bits<32>,
                /// A thread.
                thread: Bits<8>,
                /// A setting, counter or cause.
                index: Bits<21>,
                /// What is asked or told.
                verb: Verb,
            }
        }

        enumeration! {
            /// What the host tells a lane before a run.
            Setting {
                /// How many threads have a stack.
                Threads,
                /// The lowest address of any stack.
                StackFloor,
                /// The stack size of each thread but thread 0, whose stack ends at the scratchpad's top.
                StackBytes,
                /// The end of the global memory that programs may use.
                MemoryEnd,
                /// The global address of the lane's spill area.
                SpillBase,
                /// Log2 of the flits that each class may spill.
                SpillLog2,
                /// How many spilled reduce flits raise the backlog alarm.
                BacklogMark,
                /// Log2 of the lanes that share a memory stack.
                StackLanesLog2,
                /// Log2 of the lanes in a node.
                NodeLanesLog2,
            }
        }

        enumeration! {
            /// A lane's counters. The first six share out the cycles in which a handler holds the pipeline.
            Counter {
                /// Instructions retired.
                Instructions,
                /// Cycles waiting for a result that takes two or three cycles, such as a load or a product.
                HazardStalls,
                /// Cycles lost to a longer result, and the further cycles of narrow stores and long sends.
                UnitStalls,
                /// Cycles lost to mispredicted branches and to `jalr`.
                BranchStalls,
                /// Cycles that start or resume a thread.
                Dispatches,
                /// Cycles blocked on a send.
                SendStalls,
                /// Messages and memory requests sent.
                Messages,
                /// Reads sent.
                MemoryReads,
                /// Writes sent.
                MemoryWrites,
                /// Threads started by the task class.
                Tasks,
                /// Threads started by the reduce class.
                Reduces,
                /// Flits spilled to memory.
                SpilledFlits,
                /// Routers passed by the flits that arrived, commands aside.
                FlitHops,
                /// The most messages in one queue.
                QueuePeak,
                /// The most flits in one class's spill area.
                SpillPeak,
                /// The most threads alive.
                ThreadPeak,
                /// Reduces sent on to a helper.
                Detours,
                /// Reads and writes of another stack in this node.
                NodeAccesses,
                /// Reads and writes of another node.
                RemoteAccesses,
                /// Pairs that the merge unit has merged into others.
                MergedPairs,
            }
        }

        enumeration! {
            /// Why a lane stopped. Every cause but the first is a fault.
            Cause {
                /// the program ended
                Exit,
                /// breakpoint
                Breakpoint,
                /// illegal instruction
                IllegalInstruction,
                /// jump outside the code
                BadJump,
                /// misaligned scratchpad address
                MisalignedScratchpad,
                /// address outside the scratchpad
                BadScratchpad,
                /// misaligned global address
                MisalignedMemory,
                /// address outside global memory
                BadMemory,
                /// a read must ask for 1 to 8 words
                BadCount,
                /// send to a word that is not an event word
                BadEvent,
                /// event for a lane that does not exist
                AbsentLane,
                /// event for a dead thread
                DeadThread,
                /// the spill area is full
                SpillFull,
                /// an access crosses from one block of a striped array into the next
                CrossesBlock,
            }
        }
    };
}

host_definitions!();

enumeration! {
    /// What firmware tells the host, as the label of a message.
    Notice {
        /// A phase begins. Operands: its [`Phase`] and the cycle.
        Phase,
        /// The run is over. The operands are what `main` returned.
        Result,
        /// The program gives up, with the text since the last line as its reason. Operands: address and length of a file name; a line; the thread's event word; its `pc`, `ra` and `sp`.
        Panic,
        /// Part of a text. Operands: a [`Piece`], with its second word above it from bit 8, and its first word.
        Piece,
        /// The text since the last line is one to print. Operands: the thread's event word and the cycle.
        Line,
        /// Before a panic, the next word of the thread's stack, from `sp` up.
        Stack,
        /// A job begins, and with it the phase `Launch`. Operands: the [`Site`] that starts it, and the cycle.
        Job,
        /// A name for the next job. Operands: its address among the statics, and its length.
        Name,
    }
}

layout! {
    /// A line of the program.
    Site {
        /// Its number.
        line: Bits<32>,
        /// The length of its file's name.
        file_bytes: Bits<12>,
        /// The address of that name among the statics.
        file: Bits<20>,
    }
}

enumeration! {
    /// A part of a text. A string's words are its address among the statics and its length. A number's are its value and its bytes.
    Piece {
        /// A format string, which an operand follows for each placeholder.
        Format,
        /// A string that is not an operand.
        Plain,
        /// An unsigned integer.
        Unsigned,
        /// A signed integer.
        Signed,
        /// A double.
        Float,
        /// A `bool`.
        Flag,
        /// A `char`.
        Letter,
        /// A string.
        Text,
        /// The string that starts an operand of many pieces.
        Open,
        /// A string within one.
        Punctuation,
        /// The string that ends one.
        Close,
    }
}

layout! {
    /// On a thread's stack, the word below the key of its task.
    KeyTag {
        /// The address of the name of the key's type.
        name: Bits<20>,
        /// That name's length.
        name_bytes: Bits<10>,
        /// The key's size.
        key_bytes: Bits<8>,
        /// [`KeyTag::mark_at`] the tag's own address.
        mark: Bits<26>,
    }
}

impl KeyTag {
    /// The top of a NaN that no arithmetic makes, and of no small number or event word.
    ///
    /// It depends on the address, since a function may save a register that still holds the tag.
    #[inline(always)]
    pub const fn mark_at(address: u64) -> u64 {
        0x1ff_d6b5 ^ address >> 3 & 0xfff
    }
}

enumeration! {
    /// The parts of a run that a report tells apart.
    Phase {
        /// `main` runs between jobs.
        Driver,
        /// A job goes down the tree, until its first lane can start mapping.
        Launch,
        /// Maps and reduces run, until the last task is done.
        Map,
        /// Combined pairs are reduced, and totals come up the tree.
        Flush,
        /// The flush is repeated, as some pair was still on its way.
        Drain,
    }
}
