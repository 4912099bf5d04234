//! Shares a module's statements out among `assign`s, combinational blocks and the clocked block.
//!
//! One block for the whole module would tie every output to every input, and simulators would see
//! loops that are not there. So nets share a combinational block only when the same outside signals
//! reach them.

use std::collections::{BTreeMap, BTreeSet};

use super::expression::Expr;
use super::netlist::{NetId, Netlist, Role, Statement, slice};
use super::overrides;

type Nets = BTreeSet<NetId>;

/// Where a net gets its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// Outside this module's logic, or nowhere because nothing reads it.
    None,
    Assign,
    Combinational,
    Clocked,
}

pub struct Schedule {
    pub places: Vec<Place>,
    pub assigns: BTreeMap<NetId, Expr>,
    pub combinational: Vec<Vec<Statement>>,
    pub clocked: Vec<Statement>,
    /// The assertions and the local signals that only a clocked block can give them, and the statements of both.
    pub checked: Nets,
    pub checks: Vec<Statement>,
    sources: Vec<Nets>,
}

impl Schedule {
    /// Whether the net depends on registers alone.
    pub fn is_registered(&self, net: NetId) -> bool {
        self.sources[net].is_empty()
    }
}

/// What has happened on one path through the statements.
#[derive(Clone, Default)]
struct Path {
    assigned: Nets,
    /// Pairs of a net and a net whose value it went into.
    reads: BTreeSet<(NetId, NetId)>,
}

struct Flow<'a> {
    netlist: &'a Netlist,
    inputs_of: Vec<Nets>,
    writes: Vec<usize>,
    /// Pairs of a net and a reader of a value that it later loses. They must stay in one block.
    ordered: BTreeSet<(NetId, NetId)>,
    /// The nets that are assigned under a test of themselves.
    rewritten_guards: Nets,
}

impl Flow<'_> {
    fn reads(&self, expr: &Expr, path: &Path) -> Result<Nets, String> {
        let mut nets = Nets::new();
        expr.each_net(&mut |net, _| nets.extend([net]));
        let unset = |&&net: &&NetId| self.is_computed(net) && !path.assigned.contains(&net);
        match nets.iter().find(unset) {
            Some(&net) => Err(format!("`{}` may be read before it is assigned", self.netlist.nets[net].name)),
            None => Ok(nets),
        }
    }

    fn is_computed(&self, net: NetId) -> bool {
        matches!(self.netlist.nets[net].role, Role::Local | Role::Output | Role::ChildInput)
    }

    fn follow(&mut self, statements: &[Statement], guards: &Nets, path: &mut Path) -> Result<(), String> {
        for statement in statements {
            let (test, branches): (_, Vec<&[Statement]>) = match statement {
                Statement::Assign { net, target, value } => {
                    self.assign(*net, target, value, guards, path)?;
                    continue;
                }
                Statement::If { test, then, otherwise } => (test, vec![then, otherwise]),
                Statement::Case { test, arms } => {
                    (test, arms.iter().map(|(_, body)| body.as_slice()).collect())
                }
            };
            let guards = guards | &self.reads(test, path)?;
            let before = path.clone();
            for (index, branch) in branches.into_iter().enumerate() {
                let mut taken = before.clone();
                self.follow(branch, &guards, &mut taken)?;
                path.assigned = if index == 0 { taken.assigned } else { &path.assigned & &taken.assigned };
                path.reads.extend(taken.reads);
            }
        }
        Ok(())
    }

    fn assign(
        &mut self,
        net: NetId,
        target: &Expr,
        value: &Expr,
        guards: &Nets,
        path: &mut Path,
    ) -> Result<(), String> {
        let mut inputs = guards | &self.reads(value, path)?;
        if !self.netlist.is_whole(target) {
            inputs.extend(self.reads(target, path)?);
        }
        self.ordered.extend(path.reads.range((net, 0)..(net + 1, 0)));
        // A test was made before the assignments under it, even those that follow this one.
        if guards.contains(&net) && self.is_computed(net) {
            self.rewritten_guards.insert(net);
        }
        self.ordered.extend(guards.intersection(&self.rewritten_guards).map(|&guard| (guard, net)));
        path.reads.extend(inputs.iter().filter(|&&input| self.is_computed(input)).map(|&input| (input, net)));
        path.assigned.insert(net);
        self.inputs_of[net].extend(inputs);
        self.writes[net] += 1;
        Ok(())
    }

    /// The nets whose role passes `root`, and the computed nets that feed them.
    fn cone(&self, root: impl Fn(&Role) -> bool) -> Nets {
        let nets = &self.netlist.nets;
        let mut pending: Vec<NetId> = (0..nets.len()).filter(|&net| root(&nets[net].role)).collect();
        let mut cone = Nets::new();
        while let Some(net) = pending.pop() {
            if cone.insert(net) {
                pending.extend(self.inputs_of[net].iter().filter(|&&input| self.is_computed(input)));
            }
        }
        cone
    }

    /// For each net, the outside signals that reach it within a cycle.
    fn sources(&self, combinational: &Nets) -> Vec<Nets> {
        let is_source = |role: &Role| matches!(role, Role::Input | Role::ChildOutput { registered: false });
        let own = |(id, net): (NetId, &super::netlist::Net)| {
            is_source(&net.role).then_some(id).into_iter().collect()
        };
        let mut sources: Vec<Nets> = self.netlist.nets.iter().enumerate().map(own).collect();
        let mut edges: Vec<(NetId, NetId)> =
            self.ordered.iter().map(|&(net, reader)| (reader, net)).collect();
        edges.extend(
            combinational.iter().flat_map(|&net| self.inputs_of[net].iter().map(move |&input| (input, net))),
        );
        edges.retain(|(_, to)| combinational.contains(to));
        loop {
            let mut grew = false;
            for &(from, to) in &edges {
                if !sources[from].is_subset(&sources[to]) {
                    sources[to] = &sources[to] | &sources[from];
                    grew = true;
                }
            }
            if !grew {
                return sources;
            }
        }
    }
}

pub fn schedule(netlist: &Netlist) -> Result<Schedule, String> {
    let count = netlist.nets.len();
    let name = |net: NetId| &netlist.nets[net].name;
    let mut flow = Flow {
        netlist,
        inputs_of: vec![Nets::new(); count],
        writes: vec![0; count],
        ordered: BTreeSet::new(),
        rewritten_guards: Nets::new(),
    };
    let mut end = Path::default();
    flow.follow(&netlist.statements, &Nets::new(), &mut end)?;

    let leaves_module =
        |role: &Role| netlist.primitive.is_none() && matches!(role, Role::Output | Role::ChildInput);
    if let Some(net) =
        (0..count).find(|net| leaves_module(&netlist.nets[*net].role) && !end.assigned.contains(net))
    {
        return Err(format!("`{}` is not assigned on every path, which would make a latch", name(net)));
    }
    if let Some(net) =
        (0..count).find(|&net| netlist.nets[net].role == Role::Assertion && flow.writes[net] == 0)
    {
        return Err(format!("the assertion `{}` claims nothing", name(net)));
    }
    let combinational = flow.cone(leaves_module);
    let clocked = &flow.cone(|role| *role == Role::Register) - &combinational;
    let checked = &flow.cone(|role| *role == Role::Assertion) - &combinational;
    let is_clocked = |net: &NetId| clocked.contains(net) || checked.contains(net);
    let split = flow.ordered.iter().find(|(net, reader)| combinational.contains(net) && is_clocked(reader));
    if let Some(&(net, reader)) = split {
        return Err(format!("`{}` reads `{}` before its last assignment", name(reader), name(net)));
    }

    let sources = flow.sources(&combinational);
    let mut places = vec![Place::None; count];
    clocked.iter().for_each(|&net| places[net] = Place::Clocked);
    combinational.iter().for_each(|&net| places[net] = Place::Combinational);
    let mut assigns = BTreeMap::new();
    for statement in &netlist.statements {
        let Statement::Assign { net, value, .. } = statement else { continue };
        // An `assign` between two nets of one block would look like a loop.
        let shares_block =
            |&input: &NetId| places[input] == Place::Combinational && sources[input] == sources[*net];
        if combinational.contains(net)
            && flow.writes[*net] == 1
            && !flow.inputs_of[*net].iter().any(shares_block)
        {
            places[*net] = Place::Assign;
            assigns.insert(*net, value.clone());
        }
    }

    let mut groups: BTreeMap<(usize, &Nets), Nets> = BTreeMap::new();
    for &net in combinational.iter().filter(|&&net| places[net] == Place::Combinational) {
        groups.entry((sources[net].len(), &sources[net])).or_default().insert(net);
    }
    let block = |group: &Nets| {
        // Nothing reads these defaults. They only keep synthesis from making latches.
        let defaults = group.difference(&end.assigned).map(|&net| {
            let width = netlist.nets[net].width;
            Statement::Assign { net, target: Expr::Bits { net, low: 0, width }, value: Expr::zero(width) }
        });
        defaults.chain(slice(&netlist.statements, &|net| group.contains(&net))).collect()
    };
    let combinational = groups.values().map(block).collect();
    let mut live = netlist.statements.clone();
    overrides::remove(netlist, &mut live)?;
    let clocked = without_holds(slice(&live, &|net| clocked.contains(&net)));
    let checks = slice(&netlist.statements, &|net| checked.contains(&net));
    Ok(Schedule { places, assigns, combinational, clocked, checked, checks, sources })
}

/// Drops the opening `d = q` of registers in a `Vec`, which `dff_setup!` cannot name.
fn without_holds(mut statements: Vec<Statement>) -> Vec<Statement> {
    let holds = |statement: &Statement| matches!(statement, Statement::Assign { target, value, .. } if target == value);
    let opening = statements.iter().take_while(|statement| holds(statement)).count();
    statements.split_off(opening)
}
