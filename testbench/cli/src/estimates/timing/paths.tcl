# Prints the longest path into each register and port: its nanoseconds with the set-up, its start and its end.
read_liberty cells.lib
read_liberty macros.lib
set_cmd_units -time ns -capacitance fF
read_verilog mapped.v
link_design $top

# OpenSTA keeps times as 32-bit floats, so a far longer period would blur the slack.
set period 100
create_clock -name clock -period $period [get_ports clock]
set inputs [lsearch -all -inline -not -exact [all_inputs] [lindex [get_ports clock] 0]]
set_input_delay -clock clock $launch $inputs
set_driving_cell -lib_cell $driver $inputs
set_output_delay -clock clock $setup [all_outputs]
set_load $load [all_outputs]

foreach path [find_timing_paths -group_count 1000000 -endpoint_count 1] {
    set start [get_full_name [get_property $path startpoint]]
    puts "path [expr {$period - [$path slack] * 1e9}] $start [get_full_name [[$path vertex] pin]]"
}
