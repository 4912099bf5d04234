//! Puts steps in order, so that those under one test share one `if` wherever their dependencies allow.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::graph::NodeId;
use crate::steps::{Step, StepId, Temporary};

pub enum Statement {
    Step(StepId),
    If { test: Temporary, node: NodeId, then: Vec<Statement>, otherwise: Vec<Statement> },
}

pub fn order(steps: &[Step]) -> Vec<Statement> {
    block(steps, &Vec::from_iter(0..steps.len()), 0)
}

/// The members share their first `depth` tests.
fn block(steps: &[Step], members: &[StepId], depth: usize) -> Vec<Statement> {
    let level = Level::new(steps, members, depth);
    let statement = |group: Vec<usize>| {
        let group = Vec::from_iter(group.into_iter().map(|member| members[member]));
        let Some(&(test, _)) = steps[group[0]].tests.get(depth) else { return Statement::Step(group[0]) };
        let (then, otherwise): (Vec<_>, Vec<_>) = group.iter().partition(|&&step| steps[step].tests[depth].1);
        Statement::If {
            test,
            node: steps[group[0]].guard[depth].0,
            then: block(steps, &then, depth + 1),
            otherwise: block(steps, &otherwise, depth + 1),
        }
    };
    level.just_in_time(level.groups()).into_iter().map(statement).collect()
}

/// The steps of one block, by their places in its list. Those with the same next test are a *cluster*, and any other is one alone.
struct Level {
    follows: Vec<Vec<usize>>,
    precedes: Vec<Vec<usize>>,
    cluster_of: Vec<usize>,
    clusters: Vec<Vec<usize>>,
}

impl Level {
    fn new(steps: &[Step], members: &[StepId], depth: usize) -> Self {
        let places: FxHashMap<StepId, usize> = members.iter().copied().zip(0..).collect();
        let earlier = |&step: &StepId| {
            steps[step].follows.iter().filter_map(|other| places.get(other).copied()).collect()
        };
        let follows: Vec<Vec<usize>> = members.iter().map(earlier).collect();
        let (mut precedes, mut by_test) = (vec![Vec::new(); members.len()], BTreeMap::new());
        let (mut cluster_of, mut clusters) = (Vec::new(), Vec::new());
        for (member, &step) in members.iter().enumerate() {
            follows[member].iter().for_each(|&other| precedes[other].push(member));
            let test = steps[step].tests.get(depth);
            let cluster =
                test.map_or(clusters.len(), |&(test, _)| *by_test.entry(test).or_insert(clusters.len()));
            clusters.resize(clusters.len().max(cluster + 1), Vec::new());
            clusters[cluster].push(member);
            cluster_of.push(cluster);
        }
        Self { follows, precedes, cluster_of, clusters }
    }

    /// For each step, how often its longest chain of successors goes from one cluster to another.
    fn heights(&self) -> Vec<usize> {
        let (mut heights, mut waiting) =
            (vec![0; self.follows.len()], Vec::from_iter(self.precedes.iter().map(Vec::len)));
        let mut ready = Vec::from_iter((0..waiting.len()).filter(|&step| waiting[step] == 0));
        while let Some(step) = ready.pop() {
            for &earlier in &self.follows[step] {
                heights[earlier] = heights[earlier]
                    .max(heights[step] + usize::from(self.cluster_of[earlier] != self.cluster_of[step]));
                waiting[earlier] -= 1;
                ready.extend((waiting[earlier] == 0).then_some(earlier));
            }
        }
        heights
    }

    /// The clusters, in an order that the dependencies allow. One is cut only when none can go whole: that with the most urgent step.
    fn groups(&self) -> Vec<Vec<usize>> {
        let (heights, mut waiting) = (self.heights(), Vec::from_iter(self.follows.iter().map(Vec::len)));
        let from_outside = |cluster: usize| {
            let earlier = self.clusters[cluster].iter().flat_map(|&step| &self.follows[step]);
            earlier.filter(|&&other| self.cluster_of[other] != cluster).count()
        };
        let mut blockers = Vec::from_iter((0..self.clusters.len()).map(from_outside));
        let mut whole = Vec::from_iter((0..blockers.len()).filter(|&cluster| blockers[cluster] == 0));
        let (mut is_placed, mut groups) = (vec![false; waiting.len()], Vec::new());
        loop {
            let is_ready = |&step: &usize| waiting[step] == 0 && !is_placed[step];
            let most_urgent = || (0..waiting.len()).filter(is_ready).max_by_key(|&step| heights[step]);
            let Some(cluster) = whole.pop().or_else(|| Some(self.cluster_of[most_urgent()?])) else { break };
            let (mut pending, mut group) =
                (Vec::from_iter(self.clusters[cluster].iter().copied().filter(is_ready)), Vec::new());
            while let Some(step) = pending.pop() {
                is_placed[step] = true;
                group.push(step);
                for (later, other) in self.precedes[step].iter().map(|&later| (later, self.cluster_of[later]))
                {
                    waiting[later] -= 1;
                    if other == cluster {
                        pending.extend((waiting[later] == 0).then_some(later));
                    } else {
                        blockers[other] -= 1;
                        whole.extend((blockers[other] == 0).then_some(other));
                    }
                }
            }
            group.sort_unstable();
            groups.push(group);
        }
        assert!(!is_placed.contains(&false), "the orders of steps form a ring");
        groups
    }

    /// The same groups, each just before the first that needs it, so that few values are alive at a time.
    fn just_in_time(&self, mut groups: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
        let group_of: FxHashMap<usize, usize> = (0..)
            .zip(&groups)
            .flat_map(|(number, group)| group.iter().map(move |&step| (step, number)))
            .collect();
        // A group is on the stack twice: to put its predecessors there, and then to be placed.
        let mut pending = Vec::from_iter((0..groups.len()).map(|group| (group, false)));
        pending.sort_by_key(|&(group, _)| groups[group].last().copied());
        pending.reverse();
        let is_last = |group: &[usize]| {
            group
                .iter()
                .all(|&step| self.precedes[step].iter().all(|later| group_of[later] == group_of[&step]))
        };
        pending.retain(|&(group, _)| is_last(&groups[group]));
        let (mut is_seen, mut ordered) = (vec![false; groups.len()], Vec::new());
        while let Some((group, is_due)) = pending.pop() {
            if is_due {
                ordered.push(std::mem::take(&mut groups[group]));
            } else if !std::mem::replace(&mut is_seen[group], true) {
                pending.push((group, true));
                let mut earlier = Vec::from_iter(
                    groups[group]
                        .iter()
                        .flat_map(|&step| &self.follows[step])
                        .map(|step| (group_of[step], false)),
                );
                earlier.sort_unstable();
                pending.extend(earlier);
            }
        }
        ordered
    }
}
