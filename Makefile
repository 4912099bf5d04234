KVMSR := target/release/kvmsr
DEMO := target/demo-graph.txt
CARGO := cargo --locked
# With the workspace's features, it shares its build with the tests.
FLOW := $(CARGO) build --release --quiet --workspace --bin kvmsr-flow && target/release/kvmsr-flow
BOARD_TESTS := $(CARGO) test --release --workspace --test board
BOARD := $(if $(LANES),--lanes $(LANES)) $(if $(MHZ),--clock-mhz $(MHZ)) $(if $(BAUD),--baud $(BAUD))
$(if $(DIVISOR),$(error give the rate as BAUD=, in place of DIVISOR=))

.PHONY: run test test-mpi test-soc build setup verilog bench experiments lint regress formal mutate samples timing
.PHONY: dist test-dist fpga fpga-program fpga-netlist test-fpga regress-fpga

run: build
	$(KVMSR) gen rmat --scale 10 --output $(DEMO)
	$(KVMSR) run pagerank $(DEMO) --undirected
	$(KVMSR) run bfs $(DEMO) --undirected

test: setup
	@scripts/setup c
	scripts/count-skips $(CARGO) test --release --workspace

test-mpi:
	@scripts/setup mpi
	$(CARGO) test --release --package kvmsr --features mpi --test cli mpi::
	$(CARGO) clippy --release --package kvmsr --features mpi --all-targets -- -D warnings

test-soc: build
	@scripts/setup soc
	scripts/test-soc

regress:
	@scripts/setup regress
	$(CARGO) test --release --workspace --no-run --quiet
	@target/release/kvmsr-regress

formal:
	@scripts/setup formal
	$(CARGO) run --release --quiet --package kvmsr-formal -- $(ONLY)

mutate:
	@scripts/setup formal
	$(CARGO) run --release --quiet --package kvmsr-verify --bin kvmsr-mutate >/dev/null

samples: setup
	$(CARGO) run --release --quiet --package kvmsr-verify --bin kvmsr-sample >/dev/null

timing: build
	$(KVMSR) timing $(if $(LIBERTY),--liberty "$(LIBERTY)")

fpga:
	@scripts/setup fpga
	$(FLOW) bitstream $(BOARD)

fpga/build/kvmsr.bit:
	$(MAKE) fpga

fpga-program: fpga/build/kvmsr.bit
	@scripts/setup program
	openFPGALoader --board ulx3s $<

fpga-netlist:
	@scripts/setup synthesis
	$(FLOW) netlist $(BOARD)

test-fpga:
	@scripts/setup synthesis
	$(BOARD_TESTS) --no-run
	$(FLOW) lane & synthesis=$$!; $(BOARD_TESTS); tests=$$?; wait $$synthesis && exit $$tests

regress-fpga:
	$(MAKE) fpga-netlist LANES=1 BAUD=
	$(FLOW) xilinx
	scripts/count-skips $(BOARD_TESTS) -- --ignored --nocapture

build: setup
	$(CARGO) build --release --package kvmsr

dist: build
	@scripts/dist

# `cargo install` takes the binary out of target/, so it is built again.
test-dist: build
	scripts/test-dist
	$(MAKE) build

setup:
	@scripts/setup

verilog: build
	rm -rf target/rtl-out
	$(KVMSR) verilog --output target/rtl-out
	rm -rf rtl-out
	mv target/rtl-out rtl-out

bench: setup
	$(CARGO) bench --workspace --bench loading
	$(CARGO) build --release --workspace --bin kvmsr --bin kvmsr-figures
	@target/release/kvmsr-figures $(if $(AGAINST),--against "$(AGAINST)") $(TABLES)

experiments: setup
	$(CARGO) build --release --workspace --bin kvmsr --bin kvmsr-experiments
	@target/release/kvmsr-experiments $(if $(filter-out 0,$(FULL)),--full) $(STUDIES)

# With the workspace's features, the command shares its build with the tests.
lint: setup
	$(CARGO) build --release --workspace --bin kvmsr
	scripts/lint
