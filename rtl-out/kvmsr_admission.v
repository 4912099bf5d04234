// Generated from kvmsr_hdl::lane::schedule::admission::Admission. Do not edit.
`timescale 1ns / 1ps
/// Which class goes next.
///
/// Services go first, then reduces, resumes and tasks, so a lane finishes old work before it makes
/// more. A resume or a task goes first once fifteen reduces have passed it over, or a hot key
/// would hold up its lane's maps until all others had ended.
///
/// A task starts only if it leaves two threads free, and a reduce only if it leaves one. So
/// whatever a thread waits for can always get a thread of its own.
module kvmsr_admission (
    input  wire clock,
    input  wire reset,
    /// The scheduler is free to act on the choice.
    input  wire asked,
    input  wire [3:0] pending,
    input  wire [8:0] policy_task_limit,
    input  wire [8:0] policy_reduce_limit,
    input  wire policy_quiet_armed,
    input  wire [15:0] policy_quiet_label,
    input  wire policy_backlog_armed,
    input  wire [15:0] policy_backlog_label,
    input  wire [8:0] free,
    input  wire [63:0] alive,
    /// No message is queued or spilled, and no write is unacknowledged.
    input  wire drained,
    input  wire backlogged,
    output reg  [1:0] choice,
    output reg  [1:0] chosen_class,
    output wire crowded
);
    localparam [1:0] Choice_Nothing = 2'd0;
    localparam [1:0] Choice_Message = 2'd1;
    localparam [1:0] Choice_QuietAlarm = 2'd2;
    localparam [1:0] Choice_BacklogAlarm = 2'd3;
    localparam [1:0] Class_Resume = 2'd0;
    localparam [1:0] Class_Service = 2'd1;
    localparam [1:0] Class_Reduce = 2'd2;
    localparam [1:0] Class_Task = 2'd3;
    wire [8:0] tasks;
    wire [8:0] reduces;
    wire task_fits;
    reg  others_wait;
    reg  [1:0] picked;
    reg  [3:0] passed_over;
    wire unused = &{1'b0, policy_quiet_label, policy_backlog_label, alive[31:0], alive[47:41],
            alive[63:57]};

    assign crowded = (tasks > policy_task_limit) || (pending[3] && !task_fits);
    assign tasks = alive[56:48];
    assign reduces = alive[40:32];
    assign task_fits = (tasks < policy_task_limit) && (free > 9'd2);

    always @* begin
        others_wait = 1'd0;
        if (asked) begin
            others_wait = pending[0] || (pending[3] && task_fits);
        end
    end

    always @* begin
        picked = Class_Service;
        if (asked) begin
            if (!(policy_backlog_armed && backlogged && (|free))) begin
                if (!(pending[1] && (|free))) begin
                    if (pending[2] && (reduces < policy_reduce_limit) && (free > 9'd1) && !((&passed_over) && others_wait)) begin
                        picked = Class_Reduce;
                    end else if (pending[0]) begin
                        picked = Class_Resume;
                    end else if (others_wait) begin
                        picked = Class_Task;
                    end
                end
            end
        end
        chosen_class = picked;
    end

    always @* begin
        choice = Choice_Nothing;
        if (asked) begin
            if (policy_backlog_armed && backlogged && (|free)) begin
                choice = Choice_BacklogAlarm;
            end else if (pending[1] && (|free)) begin
                choice = Choice_Message;
            end else if (pending[2] && (reduces < policy_reduce_limit) && (free > 9'd1) && !((&passed_over) && others_wait)) begin
                choice = Choice_Message;
            end else if (pending[0]) begin
                choice = Choice_Message;
            end else if (others_wait) begin
                choice = Choice_Message;
            end else if (policy_quiet_armed && drained && !(|tasks) && !(|reduces) && (|free)) begin
                choice = Choice_QuietAlarm;
            end
        end
    end

    always @(posedge clock) begin : step
        if (asked) begin
            if (!(policy_backlog_armed && backlogged && (|free))) begin
                if (!(pending[1] && (|free))) begin
                    if (pending[2] && (reduces < policy_reduce_limit) && (free > 9'd1) && !((&passed_over) && others_wait)) begin
                        passed_over <= passed_over + {3'd0, others_wait};
                    end else if (pending[0]) begin
                        passed_over <= 4'd0;
                    end else if (others_wait) begin
                        passed_over <= 4'd0;
                    end
                end
            end
        end
        if (reset) begin
            passed_over <= 4'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg a_start_finds_a_free_thread;
        a_start_finds_a_free_thread = 1'd1;
        a_start_finds_a_free_thread = a_start_finds_a_free_thread && ((choice == Choice_Nothing) || (picked == Class_Resume) || (|free));
        if (!reset) begin : assert_a_start_finds_a_free_thread assert (a_start_finds_a_free_thread); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
