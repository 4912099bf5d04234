/* Generated from kvmsr_isa::axi. The registers of kvmsr_axi are 32 bits wide, at these byte offsets. */
#ifndef KVMSR_AXI_H
#define KVMSR_AXI_H

/* Read: "KVM", and the version of this map. */
#define KVMSR_REG_IDENTITY 0x00u
/* Read: how many lanes the machine has. */
#define KVMSR_REG_LANES 0x04u
/* Read: a bit for each condition. Write that of RESTARTING to restart the machine. */
#define KVMSR_REG_STATUS 0x08u
/* The conditions that raise the interrupt, for as long as they hold. */
#define KVMSR_REG_INTERRUPT_ENABLE 0x0cu
/* The low half of the bus address of the machine's memory, a multiple of 8. */
#define KVMSR_REG_BASE_LOW 0x10u
/* Its high half. Change them only at rest. */
#define KVMSR_REG_BASE_HIGH 0x14u
/* Write a flit as eight words, the lowest first. It is refused while SENDING or LOADING. */
#define KVMSR_REG_SEND 0x18u
/* Read a flit as eight words, the lowest first. It is refused unless RECEIVED. */
#define KVMSR_REG_RECEIVE 0x1cu
/* The low half of the bytes of memory that the machine may use, from the base on. It starts at 0. */
#define KVMSR_REG_LIMIT_LOW 0x20u
/* Its high half. An access beyond the limit is a MEMORY_ERROR, and never reaches the bus. */
#define KVMSR_REG_LIMIT_HIGH 0x24u
/* Write where in the machine's memory the next load reads from, a multiple of 8. */
#define KVMSR_REG_LOAD_FROM 0x28u
/* Write where in each lane it writes to: an address of code, or one in the scratchpad that is a multiple of 8. */
#define KVMSR_REG_LOAD_TO 0x2cu
/* Write how many bytes to load, which starts it. These three are refused while LOADING or SENDING. */
#define KVMSR_REG_LOAD_BYTES 0x30u
/* AxCACHE in bits 3:0, and AxPROT in bits 6:4. Change them only at rest. */
#define KVMSR_REG_ATTRIBUTES 0x34u
/* Read: the signature of the machine's configuration, which a program's image must have too. */
#define KVMSR_REG_SIGNATURE 0x38u

/* A flit waits to be read. */
#define KVMSR_STATUS_RECEIVED 0x01u
/* The last flit written has not yet entered the machine. */
#define KVMSR_STATUS_SENDING 0x02u
/* Nothing changes until the host acts. */
#define KVMSR_STATUS_AT_REST 0x04u
/* The bus gave an error, or an access lay beyond the limit. The machine has no more memory until it is restarted. */
#define KVMSR_STATUS_MEMORY_ERROR 0x08u
/* Transfers under way are ending. Then the machine is as after a reset, but for these registers. */
#define KVMSR_STATUS_RESTARTING 0x10u
/* Code or data is being copied from memory to all lanes. */
#define KVMSR_STATUS_LOADING 0x20u

/* What the first register holds. */
#define KVMSR_IDENTITY 0x4b564d03u

#endif
