// The board's pads and its PLL, which rust-hdl cannot describe. docs/fpga.md works out the SDRAM's timing.
// The flow defines FEEDBACK_DIVISOR and CLOCK_DIVISOR.
module kvmsr_pads (
    input  wire clk_25mhz,
    input  wire btn_fire1,
    input  wire ftdi_txd,
    output wire ftdi_rxd,
    output wire [7:0] led,
    // Left low, GPIO0 lets the board's ESP32 take over. Which of these pins it is on depends on the board's version.
    // The other is then the ESP32's enable or its GPIO22. So both are only pulled up, and never driven against it.
    input  wire [1:0] wifi_gpio0,
    output wire sdram_clk, sdram_cke, sdram_csn, sdram_rasn, sdram_casn, sdram_wen,
    output wire [1:0] sdram_ba, sdram_dqm,
    output wire [12:0] sdram_a,
    inout  wire [15:0] sdram_d
);
    wire clock, feedback, locked, ras_n, cas_n, we_n, masked, drives;
    wire [1:0] bank;
    wire [12:0] address;
    wire [15:0] data, seen;

    // The attributes set the loop filter, as Project Trellis's ecppll does.
    (* ICP_CURRENT = "12", LPF_RESISTOR = "8", MFG_ENABLE_FILTEROPAMP = "1", MFG_GMCREF_SEL = "2" *)
    EHXPLLL #(
        .CLKI_DIV(1), .CLKFB_DIV(1), .FEEDBK_PATH("INT_OP"),
        // Without these, nextpnr passes the input straight through, as CLKOP is not connected.
        .OUTDIVIDER_MUXA("DIVA"), .OUTDIVIDER_MUXB("DIVB"),
        .CLKOP_ENABLE("ENABLED"), .CLKOP_DIV(`FEEDBACK_DIVISOR), .CLKOP_CPHASE(`FEEDBACK_DIVISOR - 1),
        .CLKOS_ENABLE("ENABLED"), .CLKOS_DIV(`CLOCK_DIVISOR), .CLKOS_CPHASE(`CLOCK_DIVISOR - 1)
    ) pll (
        .CLKI(clk_25mhz), .CLKFB(feedback), .CLKINTFB(feedback), .CLKOS(clock), .LOCK(locked),
        .RST(1'b0), .STDBY(1'b0), .PLLWAKESYNC(1'b0), .ENCLKOP(1'b0), .ENCLKOS(1'b0),
        .PHASESEL0(1'b0), .PHASESEL1(1'b0), .PHASEDIR(1'b1), .PHASESTEP(1'b1), .PHASELOADREG(1'b1)
    );

    // Neither the button nor the lock is in step with the clock.
    reg [1:0] may_run = 2'b00;
    always @(posedge clock) may_run <= {may_run[0], locked && !btn_fire1};

    kvmsr_ulx3s top (
        .clock(clock), .reset(!may_run[1]), .serial_in(ftdi_txd), .serial_out(ftdi_rxd), .leds(led),
        .sdram_ras_n(ras_n), .sdram_cas_n(cas_n), .sdram_we_n(we_n), .sdram_masked(masked),
        .sdram_bank(bank), .sdram_address(address), .sdram_data(data), .sdram_drives(drives), .sdram_in(seen)
    );

    // The chip's clock is the inverse of ours. What it drives is captured at its own next edge.
    ODDRX1F inverse_clock (.SCLK(clock), .RST(1'b0), .D0(1'b0), .D1(1'b1), .Q(sdram_clk));
    kvmsr_output_pad commands [19:0] (
        .clock(clock), .value({ras_n, cas_n, we_n, masked, masked, bank, address}),
        .pin({sdram_rasn, sdram_casn, sdram_wen, sdram_dqm, sdram_ba, sdram_a})
    );
    kvmsr_data_pad bus [15:0] (.clock(clock), .drives(drives), .value(data), .seen(seen), .pin(sdram_d));
    assign {sdram_cke, sdram_csn} = 2'b10;
endmodule

// It starts high, so that the SDRAM sees no command.
module kvmsr_output_pad (input wire clock, value, output wire pin);
    (* syn_useioff, ioff_dir = "output", keep *)
    TRELLIS_FF #(.CEMUX("1"), .REGSET("SET")) launch (.CLK(clock), .LSR(1'b0), .DI(value), .Q(pin));
endmodule

module kvmsr_data_pad (input wire clock, drives, value, output wire seen, inout wire pin);
    wire launched, floats, sensed;
    kvmsr_output_pad of_value (.clock(clock), .value(value), .pin(launched));
    kvmsr_output_pad of_direction (.clock(clock), .value(!drives), .pin(floats));
    TRELLIS_IO #(.DIR("BIDIR")) buffer (.B(pin), .I(launched), .T(floats), .O(sensed));
    (* syn_useioff, ioff_dir = "input", keep *)
    TRELLIS_FF #(.CEMUX("1"), .CLKMUX("INV")) capture (.CLK(clock), .LSR(1'b0), .DI(sensed), .Q(seen));
endmodule
