use kvmsr_firmware::random::draw;

use crate::channel::{Channel, Request};
use crate::keys::Key;
use crate::{Access, Activity, Device, Stack};

const HBM2: &str = include_str!("hbm2.ini");

fn read(burst: u64) -> Access {
    Access { burst, is_write: false }
}

/// The tick of each answer.
fn run(
    device: &Device,
    accesses: impl IntoIterator<Item = (u64, Access)>,
) -> anyhow::Result<(Vec<u64>, Activity)> {
    let (mut stack, mut ticks) = (Stack::new(device), Vec::new());
    for (index, (arrival, access)) in accesses.into_iter().enumerate() {
        stack.ask(arrival, access, index)?;
        ticks.push(0);
    }
    stack.advance(u64::MAX, |index, tick| ticks[index] = tick)?;
    assert!(!ticks.contains(&0));
    Ok((ticks, stack.finish(device.idle_pj_per_ns()?)?))
}

fn bytes_per_ns(device: &Device, burst: impl Fn(u64) -> u64) -> (f64, Activity) {
    let count = 2000 * device.channels;
    let (ticks, activity) = run(device, (0..count).map(|index| (0, read(burst(index))))).unwrap();
    // The channels get unequal shares, so the rate is taken while all still have work.
    let half = {
        let mut ticks = ticks;
        *ticks.select_nth_unstable(count as usize / 2).1
    };
    ((count / 2 * device.burst_bytes) as f64 / device.nanoseconds(half), activity)
}

#[test]
fn a_read_takes_what_the_timings_say_and_less_in_an_open_row() {
    let (ticks, activity) = run(&Device::hbm2(), [(0, read(0)), (100, read(1))]).unwrap();
    // A tick goes into the controller's queue. Then come tRCDRD if the row is closed, CL and the burst.
    assert_eq!(ticks, [1 + 14 + 14 + 2, 100 + 1 + 14 + 2]);
    assert_eq!((activity.reads, activity.row_hits, activity.mean_read_ns()), (2, 1, 24.0));
    assert_eq!(Device::hbm2().unloaded_read_ns(), 30.0);
}

#[test]
fn random_reads_get_a_quarter_of_what_a_stream_does() {
    let device = Device::hbm2();
    assert_eq!(device.peak_bytes_per_ns(), 256.0);
    let (stream, activity) = bytes_per_ns(&device, |index| index);
    assert!(
        (200.0..256.0).contains(&stream) && activity.row_hits * 10 > activity.reads * 9,
        "{stream} {activity:?}"
    );
    let (random, activity) = bytes_per_ns(&device, |index| draw(1, index) >> 36);
    assert!((55.0..70.0).contains(&random) && activity.row_hits < 50, "{random} {activity:?}");
    let (stream, _) = bytes_per_ns(&Device::ddr4(), |index| index);
    assert!((14.0..25.6).contains(&stream), "{stream}");
}

#[test]
fn a_stacks_share_of_a_striped_array_and_the_spill_areas_use_every_channel() {
    for stride in [8 * 2048, 1 << 31] {
        let mut counts = [0; 8];
        (0..800).for_each(|block| counts[Device::hbm2().place(block * stride).0] += 1);
        assert!(counts.iter().all(|count| (70..130).contains(count)), "{counts:?}");
    }
}

#[test]
fn a_read_waits_for_a_refresh() {
    let (ticks, _) = run(&Device::hbm2(), [(1000 * 3900 + 10, read(0))]).unwrap();
    assert_eq!(ticks, [1000 * 3900 + 260 + 14 + 14 + 2]);
}

#[test]
fn passing_over_idle_time_changes_no_answer() {
    let at_once =
        include_str!("ddr4.ini").replace("[system]", "[system]\nrefresh_policy = RANK_LEVEL_SIMULTANEOUS");
    for device in [Device::hbm2(), Device::ddr4(), Device::parse("", &at_once).unwrap()] {
        let answers = |passes_over: bool| {
            let (mut channel, mut answers, mut now) = (Channel::new(&device).unwrap(), Vec::new(), 0);
            for round in 0..6 {
                // Half of them come during a refresh.
                let arrival = (8 * round + 7) * device.refresh_period + draw(2, round) % 500;
                (now..arrival).filter(|_| !passes_over).for_each(|_| channel.tick_idly().unwrap());
                for ticket in 0..30 {
                    let luck = draw(round, ticket);
                    let address = (luck >> 44) * device.burst_bytes;
                    channel.ask(Request { arrival, address, is_write: luck.is_multiple_of(3), ticket });
                }
                channel.advance(u64::MAX, &mut |ticket, tick| answers.push((ticket, tick))).unwrap();
                now = answers.last().unwrap().1 + 1;
            }
            (answers, channel.finish_epoch().unwrap().1)
        };
        let [(all, all_ticks), (few, few_ticks)] = [false, true].map(answers);
        assert_eq!(all, few);
        assert!(2 * few_ticks < all_ticks, "{few_ticks} of {all_ticks}");
    }
}

#[test]
fn energy_is_in_picojoules_at_any_clock() {
    // VDD × (IDD2N, and IDD5AB − IDD3N for tRFC in each tREFI) × 8 devices × 2 ranks
    let idle = 1.2 * (37.0 + 198.0 * 560.0 / 12480.0) * 16.0;
    assert!((Device::ddr4().idle_pj_per_ns().unwrap() / idle - 1.0).abs() < 1e-6);
    // VDD × (IDD4R − IDD3N) × 4 ticks × 8 devices, for each further read of an open row
    let energy = |count| run(&Device::ddr4(), (0..count).map(|burst| (0, read(burst)))).unwrap().1.energy_pj;
    assert!(((energy(101) - energy(1)) / (100.0 * 1.2 * 116.0 * 4.0 * 0.63 * 8.0) - 1.0).abs() < 1e-4);
}

#[test]
fn a_file_as_it_is_typed_gives_the_same_device() {
    let typed = HBM2.replace("CL = 14", "cl: 014  # latency").replace("tCK = 1 ", "tCK=1.0 (1 GHz)");
    let typed =
        format!("\u{feff}{}\r\n[thermal]\r\nmat_dim_x = 512", typed.to_uppercase().replace('\n', "\r\n\r\n"));
    assert_eq!(Device::parse("", &typed).unwrap(), Device::hbm2());
    let extra = Device::parse("", &HBM2.replace("CL = 14", "CL = 14\ntRFC2 = 9\ntPPD =")).unwrap();
    assert_eq!(
        (extra.text(), extra.ignored_keys()),
        (Device::hbm2().text(), &["tRFC2".into(), "tPPD".into()][..])
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (old, new, cause) in [
        ("protocol = HBM", "protocol = HMC", "f:12: protocol = HMC: it must be one of"),
        ("protocol = HBM", "", "f: it lacks `protocol`"),
        ("channels = 8", "channels = 3", "f:5: channels = 3: it must be a power of two"),
        ("channels = 8", "channels = 8\nchannels = 4", "f:6: channels is given twice"),
        ("channels = 8", "channels 8", "f:5: a line must be"),
        ("channels = 8", "tCK = 1", "f:5: tCK belongs under [timing]"),
        ("[power]", "[powers]", "no section [powers]"),
        ("tCK = 1 ", "tCK = 1,25", "tCK = 1,25: it must be a number"),
        ("rorabgbachco", "rorabgbachch", "each once"),
        ("bus_width = 128", "bus_width = 64", "device_width must be at most bus_width"),
        ("bus_width = 128", "bus_width = 16", "a burst of 16 bytes or more"),
        ("tREFI = 3900", "tREFI = 200", "refreshed every 200 ticks"),
        ("channel_size = 1024", "channel_size = 102400", "100 ranks"),
        ("channels = 8", "enable_self_refresh = on", "enable_self_refresh is not supported"),
    ] {
        let error = format!("{:#}", Device::parse("f", &HBM2.replace(old, new)).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn no_value_that_is_accepted_makes_dramsim3_abort_or_hang() {
    let values = [
        "0",
        "1",
        "2",
        "16",
        "32",
        "256",
        "1024",
        "3000",
        "false",
        "true",
        "DDR3",
        "GDDR5",
        "LPDDR4",
        "PER_RANK",
        "CLOSE_PAGE",
        "RANK_LEVEL_SIMULTANEOUS",
        "cororabgbach",
    ];
    let (keys, mut accepted) = (Vec::from_iter(Key::all()), 0);
    for case in 0..200 {
        let mut settings = crate::ini::Settings::parse("", HBM2).unwrap();
        settings.set("channels", 1);
        for change in 0..12 {
            let luck = draw(case, change) as usize;
            let key = &keys[luck % keys.len()];
            key.spell(values[(luck >> 20) % values.len()])
                .into_iter()
                .for_each(|text| settings.set(key.name, text));
        }
        let Some(device) =
            Device::parse("", &settings.text()).ok().filter(|device| device.refresh_period < 10_000)
        else {
            continue;
        };
        let access = |luck: u64| Access { burst: luck >> 55, is_write: luck.is_multiple_of(2) };
        if let Err(error) = run(&device, (0..60).map(|index| (3800 + 3 * index, access(draw(!case, index)))))
        {
            assert!(error.to_string().contains("never answers"), "{error}");
        }
        accepted += 1;
    }
    assert!(accepted > 50, "{accepted}");
}
