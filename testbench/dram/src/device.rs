//! A DRAMsim3 configuration, and what follows from it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kvmsr_firmware::random::draw;
use serde::{Deserialize, Serialize};

use crate::ini::Settings;

const MOST_FILE_BYTES: u64 = 1 << 20;
const MOST_RANKS: u64 = 16;
/// So that the two words of a controller's beat lie in at most two bursts.
const LEAST_BURST_BYTES: u64 = 16;

/// The DRAM of one stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Device {
    settings: Settings,
    pub(crate) tick_ps: u64,
    pub(crate) channels: u64,
    /// What one access moves.
    pub burst_bytes: u64,
    burst_ticks: u64,
    /// A read of a row that is not open, with no other in its way.
    read_ticks: u64,
    /// After this many ticks, an idle channel has refreshed every bank and is as it was.
    pub(crate) refresh_period: u64,
    /// The lowest bit of the channel in an address, and the first above the column.
    channel_bit: u32,
    page_bits: u32,
}

impl Device {
    /// One stack of HBM2.
    pub fn hbm2() -> Self {
        Self::parse("hbm2", include_str!("hbm2.ini")).expect("a test reads it")
    }

    /// One channel of DDR4-3200.
    pub fn ddr4() -> Self {
        Self::parse("ddr4", include_str!("ddr4.ini")).expect("a test reads it")
    }

    /// Reads a file in DRAMsim3's format. An error names the file, and the line if it has one.
    pub fn read(path: &Path) -> Result<Self> {
        let (name, mut bytes) = (path.display().to_string(), Vec::new());
        let read = File::open(path).and_then(|file| file.take(MOST_FILE_BYTES + 1).read_to_end(&mut bytes));
        read.with_context(|| format!("cannot read {name}"))?;
        ensure!(
            bytes.len() as u64 <= MOST_FILE_BYTES,
            "{name}: a configuration has at most {MOST_FILE_BYTES} bytes"
        );
        Self::parse(&name, &String::from_utf8_lossy(&bytes))
    }

    pub(crate) fn parse(file: &str, text: &str) -> Result<Self> {
        Self::new(Settings::parse(file, text)?).with_context(|| file.to_owned())
    }

    fn new(mut settings: Settings) -> Result<Self> {
        let protocol: String =
            settings.get("protocol").context("it lacks `protocol` under [dram_structure]")?;
        let tick_ns: f64 = settings.get("tCK").context("it lacks `tCK` under [timing]")?;
        ensure!(settings.get("enable_self_refresh") != Some(true), "enable_self_refresh is not supported");
        let (is_gddr, is_hbm) = (protocol.starts_with("GDDR"), protocol.starts_with("HBM"));
        let (bus_width, burst_length, channels) =
            (settings.whole("bus_width"), settings.whole("BL"), settings.whole("channels"));

        let burst_bytes = bus_width / 8 * burst_length;
        let beats_per_tick = match protocol.as_str() {
            "GDDR5" => 4,
            "GDDR5X" => 8,
            "GDDR6" => 16,
            _ => 2,
        };
        ensure!(burst_length >= beats_per_tick, "BL must be at least {beats_per_tick} for {protocol}");
        ensure!(
            burst_bytes >= LEAST_BURST_BYTES,
            "bus_width and BL must make a burst of {LEAST_BURST_BYTES} bytes or more"
        );
        let burst_ticks = burst_length / beats_per_tick;

        // Each protocol counts its columns in its own way.
        let columns = settings.whole("columns") * if is_gddr { burst_length } else { 1 + u64::from(is_hbm) };
        ensure!(columns >= burst_length, "a row must have at least BL columns");
        let geometry = Geometry::new(&settings, columns)?;
        let bits = |field: &[u8]| match field {
            b"ch" => channels.ilog2(),
            b"ra" => geometry.ranks.ilog2(),
            b"bg" => geometry.groups.ilog2(),
            b"ba" => (geometry.banks / geometry.groups).ilog2(),
            b"ro" => geometry.rows.ilog2(),
            _ => (columns / burst_length).ilog2(),
        };
        let mapping = settings.get("address_mapping").unwrap_or("chrobabgraco".to_owned());
        let lowest_bit = |name: &[u8]| {
            let below = mapping.as_bytes().rchunks(2).take_while(|&field| field != name);
            burst_bytes.ilog2() + below.map(bits).sum::<u32>()
        };

        let row_to_column = if is_gddr || is_hbm { settings.whole("tRCDRD") } else { settings.whole("tRCD") };
        let read_ticks = row_to_column + settings.whole("CL") + burst_ticks;
        // DRAMsim3 would round it so too, but with a warning on standard output.
        settings.set("channel_size", geometry.ranks * geometry.rank_mib);
        Ok(Self {
            tick_ps: (tick_ns * 1e3).round() as u64,
            channels,
            burst_bytes,
            burst_ticks,
            read_ticks,
            refresh_period: geometry.refresh_period(&settings, read_ticks)?,
            channel_bit: lowest_bit(b"ch"),
            page_bits: lowest_bit(b"co") + bits(b"co"),
            settings,
        })
    }

    /// What all its channels move when they never pause.
    pub fn peak_bytes_per_ns(&self) -> f64 {
        (self.channels * self.burst_bytes) as f64 / self.nanoseconds(self.burst_ticks)
    }

    /// What a read takes that must open its row, and waits for no other.
    pub fn unloaded_read_ns(&self) -> f64 {
        self.nanoseconds(self.read_ticks)
    }

    /// The period of its clock.
    pub fn tick_ps(&self) -> u64 {
        self.tick_ps
    }

    /// The keys of its file that change nothing.
    pub fn ignored_keys(&self) -> &[String] {
        &self.settings.ignored
    }

    /// Its checked values, in DRAMsim3's format.
    pub fn text(&self) -> String {
        self.settings.text()
    }

    pub(crate) fn nanoseconds(&self, ticks: u64) -> f64 {
        ticks as f64 * self.tick_ps as f64 / 1e3
    }

    /// What DRAMsim3 is given for one channel alone.
    pub(crate) fn text_of_a_channel(&self, epoch_ticks: u64) -> String {
        let mut settings = self.settings.clone();
        settings.set("channels", 1);
        format!("{}[other]\nepoch_period = {epoch_ticks}\noutput_level = 1\n", settings.text())
    }

    /// The channel of an address, and the address within it.
    ///
    /// A stack holds only some blocks of a striped array, and the lanes' spill areas are a large power of
    /// two apart. Taken as they are, either would crowd one channel. So a hash places each *page*: the
    /// addresses up to the column's bits, which are one row in the usual mappings.
    pub(crate) fn place(&self, address: u64) -> (usize, u64) {
        let low = |word: u64, bits: u32| word & ((1 << bits) - 1);
        let placed = draw(0, address >> self.page_bits) << self.page_bits | low(address, self.page_bits);
        let above = placed >> self.channel_bit;
        (
            (above % self.channels) as usize,
            (above / self.channels) << self.channel_bit | low(placed, self.channel_bit),
        )
    }
}

/// The parts of a channel.
struct Geometry {
    ranks: u64,
    rank_mib: u64,
    /// In a rank.
    groups: u64,
    banks: u64,
    rows: u64,
}

impl Geometry {
    fn new(settings: &Settings, columns: u64) -> Result<Self> {
        let (device_width, bus_width, rows) =
            (settings.whole("device_width"), settings.whole("bus_width"), settings.whole("rows"));
        ensure!(device_width <= bus_width, "device_width must be at most bus_width");
        let banks = settings.whole("bankgroups") * settings.whole("banks_per_group");
        let groups =
            if settings.get("bankgroup_enable") == Some(false) { 1 } else { settings.whole("bankgroups") };
        let bank_mib = (columns * device_width / 8 * rows) >> 20;
        ensure!(
            (1..=1024).contains(&bank_mib),
            "rows, columns and device_width must make a bank of 1 MiB to 1 GiB"
        );
        let rank_mib = bank_mib * banks * (bus_width / device_width);
        let ranks = (settings.whole("channel_size") / rank_mib).max(1);
        ensure!(
            ranks <= MOST_RANKS,
            "channel_size makes {ranks} ranks, and a channel has at most {MOST_RANKS}"
        );
        Ok(Self { ranks, rank_mib, groups, banks, rows })
    }

    /// It is an error if refreshes would leave no time for a read.
    fn refresh_period(&self, settings: &Settings, read_ticks: u64) -> Result<u64> {
        let is_staggered =
            settings.get::<String>("refresh_policy").is_none_or(|policy| policy.ends_with("STAGGERED"));
        let turns = if is_staggered { self.ranks } else { 1 };
        let period = settings.whole("tREFI") / turns * turns;
        let least = settings.whole("tRFC") + settings.whole("tRAS") + settings.whole("tRP") + read_ticks;
        ensure!(
            period > least,
            "a bank is refreshed every {period} ticks (tREFI), but that and one read take {least}"
        );
        Ok(period)
    }
}
