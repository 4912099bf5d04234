//! Blocks that hold no logic.

/// Gives a wrapper of no logic of its own the rest of `Block`.
macro_rules! passive_block {
    () => {
        fn connect_all(&mut self) {}

        fn update_all(&mut self) {}

        fn has_changed(&self) -> bool {
            false
        }
    };
}
pub(super) use passive_block;
