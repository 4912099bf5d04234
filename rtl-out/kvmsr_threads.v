// Generated from kvmsr_hdl::lane::schedule::threads::Threads. Do not edit.
`timescale 1ns / 1ps
/// Which threads exist, and where each one waits.
///
/// Hands threads out and takes them back. Ended threads go on a stack and are used again first;
/// beyond those, threads are numbered upwards, so no RAM needs a reset.
module kvmsr_threads (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] settings_lane,
    input  wire [24:0] settings_lanes,
    input  wire [8:0] settings_threads,
    input  wire [19:0] settings_stack_floor,
    input  wire [15:0] settings_stack_bytes,
    input  wire [48:0] settings_memory_end,
    input  wire [57:0] settings_spill_base,
    input  wire [4:0] settings_spill_log2,
    input  wire [31:0] settings_backlog_mark,
    input  wire [3:0] settings_stack_lanes_log2,
    input  wire [3:0] settings_node_lanes_log2,
    output wire [8:0] free,
    /// The threads that are alive or leased.
    output reg  [8:0] in_use,
    /// Threads alive, in sixteen bits for each class that started them.
    output wire [63:0] alive,
    input  wire allocate,
    input  wire [1:0] allocate_class,
    /// From the cycle after `allocate`.
    output reg  [7:0] lease_thread,
    output reg  [6:0] lease_generation,
    /// The running handler executes `wait` or `end` at `pc`.
    input  wire waits,
    input  wire ends,
    input  wire [15:0] pc,
    /// It starts a thread, rather than resuming one.
    input  wire running_starts,
    input  wire [15:0] running_pc,
    input  wire [7:0] running_thread,
    input  wire [6:0] running_generation,
    /// The class that started the thread.
    input  wire [1:0] running_thread_class,
    /// Its message is in the queue, unless an alarm started it.
    input  wire running_queued,
    input  wire [8:0] running_slot,
    input  wire [63:0] running_event_word,
    input  wire [63:0] running_continuation,
    /// One port for the scheduler and one for the host. Each answers in the next cycle.
    input  wire look_0,
    input  wire look_1,
    input  wire [7:0] look_thread_0,
    input  wire [7:0] look_thread_1,
    output wire found_0_waiting,
    /// Its last `wait` or `end`.
    output wire [15:0] found_0_pc,
    output wire [6:0] found_0_generation,
    output wire [1:0] found_0_thread_class,
    output wire found_1_waiting,
    /// Its last `wait` or `end`.
    output wire [15:0] found_1_pc,
    output wire [6:0] found_1_generation,
    output wire [1:0] found_1_thread_class,
    /// The threads below this have run. The entries of the others are unwritten.
    output reg  [8:0] used
);
    wire pops;
    wire table_ram_write;
    wire [15:0] table_ram_write_address;
    wire [15:0] table_ram_read_address_0;
    wire [15:0] table_ram_read_address_1;
    reg  [15:0] returned_write_address;
    wire [6:0] returned_write_data_generation;
    wire [15:0] returned_read_address_0;
    wire [7:0] returned_read_data_0_thread;
    wire [6:0] returned_read_data_0_generation;
    wire [3:0] census_up;
    wire [3:0] census_down;
    wire [3:0] census_nonzero;
    wire [3:0] census_full;
    reg  [8:0] returned_count;
    reg  lease_is_returned;
    wire unused = &{1'b0, settings_lane, settings_lanes, settings_stack_floor, settings_stack_bytes,
            settings_memory_end, settings_spill_base, settings_spill_log2, settings_backlog_mark,
            settings_stack_lanes_log2, settings_node_lanes_log2, running_starts, running_pc,
            running_queued, running_slot, running_event_word, running_continuation,
            census_nonzero, census_full};

    kvmsr_ram_threads table_ram (
        .clock(clock),
        .write(table_ram_write),
        .write_address(table_ram_write_address),
        .write_data_waiting(waits),
        .write_data_pc(pc),
        .write_data_generation(running_generation),
        .write_data_thread_class(running_thread_class),
        .read_0(look_0),
        .read_1(look_1),
        .read_address_0(table_ram_read_address_0),
        .read_address_1(table_ram_read_address_1),
        .read_data_0_waiting(found_0_waiting),
        .read_data_0_pc(found_0_pc),
        .read_data_0_generation(found_0_generation),
        .read_data_0_thread_class(found_0_thread_class),
        .read_data_1_waiting(found_1_waiting),
        .read_data_1_pc(found_1_pc),
        .read_data_1_generation(found_1_generation),
        .read_data_1_thread_class(found_1_thread_class)
    );

    kvmsr_ram_free_threads returned (
        .clock(clock),
        .write(ends),
        .write_address(returned_write_address),
        .write_data_thread(running_thread),
        .write_data_generation(returned_write_data_generation),
        .read_0(pops),
        .read_address_0(returned_read_address_0),
        .read_data_0_thread(returned_read_data_0_thread),
        .read_data_0_generation(returned_read_data_0_generation)
    );

    kvmsr_tally_threads census (
        .clock(clock),
        .reset(reset),
        .up(census_up),
        .down(census_down),
        .counts(alive),
        .nonzero(census_nonzero),
        .full(census_full)
    );

    assign free = settings_threads - in_use;
    assign pops = allocate && (|returned_count);
    assign table_ram_write = waits || ends;
    assign table_ram_write_address = {8'd0, running_thread};
    assign table_ram_read_address_0 = {8'd0, look_thread_0};
    assign table_ram_read_address_1 = {8'd0, look_thread_1};
    assign returned_write_data_generation = running_generation + 7'd1;
    assign returned_read_address_0 = {7'd0, returned_count - 9'd1};
    assign census_up = {3'd0, allocate} << allocate_class;
    assign census_down = {3'd0, ends} << running_thread_class;

    always @* begin
        if (lease_is_returned) begin
            lease_thread = returned_read_data_0_thread;
            lease_generation = returned_read_data_0_generation;
        end else begin
            lease_thread = used[7:0] - 8'd1;
            lease_generation = 7'd0;
        end
    end

    always @* begin
        returned_write_address = {7'd0, returned_count};
        if (pops) begin
            returned_write_address = {7'd0, returned_count - 9'd1};
        end
    end

    always @(posedge clock) begin : step
        if (allocate) begin
            lease_is_returned <= |returned_count;
            in_use <= in_use + {8'd0, !ends};
            if (!(|returned_count)) begin
                used <= used + 9'd1;
                returned_count <= returned_count + {8'd0, ends};
            end else if (!ends) begin
                returned_count <= returned_count - 9'd1;
            end
        end else if (ends) begin
            in_use <= in_use - 9'd1;
            returned_count <= returned_count + 9'd1;
        end
        if (reset) begin
            returned_count <= 9'd0;
            used <= 9'd0;
            lease_is_returned <= 1'd0;
            in_use <= 9'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg every_numbered_thread_is_taken_or_returned;
        every_numbered_thread_is_taken_or_returned = 1'd1;
        every_numbered_thread_is_taken_or_returned = every_numbered_thread_is_taken_or_returned && ((in_use + returned_count) == used);
        if (!reset) begin : assert_every_numbered_thread_is_taken_or_returned assert (every_numbered_thread_is_taken_or_returned); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
