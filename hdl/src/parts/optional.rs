//! Ports and parts that only some builds of a block have.

use std::ops::{Deref, DerefMut};

use rust_hdl::prelude::*;

/// A signal, a register or a block that may be absent, as it is by default.
///
/// Logic may name it only under a test of a `Param<Bit>`, which the exporter resolves as Verilog does a `generate if`.
#[derive(Default)]
pub struct Optional<T> {
    /// A block may be too large to pass through many frames of a thread's stack.
    inner: Box<T>,
    is_present: bool,
}

impl<T: Default> Optional<T> {
    pub fn made_if(is_present: bool, make: impl FnOnce() -> T) -> Self {
        Self { inner: if is_present { Box::new(make()) } else { Box::default() }, is_present }
    }

    pub fn present_if(is_present: bool) -> Self {
        Self::made_if(is_present, T::default)
    }

    pub fn is_present(&self) -> bool {
        self.is_present
    }
}

impl<T> Deref for Optional<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.inner
    }
}

impl<T> DerefMut for Optional<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.inner
    }
}

impl<T> Logic for Optional<T> {
    fn update(&mut self) {}
}

impl<T: Block> Block for Optional<T> {
    fn connect_all(&mut self) {
        self.inner.connect_all();
    }

    fn update_all(&mut self) {
        self.inner.update_all();
    }

    fn has_changed(&self) -> bool {
        self.inner.has_changed()
    }

    fn accept(&self, name: &str, probe: &mut dyn Probe) {
        if self.is_present {
            self.inner.accept(name, probe);
        }
    }
}
