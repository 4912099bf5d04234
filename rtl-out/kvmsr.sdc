# Timing constraints for kvmsr_axi, at 1200 MHz. Times are in nanoseconds.
# There is one clock, the reset is synchronous, and no path is false or takes several cycles.
create_clock -name clock -period 0.833 [get_ports clock]

# A fifth of the cycle is left to the system on the far side of each port.
set_input_delay -clock clock 0.167 [get_ports {reset s_axi_awaddr* s_axi_awvalid s_axi_wdata* s_axi_wstrb* s_axi_wvalid s_axi_bready s_axi_araddr* s_axi_arvalid s_axi_rready m_axi_awready m_axi_wready m_axi_bid m_axi_bresp* m_axi_bvalid m_axi_arready m_axi_rid m_axi_rresp* m_axi_rlast m_axi_rvalid m_axi_rdata*}]
set_output_delay -clock clock 0.167 [all_outputs]
