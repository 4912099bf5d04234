//! The `kvmsr` command.

fn main() -> std::process::ExitCode {
    kvmsr::main()
}
