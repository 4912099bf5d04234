//! Messages, and the flits that carry them.
//!
//! A message is an event word, a continuation word and up to eight operands. A flit is a header and
//! three words:
//!
//! | Flit | Word 0 | Word 1 | Word 2 |
//! |---|---|---|---|
//! | 0 | event word, or memory request | `a0` | `a1` |
//! | 1 | continuation | `a2` | `a3` |
//! | 2 | | `a4` | `a5` |
//! | 3 | | `a6` | `a7` |

/// The most operands in a message, and the most words in a memory access.
pub const MAX_OPERANDS: usize = 8;

/// How many lanes tell each other their status: each aligned group of this many is a *neighbourhood*.
pub const NEIGHBOURHOOD: u64 = 64;

/// The lane number that addresses the host port.
pub const HOST_LANE: u64 = (1 << 25) - 1;

/// Hands the message definitions to the caller's `enumeration!` and `layout!` macros.
#[macro_export]
macro_rules! message_definitions {
    () => {
        enumeration! {
            /// Which of a lane's four queues a message waits in.
            Class {
                /// Wakes a thread that waits. It needs no free thread.
                Resume,
                /// Starts a thread that waits only for memory.
                Service,
                /// Starts a thread that may wait for services. It counts as open work.
                Reduce,
                /// Starts a thread that may wait for reduces and services. It counts as open work.
                Task,
            }
        }

        layout! {
            /// Names the receiver of a message.
            EventWord {
                /// The receiving lane.
                lane: Bits<25>,
                /// For a resume, the thread to wake. For a pair, the operation that may merge it.
                thread: Bits<8>,
                /// For a resume, which use of that thread is meant. For a pair, 1 if it is in transit to another lane.
                generation: Bits<7>,
                /// For a start, the handler's address in instructions. For a resume, a free tag.
                label: Bits<16>,
                /// How many operands follow.
                count: Bits<4>,
                /// The queue to wait in.
                class: Class,
                /// A continuation word follows.
                linked: Bit,
                /// Always set, so that zero can mean "no event".
                live: Bit,
            }
        }

        enumeration! {
            /// A virtual network. Each has its own buffers and credits on every link.
            Net {
                /// Messages that lanes send.
                Event,
                /// Reads and writes on their way to memory.
                Request,
                /// Data and acknowledgements on their way from memory.
                Reply,
                /// Spills, refills, statuses and the host's commands. Lanes take these without waiting.
                System,
            }
        }

        enumeration! {
            /// What a lane does with an arriving flit.
            Cargo {
                /// Queue it.
                Message,
                /// Count one write as done.
                Acknowledgement,
                /// Obey it: it is a host command, or a report to the host.
                Command,
                /// Note it: for the lanes in word 2, word 0 says which are busy, and word 1 which offer work.
                Status,
            }
        }

        layout! {
            /// What a link carries in one cycle, beside three words.
            Header {
                /// The link carries a flit.
                valid: Bit,
                /// The flit ends its packet.
                last: Bit,
                /// The flit's virtual network.
                net: Net,
                /// The sender has freed one buffer of the opposite direction.
                credit: Bit,
                /// The virtual network of that buffer.
                credit_net: Net,
                /// What the receiver does with the flit.
                cargo: Cargo,
                /// The receiver is a memory stack.
                to_memory: Bit,
                /// How many routers the flit has passed.
                hops: Bits<4>,
                /// The receiving lane, or a lane beside the receiving stack.
                to: Bits<25>,
                /// The lane that sent the flit, or whose request it answers.
                from: Bits<25>,
            }
        }

        layout! {
            /// An address in global memory. It says itself which stack holds it.
            GlobalAddress {
                /// The byte, in one space that all stacks share out.
                offset: Bits<48>,
                /// The stack's number or, if `striped`, log2 of the bytes of a grain, below 48.
                place: Bits<9>,
                /// Grains are dealt to the lanes in turn, and each lies in its lane's stack.
                striped: Bit,
                /// Zero.
                reserved: Bits<6>,
            }
        }

        enumeration! {
            /// What a memory request asks for.
            Access {
                /// Reply to the event word in word 1, with the address as continuation.
                Read,
                /// Store the operands and acknowledge. A long write also names an event to send.
                Write,
                /// Store the operands, without a reply.
                Spill,
                /// Reply with the controller's counters: DRAM accesses, then flit hops.
                Status,
            }
        }

        layout! {
            /// Word 0 of a memory request.
            Request {
                /// The global address of the first word.
                address: Bits<58>,
                /// How many words to move.
                count: Bits<4>,
                /// What to do.
                access: Access,
            }
        }

        layout! {
            /// What a controller asks of its DRAM in one cycle. Each beat is answered, in order.
            Beat {
                /// The offset of the first word.
                address: Bits<58>,
                /// How many words to move: 0, 1 or 2.
                words: Bits<2>,
                /// The beat needs a 32-byte access that no earlier beat of its request has made.
                opens: Bit,
                /// It needs a second one too.
                straddles: Bit,
                /// Store the words.
                write: Bit,
                /// The controller's channel, which the answer repeats.
                system: Bit,
            }
        }
    };
}

message_definitions!();

impl EventWord {
    /// How many flits the message takes.
    pub const fn flits(self) -> usize {
        let least = if self.linked { 2 } else { 1 };
        let pairs = self.count.div_ceil(2) as usize;
        if pairs > least { pairs } else { least }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_pack_from_bit_zero_up() {
        let word = EventWord { lane: 5, label: 3, class: Class::Task, live: true, ..Default::default() };
        assert_eq!(word.pack(), 5 | 3 << 40 | 3 << 60 | 1 << 63);
        assert_eq!(EventWord::unpack(word.pack()), word);
    }

    #[test]
    fn a_field_never_spills_into_its_neighbour() {
        let word = EventWord { lane: u64::MAX, ..Default::default() };
        assert_eq!(word.pack(), HOST_LANE);
    }
}
