//! Builds the sysroot, and prints the `RUSTFLAGS` that name it. To lint the firmware library:
//!
//! ```sh
//! RUSTFLAGS="$(cargo run -q -p kvmsr-toolchain --example rustflags)" \
//!     RUSTC_BOOTSTRAP=1 cargo clippy -p kvmsr-firmware --target riscv64im-unknown-none-elf -- -D warnings
//! ```

fn main() -> anyhow::Result<()> {
    println!("{}", kvmsr_toolchain::rustflags()?);
    Ok(())
}
