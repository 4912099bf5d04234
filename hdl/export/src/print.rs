//! Writes a scheduled module as Verilog-2005, but for its assertions, which are SystemVerilog.

use std::collections::{BTreeMap, BTreeSet};

use super::expression::Expr;
use super::netlist::{Child, Net, NetId, Netlist, Role, Statement};
use super::schedule::{Place, Schedule};

struct Printer<'a> {
    netlist: &'a Netlist,
    schedule: &'a Schedule,
    /// For each net, the bits that something reads.
    read: Vec<Vec<bool>>,
    /// The registers and children's outputs that are printed as the output port that repeats them.
    ports_of: BTreeMap<NetId, NetId>,
    text: String,
}

pub fn module(netlist: &Netlist, schedule: &Schedule) -> String {
    let (read, ports_of) = (bits_read(netlist, schedule), ports_of(netlist, schedule));
    let mut printer = Printer { netlist, schedule, read, ports_of, text: String::new() };
    printer.header();
    match &netlist.primitive {
        Some(body) => body.lines().for_each(|line| printer.line(1, line)),
        None => printer.body(),
    }
    printer.line(0, "endmodule");
    printer.text
}

fn bits_read(netlist: &Netlist, schedule: &Schedule) -> Vec<Vec<bool>> {
    let mut read: Vec<_> = netlist.nets.iter().map(|net| vec![false; net.width]).collect();
    let mut mark = |expr: &Expr| {
        expr.each_net(&mut |net, bits| read[net][bits.unwrap_or(0..netlist.nets[net].width)].fill(true));
    };
    schedule.assigns.values().for_each(&mut mark);
    let statements = schedule.combinational.iter().flatten().chain(&schedule.clocked);
    statements.for_each(|statement| statement.each_read(&mut mark));
    netlist.children.iter().filter_map(|child| netlist.reset_of(child)).for_each(|net| read[net].fill(true));
    read
}

fn ports_of(netlist: &Netlist, schedule: &Schedule) -> BTreeMap<NetId, NetId> {
    let outputs = schedule.assigns.iter().filter(|(port, _)| netlist.nets[**port].role == Role::Output);
    let repeated = outputs.filter_map(|(&port, value)| match *value {
        Expr::Bits { net, .. } if netlist.is_whole(value) => Some((net, port)),
        _ => None,
    });
    repeated
        .filter(|(net, _)| matches!(netlist.nets[*net].role, Role::Register | Role::ChildOutput { .. }))
        .collect()
}

fn range(net: &Net) -> String {
    if net.width == 1 { String::new() } else { format!("[{}:0] ", net.width - 1) }
}

impl Printer<'_> {
    fn line(&mut self, depth: usize, line: impl AsRef<str>) {
        let line = line.as_ref();
        if !line.is_empty() {
            self.text += &"    ".repeat(depth);
        }
        self.text += line;
        self.text.push('\n');
    }

    fn list(&mut self, depth: usize, items: &[String]) {
        for (index, item) in items.iter().enumerate() {
            self.line(depth, format!("{item}{}", if index + 1 < items.len() { "," } else { "" }));
        }
    }

    /// With three slashes, no tool takes a comment's first word for a pragma.
    fn comment(&mut self, depth: usize, text: &str) {
        text.lines().for_each(|line| self.line(depth, format!("/// {line}").trim_end()));
    }

    fn nets(&self) -> impl Iterator<Item = (NetId, &Net)> {
        self.netlist.nets.iter().enumerate()
    }

    fn name(&self, net: NetId) -> &str {
        &self.netlist.nets[*self.ports_of.get(&net).unwrap_or(&net)].name
    }

    /// The net that an output port stands for.
    fn behind(&self, port: NetId) -> Option<&Net> {
        self.ports_of.iter().find(|(_, other)| **other == port).map(|(net, _)| &self.netlist.nets[*net])
    }

    fn header(&mut self) {
        let netlist = self.netlist;
        self.line(0, format!("// Generated from {}. Do not edit.", netlist.rust_path));
        self.line(0, TIMESCALE);
        self.comment(0, netlist.doc);
        self.line(0, format!("module {} (", netlist.module));
        let mut ports: Vec<(&str, String)> = timing_ports(netlist.has_clock, netlist.has_reset())
            .map(|name| ("", format!("input  wire {name}")))
            .collect();
        ports.extend(netlist.nets.iter().enumerate().filter_map(|(id, net)| {
            let kind = match net.role {
                Role::Input => "input  wire",
                Role::Output if self.behind(id).is_some_and(|net| net.role == Role::Register) => {
                    "output reg "
                }
                Role::Output if self.schedule.places[id] == Place::Assign => "output wire",
                Role::Output => "output reg ",
                _ => return None,
            };
            Some((net.doc.as_str(), format!("{kind} {}{}", range(net), net.name)))
        }));
        for (index, (doc, port)) in ports.iter().enumerate() {
            self.comment(1, doc);
            self.line(1, format!("{port}{}", if index + 1 < ports.len() { "," } else { "" }));
        }
        self.line(0, ");");
    }

    /// The value of a child's input, where it is simple enough to stand in the port list.
    fn direct(&self, net: NetId) -> Option<&Expr> {
        let value = self.schedule.assigns.get(&net)?;
        let simple = matches!(value, Expr::Bits { .. } | Expr::Literal { .. });
        (simple && self.netlist.nets[net].role == Role::ChildInput).then_some(value)
    }

    fn is_temporary(&self, net: NetId) -> bool {
        self.schedule.places[net] == Place::Clocked && self.netlist.nets[net].role == Role::Local
    }

    fn body(&mut self) {
        for (id, net) in self.netlist.nets.iter().enumerate() {
            if let Some(declaration) = self.declaration(id, net) {
                self.comment(1, &net.doc);
                self.line(1, declaration);
            }
        }
        if let Some(bits) = self.unread(false) {
            self.line(1, format!("wire unused = {bits};"));
        }
        self.netlist.children.iter().for_each(|child| self.instance(child));
        let assigns = self
            .schedule
            .assigns
            .iter()
            .filter(|(net, _)| self.direct(**net).is_none() && self.behind(**net).is_none());
        let assigns: Vec<String> = assigns
            .map(|(net, value)| format!("assign {} = {};", self.netlist.nets[*net].name, self.expr(value)))
            .collect();
        if !assigns.is_empty() {
            self.line(0, "");
            assigns.iter().for_each(|line| self.line(1, line));
        }
        for block in &self.schedule.combinational {
            self.line(0, "");
            self.line(1, "always @* begin");
            self.statements(2, block);
            self.line(1, "end");
        }
        if self.nets().any(|(_, net)| net.role == Role::Register) {
            self.clocked_block();
        }
        if !self.schedule.checks.is_empty() {
            self.assertions();
        }
    }

    fn declaration(&self, id: NetId, net: &Net) -> Option<String> {
        let kind = match (&net.role, self.schedule.places[id]) {
            (Role::Constant(_), _) if self.read[id].contains(&true) => return self.constant(net),
            (Role::Input | Role::Output, _) => return None,
            _ if self.direct(id).is_some() || self.ports_of.contains_key(&id) => return None,
            (Role::ChildOutput { .. }, _) | (_, Place::Assign) => "wire",
            (Role::Register, _) | (_, Place::Combinational) => "reg ",
            _ => return None,
        };
        Some(format!("{kind} {}{};", range(net), net.name))
    }

    fn constant(&self, net: &Net) -> Option<String> {
        let Role::Constant(value) = &net.role else { return None };
        let value = self.expr(&Expr::Literal { value: value.clone(), width: net.width });
        Some(format!("localparam {}{} = {value};", range(net), net.name))
    }

    /// Names the bits that nothing reads, in the way that lint tools accept as deliberate.
    fn unread(&self, temporaries: bool) -> Option<String> {
        let mut parts = Vec::new();
        for (id, net) in self.nets().filter(|(id, _)| self.is_temporary(*id) == temporaries) {
            let exists = match net.role {
                Role::Input | Role::Register | Role::ChildOutput { .. } => true,
                Role::Local => self.schedule.places[id] != Place::None,
                _ => false,
            };
            let mut low = 0;
            for run in self.read[id].chunk_by(bool::eq).filter(|_| exists) {
                parts.extend((!run[0]).then(|| self.expr(&Expr::Bits { net: id, low, width: run.len() })));
                low += run.len();
            }
        }
        let only_checks = !self.netlist.nets.iter().any(|net| net.role == Role::Register);
        if !temporaries && only_checks && !self.schedule.checks.is_empty() {
            parts.extend(["clock".into(), "reset".into()]);
        }
        let lines: Vec<String> = parts.chunks(4).map(|chunk| chunk.join(", ")).collect();
        (!parts.is_empty()).then(|| format!("&{{1'b0, {}}}", lines.join(",\n            ")))
    }

    fn instance(&mut self, child: &Child) {
        let interface = &child.interface;
        let timing = timing_ports(interface.has_clock, interface.has_reset);
        let connect = |name| match self.netlist.reset_of(child).filter(|_| name == "reset") {
            Some(own) => format!(".reset(reset || {})", self.name(own)),
            None => format!(".{name}({name})"),
        };
        let mut ports: Vec<String> = timing.map(connect).collect();
        ports.extend(interface.ports.iter().zip(&child.nets).map(|(port, &net)| {
            let value = self.direct(net).map_or(self.name(net).into(), |value| self.expr(value));
            format!(".{}({value})", port.name)
        }));
        self.line(0, "");
        self.line(1, format!("{} {} (", interface.module, interface.instance));
        self.list(2, &ports);
        self.line(1, ");");
    }

    fn clocked_block(&mut self) {
        self.line(0, "");
        self.line(1, "always @(posedge clock) begin : step");
        let netlist = self.netlist;
        for (id, net) in netlist.nets.iter().enumerate() {
            if self.is_temporary(id) {
                self.line(2, format!("reg {}{};", range(net), net.name));
            }
        }
        let unread = self.unread(true);
        if unread.is_some() {
            self.line(2, "reg unused_here;");
        }
        // Nothing reads these defaults. Without them Verilator keeps each temporary in memory.
        for (_, net) in
            netlist.nets.iter().enumerate().filter(|(id, _)| self.is_temporary(*id)).collect::<Vec<_>>()
        {
            self.line(2, format!("{} = {};", net.name, self.expr(&Expr::zero(net.width))));
        }
        self.statements(2, &self.schedule.clocked);
        if let Some(bits) = unread {
            self.line(2, format!("unused_here = {bits};"));
        }
        // With the reset last, Verilator sees most registers read before they are written, and
        // updates them in place.
        self.line(2, "if (reset) begin");
        for (id, net) in netlist.nets.iter().enumerate().filter(|(_, net)| net.role == Role::Register) {
            self.line(3, format!("{} <= {};", self.name(id), self.expr(&Expr::zero(net.width))));
        }
        self.line(2, "end");
        self.line(1, "end");
    }

    /// A block of their own, which works out again what it needs of the clocked block's local signals.
    /// Each is named by a block around it, as Icarus takes no label on a statement.
    fn assertions(&mut self) {
        let (netlist, schedule) = (self.netlist, self.schedule);
        let nets = || schedule.checked.iter().map(|&net| &netlist.nets[net]);
        let mut only_read_here = BTreeSet::new();
        for statement in &schedule.checks {
            statement.each_read(&mut |expr| {
                expr.each_net(&mut |net, _| {
                    only_read_here.extend((!self.read[net].contains(&true)).then_some(net))
                });
            });
        }
        let constants: Vec<_> =
            only_read_here.iter().filter_map(|&net| self.constant(&netlist.nets[net])).collect();

        self.line(0, "");
        self.line(0, ASSERTIONS_BEGIN);
        self.line(1, "// verilator coverage_off");
        self.line(1, "// verilator lint_off UNUSED");
        self.line(1, "always @(posedge clock) begin : check");
        constants.iter().for_each(|line| self.line(2, line));
        nets().for_each(|net| self.line(2, format!("reg {}{};", range(net), net.name)));
        for net in nets() {
            let value =
                Expr::Literal { value: u8::from(net.role == Role::Assertion).into(), width: net.width };
            self.line(2, format!("{} = {};", net.name, self.expr(&value)));
        }
        self.statements(2, &schedule.checks);
        for net in nets().filter(|net| net.role == Role::Assertion) {
            self.comment(2, &net.doc);
            self.line(2, format!("if (!reset) begin : assert_{0} assert ({0}); end", net.name));
        }
        self.line(1, "end");
        self.line(1, "// verilator lint_on UNUSED");
        self.line(1, "// verilator coverage_on");
        self.line(0, "`endif");
    }

    fn statements(&mut self, depth: usize, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Assign { .. } => self.line(depth, self.assignment(statement).unwrap_or_default()),
                Statement::If { test, then, otherwise } => {
                    self.conditional(depth, "if", test, then, otherwise)
                }
                Statement::Case { test, arms } => {
                    self.line(depth, format!("case ({})", self.expr(test)));
                    for (index, (label, body)) in arms.iter().enumerate() {
                        let label = match label {
                            Some(label) if index + 1 < arms.len() => self.expr(label),
                            Some(label) => format!("default /* {} */", self.expr(label)),
                            None => "default".into(),
                        };
                        self.arm(depth + 1, &label, body);
                    }
                    self.line(depth, "endcase");
                }
            }
        }
    }

    fn assignment(&self, statement: &Statement) -> Option<String> {
        let Statement::Assign { net, target, value } = statement else { return None };
        let operator = if self.netlist.nets[*net].role == Role::Register { "<=" } else { "=" };
        Some(format!("{} {operator} {};", self.expr(target), self.expr(value)))
    }

    fn arm(&mut self, depth: usize, label: &str, body: &[Statement]) {
        let short = match body {
            [] => Some(";".into()),
            [only] => self.assignment(only),
            _ => None,
        };
        self.line(depth, format!("{label}: {}", short.as_deref().unwrap_or("begin")));
        if short.is_none() {
            self.statements(depth + 1, body);
            self.line(depth, "end");
        }
    }

    fn conditional(
        &mut self,
        depth: usize,
        opening: &str,
        test: &Expr,
        then: &[Statement],
        otherwise: &[Statement],
    ) {
        if then.is_empty() {
            return self.conditional(depth, opening, &Expr::Not(test.clone().into()), otherwise, then);
        }
        self.line(depth, format!("{opening} ({}) begin", self.expr(test)));
        self.statements(depth + 1, then);
        match otherwise {
            [] => {}
            [Statement::If { test, then, otherwise }] => {
                return self.conditional(depth, "end else if", test, then, otherwise);
            }
            _ => {
                self.line(depth, "end else begin");
                self.statements(depth + 1, otherwise);
            }
        }
        self.line(depth, "end");
    }

    fn expr(&self, expr: &Expr) -> String {
        let name = |net: &NetId| self.name(*net);
        match expr {
            Expr::Literal { value, width } if value.bits() <= 8 => format!("{width}'d{value}"),
            Expr::Literal { value, width } => format!("{width}'h{value:x}"),
            Expr::Bits { net, .. } if self.netlist.is_whole(expr) => name(net).into(),
            Expr::Bits { net, low, width: 1 } => format!("{}[{low}]", name(net)),
            Expr::Bits { net, low, width } => format!("{}[{}:{low}]", name(net), low + width - 1),
            Expr::Pick { net, offset, width: 1 } => format!("{}[{}]", name(net), self.expr(offset)),
            Expr::Pick { net, offset, width } => format!("{}[{} +: {width}]", name(net), self.expr(offset)),
            Expr::Concat(parts) => {
                format!(
                    "{{{}}}",
                    parts.iter().rev().map(|part| self.expr(part)).collect::<Vec<_>>().join(", ")
                )
            }
            Expr::Repeat(count, bit) => format!("{{{count}{{{}}}}}", self.expr(bit)),
            Expr::Not(inner) => {
                format!("{}{}", if inner.width() == 1 { "!" } else { "~" }, self.operand(inner))
            }
            Expr::Reduce(operator, inner) => format!("{operator}{}", self.operand(inner)),
            Expr::Binary(left, operator, right) => {
                let chained = matches!(**left, Expr::Binary(_, inner, _) if inner == *operator);
                let left = if chained { self.expr(left) } else { self.term(left) };
                format!("{left} {operator} {}", self.term(right))
            }
            Expr::Compare { left, operator, right, signed: true } => {
                format!("$signed({}) {operator} $signed({})", self.expr(left), self.expr(right))
            }
            Expr::Compare { left, operator, right, .. } => {
                format!("{} {operator} {}", self.term(left), self.term(right))
            }
        }
    }

    /// One side of a binary operator. Brackets keep Rust's grouping, whatever Verilog's precedence.
    fn term(&self, expr: &Expr) -> String {
        if matches!(expr, Expr::Not(_)) { self.expr(expr) } else { self.operand(expr) }
    }

    fn operand(&self, expr: &Expr) -> String {
        match expr {
            Expr::Binary(..) | Expr::Compare { .. } | Expr::Reduce(..) | Expr::Not(_) => {
                format!("({})", self.expr(expr))
            }
            _ => self.expr(expr),
        }
    }
}

fn timing_ports(has_clock: bool, has_reset: bool) -> impl Iterator<Item = &'static str> {
    has_clock.then_some("clock").into_iter().chain(has_reset.then_some("reset"))
}

/// Every file has this line. No module has a delay, but tools complain of a design in which only some
/// modules have a time scale, and most users' files have one.
pub const TIMESCALE: &str = "`timescale 1ns / 1ps";

/// The line after which a module has only its assertions.
pub const ASSERTIONS_BEGIN: &str = "`ifndef SYNTHESIS";
