//! Module names, which rust-hdl does not record.

use std::marker::PhantomData;

use heck::ToSnakeCase;
use kvmsr_export::NAME_MARK;
use rust_hdl::prelude::*;

/// A field that names its block's Verilog module after the Rust type: `kvmsr_event_queue`.
pub struct Name<T> {
    variant: Option<&'static str>,
    block: PhantomData<T>,
}

impl<T> Name<T> {
    /// A name with a suffix, for instances of one type that differ.
    pub fn variant(suffix: &'static str) -> Self {
        Self { variant: Some(suffix), block: PhantomData }
    }
}

impl<T> Default for Name<T> {
    fn default() -> Self {
        Self { variant: None, block: PhantomData }
    }
}

impl<T> Logic for Name<T> {
    fn update(&mut self) {}
}

impl<T> Block for Name<T> {
    super::passive_block!();

    fn accept(&self, _: &str, probe: &mut dyn Probe) {
        let path = std::any::type_name::<T>().split('<').next().unwrap_or_default();
        let name = path.rsplit("::").next().unwrap_or_default().to_snake_case();
        let suffix = self.variant.map(|suffix| format!("_{suffix}")).unwrap_or_default();
        let names = format!("{NAME_MARK}kvmsr_{name}{suffix}{NAME_MARK}{path}");
        probe.visit_start_namespace(&names, self);
        probe.visit_end_namespace(&names, self);
    }
}
