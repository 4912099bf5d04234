// Runs a list of steps, each a job or two, and returns a checksum of their totals.
// The host puts `plan.rs` before it, and `JOBS`: a bit for each kind that is compiled in.

pub fn main(Args { steps, arrays: [first, second], targets, table, queue, list, mut frontier }: Args) -> u64 {
    let mut checksum = 0;
    for index in 0..steps.len() {
        let Step { job, source, salt, keys, lanes: [low, high], max_threads } = steps.get(index);
        let (from, to) = if source == 0 { (first, second) } else { (second, first) };
        let is = |wanted: Job| JOBS >> wanted as u64 & 1 == 1 && job == wanted as u64;
        macro_rules! map {
            ($input:expr, $body:expr) => {
                kv_map($input, $body).on(Lanes::new(low..high)).set_max_thread(max_threads)
            };
        }
        // A total is of small numbers, so that it does not overflow.
        let small = move |value| Sum(mix(value, salt) >> 40);
        let add = || {
            kv_reduce(to, move |reduce, key, more: u64| {
                reduce.kv_reduce_emit(key, to.get(key).wrapping_add(more))
            })
        };

        let mut total = 0;
        if is(Job::Rewrite) {
            let rewrite = map!(from, move |_, index, value| {
                to.set(index, mix(value, salt));
                small(value)
            });
            total = rewrite.run().0;
        } else if is(Job::Add) {
            let scatter =
                map!(from, move |map, _, value| map.kv_map_emit(pick(mix(value, salt), keys), value));
            kv_map_shuffle_reduce(scatter, add().combine_with(op::Add));
        } else if is(Job::Least) {
            let scatter = map!(from, move |map, _, value| map
                .emit_to_each(targets.slice(part(mix(value, salt), targets.len())), value));
            let least = kv_reduce(to, move |reduce, key, value: u64| {
                reduce.kv_reduce_emit(key, to.get(key).min(value))
            });
            kv_map_shuffle_reduce(scatter, least.combine_with(op::Min));
        } else if is(Job::EachPair) {
            let scatter = map!(from, move |map, _, value| {
                map.for_each(targets.slice(part(mix(value, salt), targets.len())), move |key| {
                    map.kv_map_emit(key, value)
                })
            });
            let each = kv_reduce(to, move |reduce, key, value: u64| {
                reduce.kv_reduce_emit(key, to.get(key).wrapping_add(mix(value, key)));
                Sum(1u64)
            });
            total = kv_map_shuffle_reduce(scatter, each).1.0;
        } else if is(Job::MergeIntoTable) {
            let scatter =
                map!(from, move |map, _, value| map.kv_map_emit(pick(mix(value, salt), keys), [value, 1]));
            let note = kv_reduce(table, move |_, key, [sum, count]: [u64; 2]| {
                table.update(key, move |old| old.unwrap_or(0).wrapping_add(sum));
                Sum(count)
            });
            let note = note.combine(|a, b| [a[0].wrapping_add(b[0]), a[1] + b[1]]);
            total = kv_map_shuffle_reduce(scatter, note.get_reduce_loc(|_| get_less_busy_lane())).1.0;
        } else if is(Job::UpdateTable) {
            let update = map!(from, move |_, _, value| {
                let old = table.update(pick(mix(value, salt), keys), move |old| old.unwrap_or(0) ^ value);
                Sum(u64::from(old.is_none()))
            });
            total = update.run().0;
        } else if is(Job::LookUp) {
            let look_up = map!(from, move |_, index, value| {
                let key = pick(mix(value, salt), keys);
                to.set(
                    index,
                    if salt % 2 == 0 { table.get(key) } else { table.peek(key) }.unwrap_or(value) ^ index,
                )
            });
            look_up.run();
        } else if is(Job::DrainTable) {
            kv_map_shuffle_reduce(
                map!(table.drain(), move |map, key, value| map.kv_map_emit(key, value)),
                add(),
            );
        } else if is(Job::Push) {
            let push = map!(from, move |_, _, value| {
                if mix(value, salt) % 4 == 0 {
                    queue.push(value)
                }
            });
            push.run();
        } else if is(Job::Pop) {
            let pop = map!(indices(keys.min(20)), move |_, _, ()| Sum(core::iter::from_fn(|| queue.pop())
                .map(|value| small(value).0)
                .sum::<u64>()));
            total = pop.run().0;
        } else if is(Job::SpawnIntoList) {
            let spawn = map!(from, move |map, index, value| {
                map.spawn(move || {
                    if index % 2 == 0 {
                        list.push(value)
                    } else {
                        map.spawn_on(value, move || list.push(!value))
                    }
                })
            });
            spawn.run();
        } else if is(Job::DrainList) {
            total = map!(list.drain(), move |_, _, value| small(value)).run().0;
        } else if is(Job::Flood) {
            let start =
                map!(from, move |map, _, value| map.kv_map_emit(pick(mix(value, salt), keys), value & 0xf0));
            let flood = kv_reduce_async(to, move |reduce, map, key, bits: u64| {
                let old = to.get(key);
                if bits & !old != 0 {
                    reduce.kv_reduce_emit(key, old | bits);
                    map.emit_to_each(
                        targets.slice(part(mix(key, salt) | 1, targets.len())),
                        (bits & !old) >> 1,
                    );
                }
            });
            kv_map_shuffle_reduce(start, flood.combine_with(op::Or));
        } else if is(Job::CountDown) {
            let start = map!(from, move |map, index, value| map.kv_map_emit(index, mix(value, salt) % 4));
            let count_down = kv_reduce_async(to, move |reduce, map, key, left: u64| {
                reduce.kv_reduce_emit(key, to.get(key).wrapping_add(left + 1));
                let next = pick(mix(key + left, salt), keys);
                match left {
                    0 => {}
                    2 => map.spawn_on(key, move || map.kv_map_emit(next, 1)),
                    _ => map.kv_map_emit(next, left - 1),
                }
                Sum(1u64)
            });
            total = kv_map_shuffle_reduce(start, count_down).1.0;
        } else if is(Job::Totals) {
            let sum = map!(from, move |map, index, value| {
                to.set(
                    index,
                    value ^ map.for_each_total(targets.slice(part(mix(value, salt), targets.len())), small).0,
                )
            });
            sum.run();
        } else if is(Job::SideBySide) && high - low > 1 {
            let middle = (low + high) / 2;
            let scatter =
                kv_map(from, move |map, _, value| map.kv_map_emit(pick(mix(value, salt), keys), value));
            let scan = kv_map(targets, move |_, _, target| small(target));
            let (left, right) = (scatter.on(Lanes::new(low..middle)), scan.on(Lanes::new(middle..high)));
            total = join((left, add().combine_with(op::Add)), (right, NoReduce)).1.0.0;
        } else if is(Job::TwoRounds) {
            map!(from, move |_, index, value| frontier.push(index, value)).run();
            frontier = frontier.next_round();
            total = map!(frontier, move |_, index, value| small(index ^ value)).run().0;
            frontier = frontier.next_round();
        }
        checksum = mix(checksum, total);
    }
    checksum
}
