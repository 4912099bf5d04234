// Stands for the multiplier, the divider and the FPU, which have their own checks. A result may be anything.
// It comes at the latency that the ISA gives, and that of a division or a root at any later time.
module any_units (
    input clock, asked,
    input [`KIND_BITS-1:0] kind,
    // What the result of this cycle's request will be.
    output [63:0] promised,
    output replies, slowly_replies,
    output [63:0] value,
    output reg [63:0] slow_value,
    // A result comes now, or is still to come.
    output owes, 
    output reg owes_slow
);
    (* anyseq *) wire [63:0] result, noise;
    (* anyseq *) wire slow_is_done;
    assign promised = result;

    // Place n holds what is given in n cycles.
    reg [4:0] due = 0;
    reg [5*64-1:0] values;
    wire [4:0] slot = !asked ? 0 : {`HAS(`KINDS_LATENCY_6, kind), 1'b0, `HAS(`KINDS_LATENCY_4, kind), `HAS(`KINDS_LATENCY_3, kind), 1'b0};
    wire is_slow = asked && `HAS(`KINDS_SLOW, kind);
    initial owes_slow = 0;
    integer n;
    always @(posedge clock) begin
        due <= due >> 1 | slot;
        values <= values >> 64;
        for (n = 0; n < 5; n = n + 1) if (slot[n]) values[64*n +: 64] <= result;
        if (slowly_replies) owes_slow <= 0;
        if (is_slow) {owes_slow, slow_value} <= {1'b1, result};
    end
    assign {replies, value} = {due[0], due[0] ? values[63:0] : noise};
    assign slowly_replies = owes_slow && slow_is_done;
    assign owes = due != 0 || owes_slow;

    always @* begin
        no_two_results_come_at_once: assert ((due >> 1 & slot) == 0);
        one_slow_result_is_under_way: assert (!(is_slow && owes_slow));
    end
endmodule
