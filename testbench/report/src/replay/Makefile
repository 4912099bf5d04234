# Replays one run of kvmsr, and fails on a wrong result or a time-out.
#
#   make                  with Verilator, or with Icarus Verilog if only that is installed
#   make SIM=icarus
#   make TIMEOUT=50000    the cycles that the run may take

SIM ?= $(if $(shell command -v verilator),verilator,icarus)
# `make clean` removes it, so it has a name that no folder of yours is likely to have.
BUILD := kvmsr-build
SOURCES := bench.v $(shell cat files.f)
INCLUDES := memory.vh run.vh top.vh
ARGUMENTS := $(if $(TIMEOUT),+timeout=$(TIMEOUT))

.PHONY: test icarus verilator clean

test: $(SIM)

icarus: $(BUILD)/bench.vvp
	vvp -N $< $(ARGUMENTS)

verilator: $(BUILD)/Vbench
	$< $(ARGUMENTS)

$(BUILD)/bench.vvp: $(SOURCES) $(INCLUDES)
	mkdir -p $(BUILD)
	iverilog -g2012 -s bench -o $@ bench.v -f files.f

# Verilator's makefile refuses a CURDIR that has a space, though all its paths here are relative. The one from
# conda-forge names tools that only its own environment has.
$(BUILD)/Vbench: $(SOURCES) $(INCLUDES)
	verilator --binary --assert -j 0 -Wno-fatal -Wno-lint --top-module bench --Mdir $(BUILD) bench.v -f files.f \
		-MAKEFLAGS "CURDIR=. CXX='$(CXX)' LINK='$(CXX)' AR='$(AR)'" >/dev/null

clean:
	rm -rf $(BUILD)
