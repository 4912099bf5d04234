//! Instances of a Verilated module, and their ports.

use std::collections::HashMap;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use kvmsr_hdl::verilog::{self, Verilog};

use crate::arena::{Arena, Pages};
use crate::instruments::{Coverage, Instruments};

#[repr(C)]
struct Port {
    name: *const c_char,
    bits: usize,
    offset: usize,
}

/// The table that a compiled model's `TOP_interface` function returns.
#[repr(C)]
pub struct Interface {
    port_count: usize,
    ports: *const Port,
    create: unsafe extern "C" fn(
        root: *mut *mut u8,
        seed: c_int,
        coverage: *const c_char,
        waves: *const c_char,
    ) -> *mut c_void,
    destroy: unsafe extern "C" fn(owner: *mut c_void),
    tick: unsafe extern "C" fn(root: *mut u8),
    prefetch: unsafe extern "C" fn(root: *const u8),
    root_bytes: usize,
}

// SAFETY: the table is constant.
unsafe impl Sync for Interface {}

/// A port of at most 64 bits. It is good for every [`Model`] of the [`Kind`] that it came from.
#[derive(Clone, Copy, Debug)]
pub struct Pin {
    offset: u32,
    bits: u32,
}

/// A port of exactly 64 bits, which is quicker to reach than a [`Pin`].
#[derive(Clone, Copy, Debug)]
pub struct WordPin(Pin);

/// Sees an instance before each of its ticks, with the inputs set.
type Watcher = Box<dyn FnMut(&mut Model) + Send>;

/// A compiled module, of which any number of instances can be made.
#[derive(Clone)]
pub struct Kind {
    interface: &'static Interface,
    pins: HashMap<String, Pin>,
    /// The module's name and its instruments, if it has any.
    instrumented: Option<(String, Instruments)>,
    watchers: Vec<Arc<dyn Fn() -> Watcher + Send + Sync>>,
}

impl Kind {
    /// A module that a build script linked in.
    pub fn linked(interface: &'static Interface) -> Self {
        // SAFETY: only `model.cpp` makes an `Interface`, from a static array with static names.
        let ports = unsafe { std::slice::from_raw_parts(interface.ports, interface.port_count) };
        let pins = ports.iter().map(|port| {
            // SAFETY: as above.
            let name = unsafe { CStr::from_ptr(port.name) }.to_string_lossy().into_owned();
            (name, Pin { offset: port.offset as u32, bits: port.bits as u32 })
        });
        Self { interface, pins: pins.collect(), instrumented: None, watchers: Vec::new() }
    }

    /// Compiles the Verilog, unless the cache has it, and loads it for the life of the process.
    pub fn load(verilog: &Verilog) -> Result<Self> {
        Self::load_with(verilog, Instruments::of(verilog))
    }

    /// The same, and a failed assertion aborts the process.
    pub fn load_with_assertions(verilog: &Verilog) -> Result<Self> {
        Self::load_with(verilog, Instruments { has_assertions: true, ..Instruments::of(verilog) })
    }

    /// The same, whatever instruments the environment asks for.
    pub fn load_plain(verilog: &Verilog) -> Result<Self> {
        Self::load_with(verilog, Instruments::default())
    }

    /// The same for the output of synthesis.
    pub fn load_netlist(verilog: &Verilog) -> Result<Self> {
        Self::load_with(verilog, Instruments { is_netlist: true, ..Instruments::default() })
    }

    fn load_with(verilog: &Verilog, instruments: Instruments) -> Result<Self> {
        let path = crate::compile::shared_library(verilog, &instruments)?;
        // SAFETY: we built this library from `model.cpp`, and never unload it.
        let interface = unsafe {
            let library = Box::leak(Box::new(libloading::Library::new(path)?));
            let name = format!("{}_interface", verilog.top);
            library.get::<extern "C" fn() -> &'static Interface>(name.as_bytes())?()
        };
        // An assertion follows a pointer to its model's context, so that model cannot be copied either.
        let instrumented = instruments.any().then(|| (verilog.top.clone(), instruments));
        Ok(Self { instrumented, ..Self::linked(interface) })
    }

    /// The same module, but each instance gets a watcher, which runs before each of its ticks.
    pub fn watched<W>(mut self, watcher: impl Fn() -> W + Send + Sync + 'static) -> Self
    where
        W: FnMut(&mut Model) + Send + 'static,
    {
        self.watchers.push(Arc::new(move || Box::new(watcher())));
        self
    }

    /// The same, with a `reset` pin that must be high for the first tick.
    pub fn load_with_reset(verilog: &Verilog) -> Result<Self> {
        Self::load(&with_reset(verilog))
    }

    /// That, with its assertions.
    pub fn load_with_reset_and_assertions(verilog: &Verilog) -> Result<Self> {
        Self::load_with_assertions(&with_reset(verilog))
    }

    /// The port with this Verilog name.
    ///
    /// # Panics
    /// If the module has no such port, or it is wider than 64 bits.
    pub fn pin(&self, name: &str) -> Pin {
        let pin = self.pins.get(name).filter(|pin| pin.bits <= 64);
        *pin.unwrap_or_else(|| panic!("the model has no port `{name}` of at most 64 bits"))
    }

    pub fn has_port(&self, name: &str) -> bool {
        self.pins.contains_key(name)
    }

    /// The same for a port of 64 bits.
    pub fn word_pin(&self, name: &str) -> WordPin {
        let pin = self.pin(name);
        assert_eq!(pin.bits, 64, "{name}");
        WordPin(pin)
    }

    /// A new instance, just out of reset, with every input at zero.
    pub fn instantiate(&self) -> Model {
        self.power_up(0)
    }

    /// A new instance. If the kind has a `reset` pin and the seed is not 0, all its bits are random.
    pub fn power_up(&self, seed: u32) -> Model {
        let mut root = std::ptr::null_mut();
        let files = self.instrumented.as_ref().map(|(top, instruments)| instruments.files(top));
        let files = files.transpose().expect("a folder for coverage or waves").unwrap_or_default();
        let [coverage, waves] = files.clone().map(|file| {
            CString::new(file.unwrap_or_default().into_os_string().into_encoded_bytes()).unwrap_or_default()
        });
        // SAFETY: `create` copies the names.
        let owner =
            unsafe { (self.interface.create)(&mut root, seed as c_int, coverage.as_ptr(), waves.as_ptr()) };
        let ([coverage_file, _], watchers) = (files, self.watchers.iter().map(|make| make()).collect());
        let size = self.pins.values().map(|pin| pin.offset + 1).max().unwrap_or(0);
        let owner = Arc::new(Owner {
            interface: self.interface,
            pointer: owner,
            coverage_file,
            is_plain: self.is_plain(),
        });
        Model { tick: self.interface.tick, root, size, watchers, owner, _arena: None }
    }

    /// The size of an instance's registers and RAMs.
    pub fn state_bytes(&self) -> u64 {
        self.interface.root_bytes as u64
    }

    /// Whether it has no instruments and no watchers, so that its instances can have twins.
    pub fn is_plain(&self) -> bool {
        self.instrumented.is_none() && self.watchers.is_empty()
    }
}

fn with_reset(verilog: &Verilog) -> Verilog {
    let mut verilog = verilog.clone();
    verilog.ports.push(verilog::Port { name: "reset".into(), bits: 1, is_input: true });
    verilog
}

/// What Verilator made for an instance, and what that instance's twins share with it.
struct Owner {
    interface: &'static Interface,
    pointer: *mut c_void,
    coverage_file: Option<PathBuf>,
    is_plain: bool,
}

// SAFETY: only `drop` uses the pointer.
unsafe impl Send for Owner {}
unsafe impl Sync for Owner {}

/// One instance of a module. Set inputs, [`tick`](Self::tick), then get outputs.
pub struct Model {
    tick: unsafe extern "C" fn(root: *mut u8),
    root: *mut u8,
    size: u32,
    watchers: Vec<Watcher>,
    owner: Arc<Owner>,
    /// Where a twin's state lies.
    _arena: Option<Arc<Arena>>,
}

// SAFETY: an instance shares nothing with other instances or with its thread.
unsafe impl Send for Model {}

impl Model {
    /// Runs one clock cycle with the inputs as they stand.
    #[inline]
    pub fn tick(&mut self) {
        if !self.watchers.is_empty() {
            self.show_watchers();
        }
        // SAFETY: `root` lives until `drop`.
        unsafe { (self.tick)(self.root) }
    }

    /// More instances in the same state, side by side in memory. They are made as they are asked for.
    ///
    /// # Panics
    /// Unless its kind is plain. It must also be a tile, all of whose state Verilator has inlined.
    pub fn twins(&self, count: usize, pages: Pages) -> impl Iterator<Item = Self> {
        assert!(self.owner.is_plain, "instruments and watchers cannot be copied");
        // SAFETY: the state is that many bytes of plain data, but for pointers that a tick never follows.
        let state = unsafe { std::slice::from_raw_parts(self.root, self.owner.interface.root_bytes) };
        Arena::copies(state, count, pages).map(|(arena, root)| Self {
            root,
            watchers: Vec::new(),
            owner: Arc::clone(&self.owner),
            _arena: Some(arena),
            ..*self
        })
    }

    /// Has the host start to fetch the instance's registers into its cache.
    #[inline]
    pub fn prefetch(&self) {
        // SAFETY: a prefetch reads nothing.
        unsafe { (self.owner.interface.prefetch)(self.root) }
    }

    #[cold]
    fn show_watchers(&mut self) {
        let mut watchers = std::mem::take(&mut self.watchers);
        watchers.iter_mut().for_each(|watcher| watcher(self));
        self.watchers = watchers;
    }

    /// The port's value.
    #[inline]
    pub fn get(&self, pin: Pin) -> u64 {
        let place = self.place(pin);
        // SAFETY: Verilator keeps a port in the smallest unsigned integer that holds it.
        unsafe {
            match pin.bits {
                33.. => place.cast::<u64>().read(),
                17.. => place.cast::<u32>().read().into(),
                9.. => place.cast::<u16>().read().into(),
                _ => place.read().into(),
            }
        }
    }

    /// Drives an input. Bits beyond its width are dropped.
    #[inline]
    pub fn set(&mut self, pin: Pin, value: u64) {
        let (place, value) = (self.place(pin), value & (u64::MAX >> (64 - pin.bits)));
        // SAFETY: as in `get`.
        unsafe {
            match pin.bits {
                33.. => place.cast::<u64>().write(value),
                17.. => place.cast::<u32>().write(value as u32),
                9.. => place.cast::<u16>().write(value as u16),
                _ => place.write(value as u8),
            }
        }
    }

    /// The port's value.
    #[inline]
    pub fn get_word(&self, WordPin(pin): WordPin) -> u64 {
        self.get(Pin { bits: 64, ..pin })
    }

    /// Drives an input.
    #[inline]
    pub fn set_word(&mut self, WordPin(pin): WordPin, value: u64) {
        self.set(Pin { bits: 64, ..pin }, value);
    }

    #[inline]
    fn place(&self, pin: Pin) -> *mut u8 {
        assert!(pin.offset < self.size, "a pin of another kind of model");
        self.root.wrapping_add(pin.offset as usize)
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        // SAFETY: the pointer came from `create`, and is not used again.
        unsafe { (self.interface.destroy)(self.pointer) };
        if let Some(Err(error)) = self.coverage_file.as_deref().map(Coverage::gather) {
            eprintln!("some coverage is lost: {error:#}");
        }
    }
}
