//! `println!`, `assert!` and `panic!` without `core::fmt`, which is too large for a lane.
//!
//! A lane sends the address of the format string and then the raw operands, and the host formats
//! them. A thread never waits in between, so a lane's lines do not mix.

#[cfg(target_os = "none")]
mod macros;
mod show;

pub use show::{ByName, ByValue, Operand, Show, group, punctuate};

pub use crate::event::host::{DEBUG, begin_text, end_line};

/// Sends any value: as itself if it is [`Show`], and otherwise as the name of its type.
#[doc(hidden)]
#[macro_export]
macro_rules! __show {
    ($value:expr) => {{
        #[allow(unused_imports)]
        use $crate::print::{ByName, ByValue};
        (&$crate::print::Operand($value)).send()
    }};
}

/// Makes a struct [`Show`].
#[doc(hidden)]
#[macro_export]
macro_rules! __show_fields {
    ($name:ident, $($field:ident),*) => {
        impl $crate::print::Show for $name {
            fn show(&self) {
                let mut _before = " ";
                let fields = || {$(
                    $crate::print::punctuate(::core::mem::replace(&mut _before, ", "));
                    $crate::print::punctuate(concat!(stringify!($field), ": "));
                    $crate::__show!(&self.$field);
                )*};
                $crate::print::group(concat!(stringify!($name), " {"), fields, " }");
            }
        }
    };
}
