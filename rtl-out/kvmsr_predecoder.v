// Generated from kvmsr_hdl::lane::pipeline::predecode::Predecoder. Do not edit.
`timescale 1ns / 1ps
/// Decodes each instruction once, as the host loads it.
///
/// Makes an [`Instruction`]: it replaces the opcode with a [`Kind`] and a prediction, and a CSR's number with its place in [`Csr`].
///
/// The patterns come from the ISA's table. Whatever matches none becomes `Kind::Illegal`.
module kvmsr_predecoder (
    input  wire clock,
    input  wire reset,
    input  wire host_code,
    input  wire host_data,
    input  wire [31:0] host_address,
    input  wire [63:0] host_value,
    /// A cycle after `host`.
    output reg  write,
    output reg  [15:0] address,
    output reg  [31:0] word
);
    localparam [31:0] ROW_MASK_0 = 32'd127;
    localparam [31:0] ROW_MASK_1 = 32'd127;
    localparam [31:0] ROW_MASK_2 = 32'd127;
    localparam [31:0] ROW_MASK_3 = 32'h707f;
    localparam [31:0] ROW_MASK_4 = 32'h707f;
    localparam [31:0] ROW_MASK_5 = 32'h707f;
    localparam [31:0] ROW_MASK_6 = 32'h707f;
    localparam [31:0] ROW_MASK_7 = 32'h707f;
    localparam [31:0] ROW_MASK_8 = 32'h707f;
    localparam [31:0] ROW_MASK_9 = 32'h707f;
    localparam [31:0] ROW_MASK_10 = 32'h707f;
    localparam [31:0] ROW_MASK_11 = 32'h707f;
    localparam [31:0] ROW_MASK_12 = 32'h707f;
    localparam [31:0] ROW_MASK_13 = 32'h707f;
    localparam [31:0] ROW_MASK_14 = 32'h707f;
    localparam [31:0] ROW_MASK_15 = 32'h707f;
    localparam [31:0] ROW_MASK_16 = 32'h707f;
    localparam [31:0] ROW_MASK_17 = 32'h707f;
    localparam [31:0] ROW_MASK_18 = 32'h707f;
    localparam [31:0] ROW_MASK_19 = 32'h707f;
    localparam [31:0] ROW_MASK_20 = 32'h707f;
    localparam [31:0] ROW_MASK_21 = 32'h707f;
    localparam [31:0] ROW_MASK_22 = 32'h707f;
    localparam [31:0] ROW_MASK_23 = 32'h707f;
    localparam [31:0] ROW_MASK_24 = 32'h707f;
    localparam [31:0] ROW_MASK_25 = 32'h707f;
    localparam [31:0] ROW_MASK_26 = 32'h707f;
    localparam [31:0] ROW_MASK_27 = 32'hfc00707f;
    localparam [31:0] ROW_MASK_28 = 32'hfc00707f;
    localparam [31:0] ROW_MASK_29 = 32'hfc00707f;
    localparam [31:0] ROW_MASK_30 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_31 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_32 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_33 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_34 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_35 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_36 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_37 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_38 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_39 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_40 = 32'h707f;
    localparam [31:0] ROW_MASK_41 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_42 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_43 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_44 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_45 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_46 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_47 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_48 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_49 = 32'h707f;
    localparam [31:0] ROW_MASK_50 = 32'hffffffff;
    localparam [31:0] ROW_MASK_51 = 32'hffffffff;
    localparam [31:0] ROW_MASK_52 = 32'h707f;
    localparam [31:0] ROW_MASK_53 = 32'h707f;
    localparam [31:0] ROW_MASK_54 = 32'h707f;
    localparam [31:0] ROW_MASK_55 = 32'h707f;
    localparam [31:0] ROW_MASK_56 = 32'h707f;
    localparam [31:0] ROW_MASK_57 = 32'h707f;
    localparam [31:0] ROW_MASK_58 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_59 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_60 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_61 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_62 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_63 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_64 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_65 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_66 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_67 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_68 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_69 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_70 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_71 = 32'h600007f;
    localparam [31:0] ROW_MASK_72 = 32'h600007f;
    localparam [31:0] ROW_MASK_73 = 32'h600007f;
    localparam [31:0] ROW_MASK_74 = 32'h600007f;
    localparam [31:0] ROW_MASK_75 = 32'hfe00007f;
    localparam [31:0] ROW_MASK_76 = 32'hfe00007f;
    localparam [31:0] ROW_MASK_77 = 32'hfe00007f;
    localparam [31:0] ROW_MASK_78 = 32'hfe00007f;
    localparam [31:0] ROW_MASK_79 = 32'hfff0007f;
    localparam [31:0] ROW_MASK_80 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_81 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_82 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_83 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_84 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_85 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_86 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_87 = 32'hfe00707f;
    localparam [31:0] ROW_MASK_88 = 32'hfff0707f;
    localparam [31:0] ROW_MASK_89 = 32'hfff0007f;
    localparam [31:0] ROW_MASK_90 = 32'hfff0007f;
    localparam [31:0] ROW_MASK_91 = 32'hfff0007f;
    localparam [31:0] ROW_MASK_92 = 32'hfff0007f;
    localparam [31:0] ROW_MASK_93 = 32'hfff0007f;
    localparam [31:0] ROW_MASK_94 = 32'hfff0007f;
    localparam [31:0] ROW_MASK_95 = 32'hfff0007f;
    localparam [31:0] ROW_MASK_96 = 32'hfff0007f;
    localparam [31:0] ROW_MASK_97 = 32'h6007fff;
    localparam [31:0] ROW_MASK_98 = 32'h6007fff;
    localparam [31:0] ROW_MASK_99 = 32'h6007fff;
    localparam [31:0] ROW_MASK_100 = 32'hfe007c7f;
    localparam [31:0] ROW_MASK_101 = 32'h6007fff;
    localparam [31:0] ROW_MASK_102 = 32'h6007fff;
    localparam [31:0] ROW_MASK_103 = 32'h6007fff;
    localparam [31:0] ROW_MASK_104 = 32'hfe007c7f;
    localparam [31:0] ROW_MASK_105 = 32'h6007fff;
    localparam [31:0] ROW_MASK_106 = 32'h7f07fff;
    localparam [31:0] ROW_MASK_107 = 32'hffffffff;
    localparam [31:0] ROW_MASK_108 = 32'hffffffff;
    localparam [31:0] ROW_MASK_109 = 32'hf800707f;
    localparam [31:0] ROW_MASK_110 = 32'h600707f;
    localparam [31:0] ROW_MASK_111 = 32'hfff0707f;
    localparam [31:0] ROW_MASK_112 = 32'd127;
    localparam [31:0] ROW_BITS_0 = 32'd55;
    localparam [31:0] ROW_BITS_1 = 32'd23;
    localparam [31:0] ROW_BITS_2 = 32'd111;
    localparam [31:0] ROW_BITS_3 = 32'd103;
    localparam [31:0] ROW_BITS_4 = 32'd99;
    localparam [31:0] ROW_BITS_5 = 32'h1063;
    localparam [31:0] ROW_BITS_6 = 32'h4063;
    localparam [31:0] ROW_BITS_7 = 32'h5063;
    localparam [31:0] ROW_BITS_8 = 32'h6063;
    localparam [31:0] ROW_BITS_9 = 32'h7063;
    localparam [31:0] ROW_BITS_10 = 32'd3;
    localparam [31:0] ROW_BITS_11 = 32'h1003;
    localparam [31:0] ROW_BITS_12 = 32'h2003;
    localparam [31:0] ROW_BITS_13 = 32'h3003;
    localparam [31:0] ROW_BITS_14 = 32'h4003;
    localparam [31:0] ROW_BITS_15 = 32'h5003;
    localparam [31:0] ROW_BITS_16 = 32'h6003;
    localparam [31:0] ROW_BITS_17 = 32'd35;
    localparam [31:0] ROW_BITS_18 = 32'h1023;
    localparam [31:0] ROW_BITS_19 = 32'h2023;
    localparam [31:0] ROW_BITS_20 = 32'h3023;
    localparam [31:0] ROW_BITS_21 = 32'd19;
    localparam [31:0] ROW_BITS_22 = 32'h2013;
    localparam [31:0] ROW_BITS_23 = 32'h3013;
    localparam [31:0] ROW_BITS_24 = 32'h4013;
    localparam [31:0] ROW_BITS_25 = 32'h6013;
    localparam [31:0] ROW_BITS_26 = 32'h7013;
    localparam [31:0] ROW_BITS_27 = 32'h1013;
    localparam [31:0] ROW_BITS_28 = 32'h5013;
    localparam [31:0] ROW_BITS_29 = 32'h40005013;
    localparam [31:0] ROW_BITS_30 = 32'd51;
    localparam [31:0] ROW_BITS_31 = 32'h40000033;
    localparam [31:0] ROW_BITS_32 = 32'h1033;
    localparam [31:0] ROW_BITS_33 = 32'h2033;
    localparam [31:0] ROW_BITS_34 = 32'h3033;
    localparam [31:0] ROW_BITS_35 = 32'h4033;
    localparam [31:0] ROW_BITS_36 = 32'h5033;
    localparam [31:0] ROW_BITS_37 = 32'h40005033;
    localparam [31:0] ROW_BITS_38 = 32'h6033;
    localparam [31:0] ROW_BITS_39 = 32'h7033;
    localparam [31:0] ROW_BITS_40 = 32'd27;
    localparam [31:0] ROW_BITS_41 = 32'h101b;
    localparam [31:0] ROW_BITS_42 = 32'h501b;
    localparam [31:0] ROW_BITS_43 = 32'h4000501b;
    localparam [31:0] ROW_BITS_44 = 32'd59;
    localparam [31:0] ROW_BITS_45 = 32'h4000003b;
    localparam [31:0] ROW_BITS_46 = 32'h103b;
    localparam [31:0] ROW_BITS_47 = 32'h503b;
    localparam [31:0] ROW_BITS_48 = 32'h4000503b;
    localparam [31:0] ROW_BITS_49 = 32'd15;
    localparam [31:0] ROW_BITS_50 = 32'd115;
    localparam [31:0] ROW_BITS_51 = 32'h100073;
    localparam [31:0] ROW_BITS_52 = 32'h1073;
    localparam [31:0] ROW_BITS_53 = 32'h2073;
    localparam [31:0] ROW_BITS_54 = 32'h3073;
    localparam [31:0] ROW_BITS_55 = 32'h5073;
    localparam [31:0] ROW_BITS_56 = 32'h6073;
    localparam [31:0] ROW_BITS_57 = 32'h7073;
    localparam [31:0] ROW_BITS_58 = 32'h2000033;
    localparam [31:0] ROW_BITS_59 = 32'h2001033;
    localparam [31:0] ROW_BITS_60 = 32'h2002033;
    localparam [31:0] ROW_BITS_61 = 32'h2003033;
    localparam [31:0] ROW_BITS_62 = 32'h2004033;
    localparam [31:0] ROW_BITS_63 = 32'h2005033;
    localparam [31:0] ROW_BITS_64 = 32'h2006033;
    localparam [31:0] ROW_BITS_65 = 32'h2007033;
    localparam [31:0] ROW_BITS_66 = 32'h200003b;
    localparam [31:0] ROW_BITS_67 = 32'h200403b;
    localparam [31:0] ROW_BITS_68 = 32'h200503b;
    localparam [31:0] ROW_BITS_69 = 32'h200603b;
    localparam [31:0] ROW_BITS_70 = 32'h200703b;
    localparam [31:0] ROW_BITS_71 = 32'h2000043;
    localparam [31:0] ROW_BITS_72 = 32'h2000047;
    localparam [31:0] ROW_BITS_73 = 32'h200004b;
    localparam [31:0] ROW_BITS_74 = 32'h200004f;
    localparam [31:0] ROW_BITS_75 = 32'h2000053;
    localparam [31:0] ROW_BITS_76 = 32'ha000053;
    localparam [31:0] ROW_BITS_77 = 32'h12000053;
    localparam [31:0] ROW_BITS_78 = 32'h1a000053;
    localparam [31:0] ROW_BITS_79 = 32'h5a000053;
    localparam [31:0] ROW_BITS_80 = 32'h22000053;
    localparam [31:0] ROW_BITS_81 = 32'h22001053;
    localparam [31:0] ROW_BITS_82 = 32'h22002053;
    localparam [31:0] ROW_BITS_83 = 32'h2a000053;
    localparam [31:0] ROW_BITS_84 = 32'h2a001053;
    localparam [31:0] ROW_BITS_85 = 32'ha2000053;
    localparam [31:0] ROW_BITS_86 = 32'ha2001053;
    localparam [31:0] ROW_BITS_87 = 32'ha2002053;
    localparam [31:0] ROW_BITS_88 = 32'he2001053;
    localparam [31:0] ROW_BITS_89 = 32'hc2000053;
    localparam [31:0] ROW_BITS_90 = 32'hc2100053;
    localparam [31:0] ROW_BITS_91 = 32'hc2200053;
    localparam [31:0] ROW_BITS_92 = 32'hc2300053;
    localparam [31:0] ROW_BITS_93 = 32'hd2000053;
    localparam [31:0] ROW_BITS_94 = 32'hd2100053;
    localparam [31:0] ROW_BITS_95 = 32'hd2200053;
    localparam [31:0] ROW_BITS_96 = 32'hd2300053;
    localparam [31:0] ROW_BITS_97 = 32'd11;
    localparam [31:0] ROW_BITS_98 = 32'd139;
    localparam [31:0] ROW_BITS_99 = 32'h10b;
    localparam [31:0] ROW_BITS_100 = 32'h100b;
    localparam [31:0] ROW_BITS_101 = 32'h200b;
    localparam [31:0] ROW_BITS_102 = 32'h308b;
    localparam [31:0] ROW_BITS_103 = 32'h310b;
    localparam [31:0] ROW_BITS_104 = 32'h400b;
    localparam [31:0] ROW_BITS_105 = 32'h200000b;
    localparam [31:0] ROW_BITS_106 = 32'h200100b;
    localparam [31:0] ROW_BITS_107 = 32'h500b;
    localparam [31:0] ROW_BITS_108 = 32'h600b;
    localparam [31:0] ROW_BITS_109 = 32'h700b;
    localparam [31:0] ROW_BITS_110 = 32'h200600b;
    localparam [31:0] ROW_BITS_111 = 32'h400600b;
    localparam [31:0] ROW_BITS_112 = 32'd43;
    localparam [5:0] ROW_KIND_0 = 6'd1;
    localparam [5:0] ROW_KIND_1 = 6'd2;
    localparam [5:0] ROW_KIND_2 = 6'd3;
    localparam [5:0] ROW_KIND_3 = 6'd4;
    localparam [5:0] ROW_KIND_4 = 6'd5;
    localparam [5:0] ROW_KIND_5 = 6'd5;
    localparam [5:0] ROW_KIND_6 = 6'd5;
    localparam [5:0] ROW_KIND_7 = 6'd5;
    localparam [5:0] ROW_KIND_8 = 6'd5;
    localparam [5:0] ROW_KIND_9 = 6'd5;
    localparam [5:0] ROW_KIND_10 = 6'd6;
    localparam [5:0] ROW_KIND_11 = 6'd6;
    localparam [5:0] ROW_KIND_12 = 6'd6;
    localparam [5:0] ROW_KIND_13 = 6'd6;
    localparam [5:0] ROW_KIND_14 = 6'd6;
    localparam [5:0] ROW_KIND_15 = 6'd6;
    localparam [5:0] ROW_KIND_16 = 6'd6;
    localparam [5:0] ROW_KIND_17 = 6'd7;
    localparam [5:0] ROW_KIND_18 = 6'd7;
    localparam [5:0] ROW_KIND_19 = 6'd7;
    localparam [5:0] ROW_KIND_20 = 6'd7;
    localparam [5:0] ROW_KIND_21 = 6'd9;
    localparam [5:0] ROW_KIND_22 = 6'd9;
    localparam [5:0] ROW_KIND_23 = 6'd9;
    localparam [5:0] ROW_KIND_24 = 6'd9;
    localparam [5:0] ROW_KIND_25 = 6'd9;
    localparam [5:0] ROW_KIND_26 = 6'd9;
    localparam [5:0] ROW_KIND_27 = 6'd9;
    localparam [5:0] ROW_KIND_28 = 6'd9;
    localparam [5:0] ROW_KIND_29 = 6'd9;
    localparam [5:0] ROW_KIND_30 = 6'd8;
    localparam [5:0] ROW_KIND_31 = 6'd8;
    localparam [5:0] ROW_KIND_32 = 6'd8;
    localparam [5:0] ROW_KIND_33 = 6'd8;
    localparam [5:0] ROW_KIND_34 = 6'd8;
    localparam [5:0] ROW_KIND_35 = 6'd8;
    localparam [5:0] ROW_KIND_36 = 6'd8;
    localparam [5:0] ROW_KIND_37 = 6'd8;
    localparam [5:0] ROW_KIND_38 = 6'd8;
    localparam [5:0] ROW_KIND_39 = 6'd8;
    localparam [5:0] ROW_KIND_40 = 6'd11;
    localparam [5:0] ROW_KIND_41 = 6'd11;
    localparam [5:0] ROW_KIND_42 = 6'd11;
    localparam [5:0] ROW_KIND_43 = 6'd11;
    localparam [5:0] ROW_KIND_44 = 6'd10;
    localparam [5:0] ROW_KIND_45 = 6'd10;
    localparam [5:0] ROW_KIND_46 = 6'd10;
    localparam [5:0] ROW_KIND_47 = 6'd10;
    localparam [5:0] ROW_KIND_48 = 6'd10;
    localparam [5:0] ROW_KIND_49 = 6'd16;
    localparam [5:0] ROW_KIND_50 = 6'd17;
    localparam [5:0] ROW_KIND_51 = 6'd18;
    localparam [5:0] ROW_KIND_52 = 6'd19;
    localparam [5:0] ROW_KIND_53 = 6'd19;
    localparam [5:0] ROW_KIND_54 = 6'd19;
    localparam [5:0] ROW_KIND_55 = 6'd20;
    localparam [5:0] ROW_KIND_56 = 6'd20;
    localparam [5:0] ROW_KIND_57 = 6'd20;
    localparam [5:0] ROW_KIND_58 = 6'd12;
    localparam [5:0] ROW_KIND_59 = 6'd12;
    localparam [5:0] ROW_KIND_60 = 6'd12;
    localparam [5:0] ROW_KIND_61 = 6'd12;
    localparam [5:0] ROW_KIND_62 = 6'd14;
    localparam [5:0] ROW_KIND_63 = 6'd14;
    localparam [5:0] ROW_KIND_64 = 6'd14;
    localparam [5:0] ROW_KIND_65 = 6'd14;
    localparam [5:0] ROW_KIND_66 = 6'd13;
    localparam [5:0] ROW_KIND_67 = 6'd15;
    localparam [5:0] ROW_KIND_68 = 6'd15;
    localparam [5:0] ROW_KIND_69 = 6'd15;
    localparam [5:0] ROW_KIND_70 = 6'd15;
    localparam [5:0] ROW_KIND_71 = 6'd43;
    localparam [5:0] ROW_KIND_72 = 6'd44;
    localparam [5:0] ROW_KIND_73 = 6'd45;
    localparam [5:0] ROW_KIND_74 = 6'd46;
    localparam [5:0] ROW_KIND_75 = 6'd32;
    localparam [5:0] ROW_KIND_76 = 6'd33;
    localparam [5:0] ROW_KIND_77 = 6'd34;
    localparam [5:0] ROW_KIND_78 = 6'd35;
    localparam [5:0] ROW_KIND_79 = 6'd36;
    localparam [5:0] ROW_KIND_80 = 6'd37;
    localparam [5:0] ROW_KIND_81 = 6'd37;
    localparam [5:0] ROW_KIND_82 = 6'd37;
    localparam [5:0] ROW_KIND_83 = 6'd38;
    localparam [5:0] ROW_KIND_84 = 6'd38;
    localparam [5:0] ROW_KIND_85 = 6'd39;
    localparam [5:0] ROW_KIND_86 = 6'd39;
    localparam [5:0] ROW_KIND_87 = 6'd39;
    localparam [5:0] ROW_KIND_88 = 6'd40;
    localparam [5:0] ROW_KIND_89 = 6'd41;
    localparam [5:0] ROW_KIND_90 = 6'd41;
    localparam [5:0] ROW_KIND_91 = 6'd41;
    localparam [5:0] ROW_KIND_92 = 6'd41;
    localparam [5:0] ROW_KIND_93 = 6'd42;
    localparam [5:0] ROW_KIND_94 = 6'd42;
    localparam [5:0] ROW_KIND_95 = 6'd42;
    localparam [5:0] ROW_KIND_96 = 6'd42;
    localparam [5:0] ROW_KIND_97 = 6'd27;
    localparam [5:0] ROW_KIND_98 = 6'd27;
    localparam [5:0] ROW_KIND_99 = 6'd27;
    localparam [5:0] ROW_KIND_100 = 6'd28;
    localparam [5:0] ROW_KIND_101 = 6'd29;
    localparam [5:0] ROW_KIND_102 = 6'd30;
    localparam [5:0] ROW_KIND_103 = 6'd30;
    localparam [5:0] ROW_KIND_104 = 6'd31;
    localparam [5:0] ROW_KIND_105 = 6'd47;
    localparam [5:0] ROW_KIND_106 = 6'd48;
    localparam [5:0] ROW_KIND_107 = 6'd25;
    localparam [5:0] ROW_KIND_108 = 6'd26;
    localparam [5:0] ROW_KIND_109 = 6'd22;
    localparam [5:0] ROW_KIND_110 = 6'd23;
    localparam [5:0] ROW_KIND_111 = 6'd24;
    localparam [5:0] ROW_KIND_112 = 6'd21;
    localparam [11:0] CSR_NUMBER_0 = 12'd1;
    localparam [11:0] CSR_NUMBER_1 = 12'd2;
    localparam [11:0] CSR_NUMBER_2 = 12'd3;
    localparam [11:0] CSR_NUMBER_3 = 12'hc00;
    localparam [11:0] CSR_NUMBER_4 = 12'hc02;
    localparam [11:0] CSR_NUMBER_5 = 12'h800;
    localparam [11:0] CSR_NUMBER_6 = 12'h801;
    localparam [11:0] CSR_NUMBER_7 = 12'h802;
    localparam [11:0] CSR_NUMBER_8 = 12'h803;
    localparam [11:0] CSR_NUMBER_9 = 12'h804;
    localparam [11:0] CSR_NUMBER_10 = 12'h805;
    localparam [11:0] CSR_NUMBER_11 = 12'h806;
    localparam [11:0] CSR_NUMBER_12 = 12'h807;
    localparam [11:0] CSR_NUMBER_13 = 12'h808;
    localparam [11:0] CSR_NUMBER_14 = 12'h809;
    localparam [11:0] CSR_NUMBER_15 = 12'h80a;
    localparam [11:0] CSR_NUMBER_16 = 12'h80b;
    localparam [11:0] CSR_NUMBER_17 = 12'h80c;
    localparam [11:0] CSR_NUMBER_18 = 12'hcc0;
    localparam [11:0] CSR_NUMBER_19 = 12'hcc1;
    localparam [11:0] CSR_NUMBER_20 = 12'hcc2;
    localparam [11:0] CSR_NUMBER_21 = 12'hcc3;
    localparam [11:0] CSR_NUMBER_22 = 12'hcc4;
    localparam [11:0] CSR_NUMBER_23 = 12'hcc5;
    localparam [11:0] CSR_NUMBER_24 = 12'hcc6;
    localparam [11:0] CSR_NUMBER_25 = 12'hcc7;
    localparam [11:0] CSR_NUMBER_26 = 12'hcc8;
    localparam [11:0] CSR_NUMBER_27 = 12'hcc9;
    localparam [11:0] CSR_NUMBER_28 = 12'hcca;
    localparam [11:0] CSR_NUMBER_29 = 12'hccb;
    localparam [11:0] CSR_NUMBER_30 = 12'hccc;
    localparam [4:0] CSR_PLACES_0 = 5'd0;
    localparam [4:0] CSR_PLACES_1 = 5'd1;
    localparam [4:0] CSR_PLACES_2 = 5'd2;
    localparam [4:0] CSR_PLACES_3 = 5'd3;
    localparam [4:0] CSR_PLACES_4 = 5'd4;
    localparam [4:0] CSR_PLACES_5 = 5'd5;
    localparam [4:0] CSR_PLACES_6 = 5'd6;
    localparam [4:0] CSR_PLACES_7 = 5'd7;
    localparam [4:0] CSR_PLACES_8 = 5'd8;
    localparam [4:0] CSR_PLACES_9 = 5'd9;
    localparam [4:0] CSR_PLACES_10 = 5'd10;
    localparam [4:0] CSR_PLACES_11 = 5'd11;
    localparam [4:0] CSR_PLACES_12 = 5'd12;
    localparam [4:0] CSR_PLACES_13 = 5'd13;
    localparam [4:0] CSR_PLACES_14 = 5'd14;
    localparam [4:0] CSR_PLACES_15 = 5'd15;
    localparam [4:0] CSR_PLACES_16 = 5'd16;
    localparam [4:0] CSR_PLACES_17 = 5'd17;
    localparam [4:0] CSR_PLACES_18 = 5'd18;
    localparam [4:0] CSR_PLACES_19 = 5'd19;
    localparam [4:0] CSR_PLACES_20 = 5'd20;
    localparam [4:0] CSR_PLACES_21 = 5'd21;
    localparam [4:0] CSR_PLACES_22 = 5'd22;
    localparam [4:0] CSR_PLACES_23 = 5'd23;
    localparam [4:0] CSR_PLACES_24 = 5'd24;
    localparam [4:0] CSR_PLACES_25 = 5'd25;
    localparam [4:0] CSR_PLACES_26 = 5'd26;
    localparam [4:0] CSR_PLACES_27 = 5'd27;
    localparam [4:0] CSR_PLACES_28 = 5'd28;
    localparam [4:0] CSR_PLACES_29 = 5'd29;
    localparam [4:0] CSR_PLACES_30 = 5'd30;
    localparam [63:0] ROUNDS = 64'h7e1f00000000;
    localparam [5:0] Kind_Illegal = 6'd0;
    localparam [5:0] Kind_Jal = 6'd3;
    localparam [5:0] Kind_Branch = 6'd5;
    localparam [5:0] Kind_Csr = 6'd19;
    localparam [5:0] Kind_CsrImmediate = 6'd20;
    localparam [1:0] CsrOperation_Write = 2'd1;
    wire unused = &{1'b0, host_data, host_address[1:0], host_address[31:18], host_value[63:32]};

    always @(posedge clock) begin : step
        reg [31:0] raw;
        reg [5:0] code;
        reg [5:0] instruction_kind;
        reg instruction_is_predicted_taken;
        reg [4:0] instruction_rd;
        reg [2:0] instruction_funct3;
        reg [4:0] instruction_rs1;
        reg [4:0] instruction_rs2;
        reg [6:0] instruction_funct7;
        reg [1:0] operation;
        reg [4:0] csr_place;
        reg legal;
        raw = 32'd0;
        code = 6'd0;
        instruction_kind = 6'd0;
        instruction_is_predicted_taken = 1'd0;
        instruction_rd = 5'd0;
        instruction_funct3 = 3'd0;
        instruction_rs1 = 5'd0;
        instruction_rs2 = 5'd0;
        instruction_funct7 = 7'd0;
        operation = 2'd0;
        csr_place = 5'd0;
        legal = 1'd0;
        write <= host_code;
        if (host_code) begin
            raw = host_value[31:0];
            code = 6'd0;
            if ((raw & ROW_MASK_0) == ROW_BITS_0) begin
                code = code | ROW_KIND_0;
            end
            if ((raw & ROW_MASK_1) == ROW_BITS_1) begin
                code = code | ROW_KIND_1;
            end
            if ((raw & ROW_MASK_2) == ROW_BITS_2) begin
                code = code | ROW_KIND_2;
            end
            if ((raw & ROW_MASK_3) == ROW_BITS_3) begin
                code = code | ROW_KIND_3;
            end
            if ((raw & ROW_MASK_4) == ROW_BITS_4) begin
                code = code | ROW_KIND_4;
            end
            if ((raw & ROW_MASK_5) == ROW_BITS_5) begin
                code = code | ROW_KIND_5;
            end
            if ((raw & ROW_MASK_6) == ROW_BITS_6) begin
                code = code | ROW_KIND_6;
            end
            if ((raw & ROW_MASK_7) == ROW_BITS_7) begin
                code = code | ROW_KIND_7;
            end
            if ((raw & ROW_MASK_8) == ROW_BITS_8) begin
                code = code | ROW_KIND_8;
            end
            if ((raw & ROW_MASK_9) == ROW_BITS_9) begin
                code = code | ROW_KIND_9;
            end
            if ((raw & ROW_MASK_10) == ROW_BITS_10) begin
                code = code | ROW_KIND_10;
            end
            if ((raw & ROW_MASK_11) == ROW_BITS_11) begin
                code = code | ROW_KIND_11;
            end
            if ((raw & ROW_MASK_12) == ROW_BITS_12) begin
                code = code | ROW_KIND_12;
            end
            if ((raw & ROW_MASK_13) == ROW_BITS_13) begin
                code = code | ROW_KIND_13;
            end
            if ((raw & ROW_MASK_14) == ROW_BITS_14) begin
                code = code | ROW_KIND_14;
            end
            if ((raw & ROW_MASK_15) == ROW_BITS_15) begin
                code = code | ROW_KIND_15;
            end
            if ((raw & ROW_MASK_16) == ROW_BITS_16) begin
                code = code | ROW_KIND_16;
            end
            if ((raw & ROW_MASK_17) == ROW_BITS_17) begin
                code = code | ROW_KIND_17;
            end
            if ((raw & ROW_MASK_18) == ROW_BITS_18) begin
                code = code | ROW_KIND_18;
            end
            if ((raw & ROW_MASK_19) == ROW_BITS_19) begin
                code = code | ROW_KIND_19;
            end
            if ((raw & ROW_MASK_20) == ROW_BITS_20) begin
                code = code | ROW_KIND_20;
            end
            if ((raw & ROW_MASK_21) == ROW_BITS_21) begin
                code = code | ROW_KIND_21;
            end
            if ((raw & ROW_MASK_22) == ROW_BITS_22) begin
                code = code | ROW_KIND_22;
            end
            if ((raw & ROW_MASK_23) == ROW_BITS_23) begin
                code = code | ROW_KIND_23;
            end
            if ((raw & ROW_MASK_24) == ROW_BITS_24) begin
                code = code | ROW_KIND_24;
            end
            if ((raw & ROW_MASK_25) == ROW_BITS_25) begin
                code = code | ROW_KIND_25;
            end
            if ((raw & ROW_MASK_26) == ROW_BITS_26) begin
                code = code | ROW_KIND_26;
            end
            if ((raw & ROW_MASK_27) == ROW_BITS_27) begin
                code = code | ROW_KIND_27;
            end
            if ((raw & ROW_MASK_28) == ROW_BITS_28) begin
                code = code | ROW_KIND_28;
            end
            if ((raw & ROW_MASK_29) == ROW_BITS_29) begin
                code = code | ROW_KIND_29;
            end
            if ((raw & ROW_MASK_30) == ROW_BITS_30) begin
                code = code | ROW_KIND_30;
            end
            if ((raw & ROW_MASK_31) == ROW_BITS_31) begin
                code = code | ROW_KIND_31;
            end
            if ((raw & ROW_MASK_32) == ROW_BITS_32) begin
                code = code | ROW_KIND_32;
            end
            if ((raw & ROW_MASK_33) == ROW_BITS_33) begin
                code = code | ROW_KIND_33;
            end
            if ((raw & ROW_MASK_34) == ROW_BITS_34) begin
                code = code | ROW_KIND_34;
            end
            if ((raw & ROW_MASK_35) == ROW_BITS_35) begin
                code = code | ROW_KIND_35;
            end
            if ((raw & ROW_MASK_36) == ROW_BITS_36) begin
                code = code | ROW_KIND_36;
            end
            if ((raw & ROW_MASK_37) == ROW_BITS_37) begin
                code = code | ROW_KIND_37;
            end
            if ((raw & ROW_MASK_38) == ROW_BITS_38) begin
                code = code | ROW_KIND_38;
            end
            if ((raw & ROW_MASK_39) == ROW_BITS_39) begin
                code = code | ROW_KIND_39;
            end
            if ((raw & ROW_MASK_40) == ROW_BITS_40) begin
                code = code | ROW_KIND_40;
            end
            if ((raw & ROW_MASK_41) == ROW_BITS_41) begin
                code = code | ROW_KIND_41;
            end
            if ((raw & ROW_MASK_42) == ROW_BITS_42) begin
                code = code | ROW_KIND_42;
            end
            if ((raw & ROW_MASK_43) == ROW_BITS_43) begin
                code = code | ROW_KIND_43;
            end
            if ((raw & ROW_MASK_44) == ROW_BITS_44) begin
                code = code | ROW_KIND_44;
            end
            if ((raw & ROW_MASK_45) == ROW_BITS_45) begin
                code = code | ROW_KIND_45;
            end
            if ((raw & ROW_MASK_46) == ROW_BITS_46) begin
                code = code | ROW_KIND_46;
            end
            if ((raw & ROW_MASK_47) == ROW_BITS_47) begin
                code = code | ROW_KIND_47;
            end
            if ((raw & ROW_MASK_48) == ROW_BITS_48) begin
                code = code | ROW_KIND_48;
            end
            if ((raw & ROW_MASK_49) == ROW_BITS_49) begin
                code = code | ROW_KIND_49;
            end
            if ((raw & ROW_MASK_50) == ROW_BITS_50) begin
                code = code | ROW_KIND_50;
            end
            if ((raw & ROW_MASK_51) == ROW_BITS_51) begin
                code = code | ROW_KIND_51;
            end
            if ((raw & ROW_MASK_52) == ROW_BITS_52) begin
                code = code | ROW_KIND_52;
            end
            if ((raw & ROW_MASK_53) == ROW_BITS_53) begin
                code = code | ROW_KIND_53;
            end
            if ((raw & ROW_MASK_54) == ROW_BITS_54) begin
                code = code | ROW_KIND_54;
            end
            if ((raw & ROW_MASK_55) == ROW_BITS_55) begin
                code = code | ROW_KIND_55;
            end
            if ((raw & ROW_MASK_56) == ROW_BITS_56) begin
                code = code | ROW_KIND_56;
            end
            if ((raw & ROW_MASK_57) == ROW_BITS_57) begin
                code = code | ROW_KIND_57;
            end
            if ((raw & ROW_MASK_58) == ROW_BITS_58) begin
                code = code | ROW_KIND_58;
            end
            if ((raw & ROW_MASK_59) == ROW_BITS_59) begin
                code = code | ROW_KIND_59;
            end
            if ((raw & ROW_MASK_60) == ROW_BITS_60) begin
                code = code | ROW_KIND_60;
            end
            if ((raw & ROW_MASK_61) == ROW_BITS_61) begin
                code = code | ROW_KIND_61;
            end
            if ((raw & ROW_MASK_62) == ROW_BITS_62) begin
                code = code | ROW_KIND_62;
            end
            if ((raw & ROW_MASK_63) == ROW_BITS_63) begin
                code = code | ROW_KIND_63;
            end
            if ((raw & ROW_MASK_64) == ROW_BITS_64) begin
                code = code | ROW_KIND_64;
            end
            if ((raw & ROW_MASK_65) == ROW_BITS_65) begin
                code = code | ROW_KIND_65;
            end
            if ((raw & ROW_MASK_66) == ROW_BITS_66) begin
                code = code | ROW_KIND_66;
            end
            if ((raw & ROW_MASK_67) == ROW_BITS_67) begin
                code = code | ROW_KIND_67;
            end
            if ((raw & ROW_MASK_68) == ROW_BITS_68) begin
                code = code | ROW_KIND_68;
            end
            if ((raw & ROW_MASK_69) == ROW_BITS_69) begin
                code = code | ROW_KIND_69;
            end
            if ((raw & ROW_MASK_70) == ROW_BITS_70) begin
                code = code | ROW_KIND_70;
            end
            if ((raw & ROW_MASK_71) == ROW_BITS_71) begin
                code = code | ROW_KIND_71;
            end
            if ((raw & ROW_MASK_72) == ROW_BITS_72) begin
                code = code | ROW_KIND_72;
            end
            if ((raw & ROW_MASK_73) == ROW_BITS_73) begin
                code = code | ROW_KIND_73;
            end
            if ((raw & ROW_MASK_74) == ROW_BITS_74) begin
                code = code | ROW_KIND_74;
            end
            if ((raw & ROW_MASK_75) == ROW_BITS_75) begin
                code = code | ROW_KIND_75;
            end
            if ((raw & ROW_MASK_76) == ROW_BITS_76) begin
                code = code | ROW_KIND_76;
            end
            if ((raw & ROW_MASK_77) == ROW_BITS_77) begin
                code = code | ROW_KIND_77;
            end
            if ((raw & ROW_MASK_78) == ROW_BITS_78) begin
                code = code | ROW_KIND_78;
            end
            if ((raw & ROW_MASK_79) == ROW_BITS_79) begin
                code = code | ROW_KIND_79;
            end
            if ((raw & ROW_MASK_80) == ROW_BITS_80) begin
                code = code | ROW_KIND_80;
            end
            if ((raw & ROW_MASK_81) == ROW_BITS_81) begin
                code = code | ROW_KIND_81;
            end
            if ((raw & ROW_MASK_82) == ROW_BITS_82) begin
                code = code | ROW_KIND_82;
            end
            if ((raw & ROW_MASK_83) == ROW_BITS_83) begin
                code = code | ROW_KIND_83;
            end
            if ((raw & ROW_MASK_84) == ROW_BITS_84) begin
                code = code | ROW_KIND_84;
            end
            if ((raw & ROW_MASK_85) == ROW_BITS_85) begin
                code = code | ROW_KIND_85;
            end
            if ((raw & ROW_MASK_86) == ROW_BITS_86) begin
                code = code | ROW_KIND_86;
            end
            if ((raw & ROW_MASK_87) == ROW_BITS_87) begin
                code = code | ROW_KIND_87;
            end
            if ((raw & ROW_MASK_88) == ROW_BITS_88) begin
                code = code | ROW_KIND_88;
            end
            if ((raw & ROW_MASK_89) == ROW_BITS_89) begin
                code = code | ROW_KIND_89;
            end
            if ((raw & ROW_MASK_90) == ROW_BITS_90) begin
                code = code | ROW_KIND_90;
            end
            if ((raw & ROW_MASK_91) == ROW_BITS_91) begin
                code = code | ROW_KIND_91;
            end
            if ((raw & ROW_MASK_92) == ROW_BITS_92) begin
                code = code | ROW_KIND_92;
            end
            if ((raw & ROW_MASK_93) == ROW_BITS_93) begin
                code = code | ROW_KIND_93;
            end
            if ((raw & ROW_MASK_94) == ROW_BITS_94) begin
                code = code | ROW_KIND_94;
            end
            if ((raw & ROW_MASK_95) == ROW_BITS_95) begin
                code = code | ROW_KIND_95;
            end
            if ((raw & ROW_MASK_96) == ROW_BITS_96) begin
                code = code | ROW_KIND_96;
            end
            if ((raw & ROW_MASK_97) == ROW_BITS_97) begin
                code = code | ROW_KIND_97;
            end
            if ((raw & ROW_MASK_98) == ROW_BITS_98) begin
                code = code | ROW_KIND_98;
            end
            if ((raw & ROW_MASK_99) == ROW_BITS_99) begin
                code = code | ROW_KIND_99;
            end
            if ((raw & ROW_MASK_100) == ROW_BITS_100) begin
                code = code | ROW_KIND_100;
            end
            if ((raw & ROW_MASK_101) == ROW_BITS_101) begin
                code = code | ROW_KIND_101;
            end
            if ((raw & ROW_MASK_102) == ROW_BITS_102) begin
                code = code | ROW_KIND_102;
            end
            if ((raw & ROW_MASK_103) == ROW_BITS_103) begin
                code = code | ROW_KIND_103;
            end
            if ((raw & ROW_MASK_104) == ROW_BITS_104) begin
                code = code | ROW_KIND_104;
            end
            if ((raw & ROW_MASK_105) == ROW_BITS_105) begin
                code = code | ROW_KIND_105;
            end
            if ((raw & ROW_MASK_106) == ROW_BITS_106) begin
                code = code | ROW_KIND_106;
            end
            if ((raw & ROW_MASK_107) == ROW_BITS_107) begin
                code = code | ROW_KIND_107;
            end
            if ((raw & ROW_MASK_108) == ROW_BITS_108) begin
                code = code | ROW_KIND_108;
            end
            if ((raw & ROW_MASK_109) == ROW_BITS_109) begin
                code = code | ROW_KIND_109;
            end
            if ((raw & ROW_MASK_110) == ROW_BITS_110) begin
                code = code | ROW_KIND_110;
            end
            if ((raw & ROW_MASK_111) == ROW_BITS_111) begin
                code = code | ROW_KIND_111;
            end
            if ((raw & ROW_MASK_112) == ROW_BITS_112) begin
                code = code | ROW_KIND_112;
            end
            instruction_kind = raw[5:0];
            instruction_is_predicted_taken = raw[6];
            instruction_rd = raw[11:7];
            instruction_funct3 = raw[14:12];
            instruction_rs1 = raw[19:15];
            instruction_rs2 = raw[24:20];
            instruction_funct7 = raw[31:25];
            instruction_kind = code;
            instruction_is_predicted_taken = (instruction_kind == Kind_Jal) || ((instruction_kind == Kind_Branch) && raw[31]);
            legal = !ROUNDS[instruction_kind] || ((instruction_funct3 != 3'd5) && (instruction_funct3 != 3'd6));
            if ((instruction_kind == Kind_Csr) || (instruction_kind == Kind_CsrImmediate)) begin
                legal = 1'd0;
                csr_place = 5'd0;
                if (raw[31:20] == CSR_NUMBER_0) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_0;
                end
                if (raw[31:20] == CSR_NUMBER_1) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_1;
                end
                if (raw[31:20] == CSR_NUMBER_2) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_2;
                end
                if (raw[31:20] == CSR_NUMBER_3) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_3;
                end
                if (raw[31:20] == CSR_NUMBER_4) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_4;
                end
                if (raw[31:20] == CSR_NUMBER_5) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_5;
                end
                if (raw[31:20] == CSR_NUMBER_6) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_6;
                end
                if (raw[31:20] == CSR_NUMBER_7) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_7;
                end
                if (raw[31:20] == CSR_NUMBER_8) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_8;
                end
                if (raw[31:20] == CSR_NUMBER_9) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_9;
                end
                if (raw[31:20] == CSR_NUMBER_10) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_10;
                end
                if (raw[31:20] == CSR_NUMBER_11) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_11;
                end
                if (raw[31:20] == CSR_NUMBER_12) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_12;
                end
                if (raw[31:20] == CSR_NUMBER_13) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_13;
                end
                if (raw[31:20] == CSR_NUMBER_14) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_14;
                end
                if (raw[31:20] == CSR_NUMBER_15) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_15;
                end
                if (raw[31:20] == CSR_NUMBER_16) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_16;
                end
                if (raw[31:20] == CSR_NUMBER_17) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_17;
                end
                if (raw[31:20] == CSR_NUMBER_18) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_18;
                end
                if (raw[31:20] == CSR_NUMBER_19) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_19;
                end
                if (raw[31:20] == CSR_NUMBER_20) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_20;
                end
                if (raw[31:20] == CSR_NUMBER_21) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_21;
                end
                if (raw[31:20] == CSR_NUMBER_22) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_22;
                end
                if (raw[31:20] == CSR_NUMBER_23) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_23;
                end
                if (raw[31:20] == CSR_NUMBER_24) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_24;
                end
                if (raw[31:20] == CSR_NUMBER_25) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_25;
                end
                if (raw[31:20] == CSR_NUMBER_26) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_26;
                end
                if (raw[31:20] == CSR_NUMBER_27) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_27;
                end
                if (raw[31:20] == CSR_NUMBER_28) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_28;
                end
                if (raw[31:20] == CSR_NUMBER_29) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_29;
                end
                if (raw[31:20] == CSR_NUMBER_30) begin
                    legal = 1'd1;
                    csr_place = csr_place | CSR_PLACES_30;
                end
                instruction_rs2 = csr_place;
                operation = instruction_funct3[1:0];
                if ((&raw[31:30]) && ((operation == CsrOperation_Write) || (|instruction_rs1))) begin
                    legal = 1'd0;
                end
            end
            if (!legal) begin
                instruction_kind = Kind_Illegal;
            end
            address <= host_address[17:2];
            word <= {instruction_funct7, instruction_rs2, instruction_rs1, instruction_funct3, instruction_rd, instruction_is_predicted_taken, instruction_kind};
        end
        if (reset) begin
            write <= 1'd0;
            address <= 16'd0;
            word <= 32'd0;
        end
    end
endmodule
