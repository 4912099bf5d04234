//! `kvmsr_top` under Icarus Verilog, which starts every register and RAM unknown.
//!
//! The simulator is a child process. In each cycle it reads a line of inputs and prints a line of
//! outputs, and an unknown bit in any output ends the run.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use kvmsr_hdl::verilog::{Port, TIMESCALE, Verilog};
use kvmsr_toolchain::cache;

use super::{Top, ports};

const BENCH_FILE: &str = "kvmsr_bench.v";
const PROGRAM_FILE: &str = "machine.vvp";

pub struct Icarus {
    child: Child,
    to_child: ChildStdin,
    from_child: BufReader<ChildStdout>,
    output_names: Vec<String>,
    cycles: u64,
}

fn missing(program: &str) -> String {
    format!(
        "--engine icarus needs Icarus Verilog, and cannot run `{program}`; run: sudo apt-get install iverilog"
    )
}

fn bench(verilog: &Verilog) -> String {
    let [inputs, outputs] = ports::names(verilog);
    let declare = |Port { name, bits, is_input }: &Port| {
        format!("    {} [{}:0] {name};\n", if *is_input { "reg" } else { "wire" }, bits - 1)
    };
    let declarations: String = verilog.ports.iter().map(declare).collect();
    let connections: String =
        verilog.ports.iter().map(|Port { name, .. }| format!(", .{name}({name})")).collect();
    let (top, count) = (&verilog.top, 1 + inputs.len());
    let [read_format, print_format] = [count, outputs.len()].map(|count| vec!["%h"; count].join(" "));
    let (inputs, outputs) = (inputs.join(", "), outputs.join(", "));
    format!(
        "{TIMESCALE}
module kvmsr_bench;
    localparam STDIN = 32'h8000_0000;
    reg clock = 0, reset;
{declarations}    {top} top (.clock(clock), .reset(reset){connections});
    initial while ($fscanf(STDIN, \"{read_format}\", reset, {inputs}) == {count}) begin
        #1 clock = 1;
        #1 clock = 0;
        $display(\"{print_format}\", {outputs});
        $fflush;
    end
endmodule
"
    )
}

fn compile(verilog: &Verilog) -> Result<PathBuf> {
    let version = Command::new("iverilog").arg("-V").output().with_context(|| missing("iverilog"))?.stdout;
    let bench = bench(verilog);
    let defines = (!kvmsr_verilated::Instruments::asked().any()).then_some("-DSYNTHESIS");
    let mut inputs = vec![&version, bench.as_bytes(), defines.unwrap_or_default().as_bytes()];
    inputs.extend(verilog.files.values().map(String::as_bytes));
    let folder = cache::entry("icarus", &inputs, |folder| {
        kvmsr_verilated::write_files(verilog, folder)?;
        fs::write(folder.join(BENCH_FILE), &bench)?;
        let mut command = Command::new("iverilog");
        command.current_dir(folder).args(["-g2012", "-s", "kvmsr_bench", "-o", PROGRAM_FILE, BENCH_FILE]);
        let output = command.args(defines).args(verilog.files.keys()).output()?;
        ensure!(output.status.success(), "`iverilog` failed:\n{}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    })?;
    Ok(folder.join(PROGRAM_FILE))
}

impl Icarus {
    pub fn start(verilog: &Verilog) -> Result<Self> {
        let mut command = Command::new("vvp");
        command.arg("-n").arg(compile(verilog)?).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().with_context(|| missing("vvp"))?;
        let [_, output_names] = ports::names(verilog);
        Ok(Self {
            to_child: child.stdin.take().expect("it is piped"),
            from_child: BufReader::new(child.stdout.take().expect("it is piped")),
            child,
            output_names,
            cycles: 0,
        })
    }
}

impl Top for Icarus {
    fn cycle(&mut self, reset: bool, inputs: &[u64], outputs: &mut [u64]) -> Result<()> {
        let values: String = inputs.iter().map(|value| format!(" {value:x}")).collect();
        let mut line = String::new();
        let sent = self.to_child.write_all(format!("{}{values}\n", u8::from(reset)).as_bytes());
        let answered = sent.and_then(|()| self.from_child.read_line(&mut line)).is_ok();
        let words = line.split_whitespace();
        ensure!(answered && words.clone().count() == outputs.len(), "`vvp` stopped: {}", line.trim());
        self.cycles += u64::from(!reset);
        for ((word, value), name) in words.zip(outputs).zip(&self.output_names) {
            *value = u64::from_str_radix(word, 16).ok().with_context(|| {
                format!(
                    "the output `{name}` is unknown ({word}) {} cycles after reset: \
                     a register or a scratchpad word was used before it was written",
                    self.cycles
                )
            })?;
        }
        Ok(())
    }
}

impl Drop for Icarus {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
