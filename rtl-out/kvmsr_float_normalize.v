// Generated from kvmsr_hdl::units::fpu::normalize::FloatNormalize. Do not edit.
`timescale 1ns / 1ps
/// Removes leading zero bytes, and counts the zero bits that are left for the rounder to remove.
///
/// It stops where the exponent would fall below 1, which leaves a subnormal. The result appears a cycle after its input.
module kvmsr_float_normalize (
    input  wire clock,
    input  wire reset,
    /// From the adder's near path.
    input  wire difference_valid,
    input  wire difference_sign,
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    input  wire difference_may_cancel,
    /// The biased exponent of the top digit. It is at least 1.
    input  wire [12:0] difference_exponent,
    /// How far the digits may move left before the exponent is 1, or 255 if that is further.
    input  wire [7:0] difference_headroom,
    input  wire [63:0] difference_digits,
    input  wire [2:0] difference_verdict_outcome,
    /// The sign of a zero or an infinity.
    input  wire difference_verdict_sign,
    input  wire [2:0] difference_verdict_rounding,
    /// From the fused path.
    input  wire sum_valid,
    input  wire sum_sign,
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    input  wire sum_may_cancel,
    /// The biased exponent of the top digit. It is at least 1.
    input  wire [12:0] sum_exponent,
    /// How far the digits may move left before the exponent is 1, or 255 if that is further.
    input  wire [7:0] sum_headroom,
    input  wire [163:0] sum_digits,
    input  wire [2:0] sum_verdict_outcome,
    /// The sign of a zero or an infinity.
    input  wire sum_verdict_sign,
    input  wire [2:0] sum_verdict_rounding,
    output reg  normalized_valid,
    output reg  normalized_sign,
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    output reg  normalized_may_cancel,
    output reg  [12:0] normalized_exponent,
    output reg  [7:0] normalized_shift,
    output reg  [63:0] normalized_significand,
    output reg  [2:0] normalized_verdict_outcome,
    /// The sign of a zero or an infinity.
    output reg  normalized_verdict_sign,
    output reg  [2:0] normalized_verdict_rounding
);

    always @(posedge clock) begin : step
        reg [223:0] digits;
        reg [223:0] marked;
        reg [20:0] nonzero_bytes;
        reg [20:0] marked_bytes;
        reg [20:0] leading;
        reg [7:0] own_shift;
        reg [7:0] shift;
        reg [63:0] window;
        reg sticky;
        reg unused_here;
        digits = 224'd0;
        marked = 224'd0;
        nonzero_bytes = 21'd0;
        marked_bytes = 21'd0;
        leading = 21'd0;
        own_shift = 8'd0;
        shift = 8'd0;
        window = 64'd0;
        sticky = 1'd0;
        normalized_valid <= 1'd0;
        if (difference_valid || sum_valid) begin
            digits = ({160'd0, difference_digits} << 8'd160) | ({60'd0, sum_digits} << 6'd60);
            marked = digits | ((224'd1 << 8'd223) >> (difference_headroom | sum_headroom));
            nonzero_bytes = 21'd0;
            marked_bytes = 21'd0;
            nonzero_bytes[0] = |digits[223:216];
            marked_bytes[0] = |marked[223:216];
            nonzero_bytes[1] = |digits[215:208];
            marked_bytes[1] = |marked[215:208];
            nonzero_bytes[2] = |digits[207:200];
            marked_bytes[2] = |marked[207:200];
            nonzero_bytes[3] = |digits[199:192];
            marked_bytes[3] = |marked[199:192];
            nonzero_bytes[4] = |digits[191:184];
            marked_bytes[4] = |marked[191:184];
            nonzero_bytes[5] = |digits[183:176];
            marked_bytes[5] = |marked[183:176];
            nonzero_bytes[6] = |digits[175:168];
            marked_bytes[6] = |marked[175:168];
            nonzero_bytes[7] = |digits[167:160];
            marked_bytes[7] = |marked[167:160];
            nonzero_bytes[8] = |digits[159:152];
            marked_bytes[8] = |marked[159:152];
            nonzero_bytes[9] = |digits[151:144];
            marked_bytes[9] = |marked[151:144];
            nonzero_bytes[10] = |digits[143:136];
            marked_bytes[10] = |marked[143:136];
            nonzero_bytes[11] = |digits[135:128];
            marked_bytes[11] = |marked[135:128];
            nonzero_bytes[12] = |digits[127:120];
            marked_bytes[12] = |marked[127:120];
            nonzero_bytes[13] = |digits[119:112];
            marked_bytes[13] = |marked[119:112];
            nonzero_bytes[14] = |digits[111:104];
            marked_bytes[14] = |marked[111:104];
            nonzero_bytes[15] = |digits[103:96];
            marked_bytes[15] = |marked[103:96];
            nonzero_bytes[16] = |digits[95:88];
            marked_bytes[16] = |marked[95:88];
            nonzero_bytes[17] = |digits[87:80];
            marked_bytes[17] = |marked[87:80];
            nonzero_bytes[18] = |digits[79:72];
            marked_bytes[18] = |marked[79:72];
            nonzero_bytes[19] = |digits[71:64];
            marked_bytes[19] = |marked[71:64];
            nonzero_bytes[20] = |digits[63:56];
            marked_bytes[20] = |marked[63:56];
            leading = marked_bytes & ~(marked_bytes - 21'd1);
            window = 64'd0;
            shift = 8'd0;
            sticky = 1'd0;
            if (leading[0]) begin
                window = window | digits[223:160];
                sticky = sticky || (|(nonzero_bytes >> 4'd8));
                own_shift = 8'd7;
                if (marked[217]) begin
                    own_shift = 8'd6;
                end
                if (marked[218]) begin
                    own_shift = 8'd5;
                end
                if (marked[219]) begin
                    own_shift = 8'd4;
                end
                if (marked[220]) begin
                    own_shift = 8'd3;
                end
                if (marked[221]) begin
                    own_shift = 8'd2;
                end
                if (marked[222]) begin
                    own_shift = 8'd1;
                end
                if (marked[223]) begin
                    own_shift = 8'd0;
                end
                shift = shift | own_shift;
            end
            if (leading[1]) begin
                window = window | digits[215:152];
                sticky = sticky || (|(nonzero_bytes >> 4'd9));
                own_shift = 8'd15;
                if (marked[209]) begin
                    own_shift = 8'd14;
                end
                if (marked[210]) begin
                    own_shift = 8'd13;
                end
                if (marked[211]) begin
                    own_shift = 8'd12;
                end
                if (marked[212]) begin
                    own_shift = 8'd11;
                end
                if (marked[213]) begin
                    own_shift = 8'd10;
                end
                if (marked[214]) begin
                    own_shift = 8'd9;
                end
                if (marked[215]) begin
                    own_shift = 8'd8;
                end
                shift = shift | own_shift;
            end
            if (leading[2]) begin
                window = window | digits[207:144];
                sticky = sticky || (|(nonzero_bytes >> 4'd10));
                own_shift = 8'd23;
                if (marked[201]) begin
                    own_shift = 8'd22;
                end
                if (marked[202]) begin
                    own_shift = 8'd21;
                end
                if (marked[203]) begin
                    own_shift = 8'd20;
                end
                if (marked[204]) begin
                    own_shift = 8'd19;
                end
                if (marked[205]) begin
                    own_shift = 8'd18;
                end
                if (marked[206]) begin
                    own_shift = 8'd17;
                end
                if (marked[207]) begin
                    own_shift = 8'd16;
                end
                shift = shift | own_shift;
            end
            if (leading[3]) begin
                window = window | digits[199:136];
                sticky = sticky || (|(nonzero_bytes >> 4'd11));
                own_shift = 8'd31;
                if (marked[193]) begin
                    own_shift = 8'd30;
                end
                if (marked[194]) begin
                    own_shift = 8'd29;
                end
                if (marked[195]) begin
                    own_shift = 8'd28;
                end
                if (marked[196]) begin
                    own_shift = 8'd27;
                end
                if (marked[197]) begin
                    own_shift = 8'd26;
                end
                if (marked[198]) begin
                    own_shift = 8'd25;
                end
                if (marked[199]) begin
                    own_shift = 8'd24;
                end
                shift = shift | own_shift;
            end
            if (leading[4]) begin
                window = window | digits[191:128];
                sticky = sticky || (|(nonzero_bytes >> 4'd12));
                own_shift = 8'd39;
                if (marked[185]) begin
                    own_shift = 8'd38;
                end
                if (marked[186]) begin
                    own_shift = 8'd37;
                end
                if (marked[187]) begin
                    own_shift = 8'd36;
                end
                if (marked[188]) begin
                    own_shift = 8'd35;
                end
                if (marked[189]) begin
                    own_shift = 8'd34;
                end
                if (marked[190]) begin
                    own_shift = 8'd33;
                end
                if (marked[191]) begin
                    own_shift = 8'd32;
                end
                shift = shift | own_shift;
            end
            if (leading[5]) begin
                window = window | digits[183:120];
                sticky = sticky || (|(nonzero_bytes >> 4'd13));
                own_shift = 8'd47;
                if (marked[177]) begin
                    own_shift = 8'd46;
                end
                if (marked[178]) begin
                    own_shift = 8'd45;
                end
                if (marked[179]) begin
                    own_shift = 8'd44;
                end
                if (marked[180]) begin
                    own_shift = 8'd43;
                end
                if (marked[181]) begin
                    own_shift = 8'd42;
                end
                if (marked[182]) begin
                    own_shift = 8'd41;
                end
                if (marked[183]) begin
                    own_shift = 8'd40;
                end
                shift = shift | own_shift;
            end
            if (leading[6]) begin
                window = window | digits[175:112];
                sticky = sticky || (|(nonzero_bytes >> 4'd14));
                own_shift = 8'd55;
                if (marked[169]) begin
                    own_shift = 8'd54;
                end
                if (marked[170]) begin
                    own_shift = 8'd53;
                end
                if (marked[171]) begin
                    own_shift = 8'd52;
                end
                if (marked[172]) begin
                    own_shift = 8'd51;
                end
                if (marked[173]) begin
                    own_shift = 8'd50;
                end
                if (marked[174]) begin
                    own_shift = 8'd49;
                end
                if (marked[175]) begin
                    own_shift = 8'd48;
                end
                shift = shift | own_shift;
            end
            if (leading[7]) begin
                window = window | digits[167:104];
                sticky = sticky || (|(nonzero_bytes >> 4'd15));
                own_shift = 8'd63;
                if (marked[161]) begin
                    own_shift = 8'd62;
                end
                if (marked[162]) begin
                    own_shift = 8'd61;
                end
                if (marked[163]) begin
                    own_shift = 8'd60;
                end
                if (marked[164]) begin
                    own_shift = 8'd59;
                end
                if (marked[165]) begin
                    own_shift = 8'd58;
                end
                if (marked[166]) begin
                    own_shift = 8'd57;
                end
                if (marked[167]) begin
                    own_shift = 8'd56;
                end
                shift = shift | own_shift;
            end
            if (leading[8]) begin
                window = window | digits[159:96];
                sticky = sticky || (|(nonzero_bytes >> 5'd16));
                own_shift = 8'd71;
                if (marked[153]) begin
                    own_shift = 8'd70;
                end
                if (marked[154]) begin
                    own_shift = 8'd69;
                end
                if (marked[155]) begin
                    own_shift = 8'd68;
                end
                if (marked[156]) begin
                    own_shift = 8'd67;
                end
                if (marked[157]) begin
                    own_shift = 8'd66;
                end
                if (marked[158]) begin
                    own_shift = 8'd65;
                end
                if (marked[159]) begin
                    own_shift = 8'd64;
                end
                shift = shift | own_shift;
            end
            if (leading[9]) begin
                window = window | digits[151:88];
                sticky = sticky || (|(nonzero_bytes >> 5'd17));
                own_shift = 8'd79;
                if (marked[145]) begin
                    own_shift = 8'd78;
                end
                if (marked[146]) begin
                    own_shift = 8'd77;
                end
                if (marked[147]) begin
                    own_shift = 8'd76;
                end
                if (marked[148]) begin
                    own_shift = 8'd75;
                end
                if (marked[149]) begin
                    own_shift = 8'd74;
                end
                if (marked[150]) begin
                    own_shift = 8'd73;
                end
                if (marked[151]) begin
                    own_shift = 8'd72;
                end
                shift = shift | own_shift;
            end
            if (leading[10]) begin
                window = window | digits[143:80];
                sticky = sticky || (|(nonzero_bytes >> 5'd18));
                own_shift = 8'd87;
                if (marked[137]) begin
                    own_shift = 8'd86;
                end
                if (marked[138]) begin
                    own_shift = 8'd85;
                end
                if (marked[139]) begin
                    own_shift = 8'd84;
                end
                if (marked[140]) begin
                    own_shift = 8'd83;
                end
                if (marked[141]) begin
                    own_shift = 8'd82;
                end
                if (marked[142]) begin
                    own_shift = 8'd81;
                end
                if (marked[143]) begin
                    own_shift = 8'd80;
                end
                shift = shift | own_shift;
            end
            if (leading[11]) begin
                window = window | digits[135:72];
                sticky = sticky || (|(nonzero_bytes >> 5'd19));
                own_shift = 8'd95;
                if (marked[129]) begin
                    own_shift = 8'd94;
                end
                if (marked[130]) begin
                    own_shift = 8'd93;
                end
                if (marked[131]) begin
                    own_shift = 8'd92;
                end
                if (marked[132]) begin
                    own_shift = 8'd91;
                end
                if (marked[133]) begin
                    own_shift = 8'd90;
                end
                if (marked[134]) begin
                    own_shift = 8'd89;
                end
                if (marked[135]) begin
                    own_shift = 8'd88;
                end
                shift = shift | own_shift;
            end
            if (leading[12]) begin
                window = window | digits[127:64];
                sticky = sticky || (|(nonzero_bytes >> 5'd20));
                own_shift = 8'd103;
                if (marked[121]) begin
                    own_shift = 8'd102;
                end
                if (marked[122]) begin
                    own_shift = 8'd101;
                end
                if (marked[123]) begin
                    own_shift = 8'd100;
                end
                if (marked[124]) begin
                    own_shift = 8'd99;
                end
                if (marked[125]) begin
                    own_shift = 8'd98;
                end
                if (marked[126]) begin
                    own_shift = 8'd97;
                end
                if (marked[127]) begin
                    own_shift = 8'd96;
                end
                shift = shift | own_shift;
            end
            if (leading[13]) begin
                window = window | digits[119:56];
                sticky = sticky || (|(nonzero_bytes >> 5'd21));
                own_shift = 8'd111;
                if (marked[113]) begin
                    own_shift = 8'd110;
                end
                if (marked[114]) begin
                    own_shift = 8'd109;
                end
                if (marked[115]) begin
                    own_shift = 8'd108;
                end
                if (marked[116]) begin
                    own_shift = 8'd107;
                end
                if (marked[117]) begin
                    own_shift = 8'd106;
                end
                if (marked[118]) begin
                    own_shift = 8'd105;
                end
                if (marked[119]) begin
                    own_shift = 8'd104;
                end
                shift = shift | own_shift;
            end
            if (leading[14]) begin
                window = window | digits[111:48];
                sticky = sticky || (|(nonzero_bytes >> 5'd22));
                own_shift = 8'd119;
                if (marked[105]) begin
                    own_shift = 8'd118;
                end
                if (marked[106]) begin
                    own_shift = 8'd117;
                end
                if (marked[107]) begin
                    own_shift = 8'd116;
                end
                if (marked[108]) begin
                    own_shift = 8'd115;
                end
                if (marked[109]) begin
                    own_shift = 8'd114;
                end
                if (marked[110]) begin
                    own_shift = 8'd113;
                end
                if (marked[111]) begin
                    own_shift = 8'd112;
                end
                shift = shift | own_shift;
            end
            if (leading[15]) begin
                window = window | digits[103:40];
                sticky = sticky || (|(nonzero_bytes >> 5'd23));
                own_shift = 8'd127;
                if (marked[97]) begin
                    own_shift = 8'd126;
                end
                if (marked[98]) begin
                    own_shift = 8'd125;
                end
                if (marked[99]) begin
                    own_shift = 8'd124;
                end
                if (marked[100]) begin
                    own_shift = 8'd123;
                end
                if (marked[101]) begin
                    own_shift = 8'd122;
                end
                if (marked[102]) begin
                    own_shift = 8'd121;
                end
                if (marked[103]) begin
                    own_shift = 8'd120;
                end
                shift = shift | own_shift;
            end
            if (leading[16]) begin
                window = window | digits[95:32];
                sticky = sticky || (|(nonzero_bytes >> 5'd24));
                own_shift = 8'd135;
                if (marked[89]) begin
                    own_shift = 8'd134;
                end
                if (marked[90]) begin
                    own_shift = 8'd133;
                end
                if (marked[91]) begin
                    own_shift = 8'd132;
                end
                if (marked[92]) begin
                    own_shift = 8'd131;
                end
                if (marked[93]) begin
                    own_shift = 8'd130;
                end
                if (marked[94]) begin
                    own_shift = 8'd129;
                end
                if (marked[95]) begin
                    own_shift = 8'd128;
                end
                shift = shift | own_shift;
            end
            if (leading[17]) begin
                window = window | digits[87:24];
                sticky = sticky || (|(nonzero_bytes >> 5'd25));
                own_shift = 8'd143;
                if (marked[81]) begin
                    own_shift = 8'd142;
                end
                if (marked[82]) begin
                    own_shift = 8'd141;
                end
                if (marked[83]) begin
                    own_shift = 8'd140;
                end
                if (marked[84]) begin
                    own_shift = 8'd139;
                end
                if (marked[85]) begin
                    own_shift = 8'd138;
                end
                if (marked[86]) begin
                    own_shift = 8'd137;
                end
                if (marked[87]) begin
                    own_shift = 8'd136;
                end
                shift = shift | own_shift;
            end
            if (leading[18]) begin
                window = window | digits[79:16];
                sticky = sticky || (|(nonzero_bytes >> 5'd26));
                own_shift = 8'd151;
                if (marked[73]) begin
                    own_shift = 8'd150;
                end
                if (marked[74]) begin
                    own_shift = 8'd149;
                end
                if (marked[75]) begin
                    own_shift = 8'd148;
                end
                if (marked[76]) begin
                    own_shift = 8'd147;
                end
                if (marked[77]) begin
                    own_shift = 8'd146;
                end
                if (marked[78]) begin
                    own_shift = 8'd145;
                end
                if (marked[79]) begin
                    own_shift = 8'd144;
                end
                shift = shift | own_shift;
            end
            if (leading[19]) begin
                window = window | digits[71:8];
                sticky = sticky || (|(nonzero_bytes >> 5'd27));
                own_shift = 8'd159;
                if (marked[65]) begin
                    own_shift = 8'd158;
                end
                if (marked[66]) begin
                    own_shift = 8'd157;
                end
                if (marked[67]) begin
                    own_shift = 8'd156;
                end
                if (marked[68]) begin
                    own_shift = 8'd155;
                end
                if (marked[69]) begin
                    own_shift = 8'd154;
                end
                if (marked[70]) begin
                    own_shift = 8'd153;
                end
                if (marked[71]) begin
                    own_shift = 8'd152;
                end
                shift = shift | own_shift;
            end
            if (leading[20]) begin
                window = window | digits[63:0];
                sticky = sticky || (|(nonzero_bytes >> 5'd28));
                own_shift = 8'd167;
                if (marked[57]) begin
                    own_shift = 8'd166;
                end
                if (marked[58]) begin
                    own_shift = 8'd165;
                end
                if (marked[59]) begin
                    own_shift = 8'd164;
                end
                if (marked[60]) begin
                    own_shift = 8'd163;
                end
                if (marked[61]) begin
                    own_shift = 8'd162;
                end
                if (marked[62]) begin
                    own_shift = 8'd161;
                end
                if (marked[63]) begin
                    own_shift = 8'd160;
                end
                shift = shift | own_shift;
            end
            normalized_valid <= 1'd1;
            normalized_sign <= difference_sign || sum_sign;
            normalized_may_cancel <= difference_may_cancel || sum_may_cancel;
            normalized_exponent <= difference_exponent | sum_exponent;
            normalized_shift <= shift;
            normalized_significand <= window | {63'd0, sticky};
            normalized_verdict_outcome <= difference_verdict_outcome;
            normalized_verdict_sign <= difference_verdict_sign;
            normalized_verdict_rounding <= difference_verdict_rounding;
            if (sum_valid) begin
                normalized_verdict_outcome <= sum_verdict_outcome;
                normalized_verdict_sign <= sum_verdict_sign;
                normalized_verdict_rounding <= sum_verdict_rounding;
            end
        end
        unused_here = &{1'b0, marked[55:0]};
        if (reset) begin
            normalized_valid <= 1'd0;
            normalized_sign <= 1'd0;
            normalized_may_cancel <= 1'd0;
            normalized_exponent <= 13'd0;
            normalized_shift <= 8'd0;
            normalized_significand <= 64'd0;
            normalized_verdict_outcome <= 3'd0;
            normalized_verdict_sign <= 1'd0;
            normalized_verdict_rounding <= 3'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg has_one_input;
        has_one_input = 1'd1;
        if (difference_valid || sum_valid) begin
            has_one_input = has_one_input && !(difference_valid && sum_valid);
        end
        if (!reset) begin : assert_has_one_input assert (has_one_input); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
