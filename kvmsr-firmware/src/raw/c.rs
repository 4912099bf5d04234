//! The declarations and exports through which Rust and C call each other.

/// Links a file of C or freestanding C++, and declares the functions of it that the program calls.
///
/// The path is from the file that has this call. The compiler cannot check the declarations against the C, so the caller vouches for them.
///
/// ```ignore
/// link_c! {
///     "mix.c";
///     fn mix(word: u64) -> u64;
/// }
/// ```
#[macro_export]
macro_rules! link_c {
    ($path:literal; $($visibility:vis fn $name:ident($($operand:ident: $kind:ty),* $(,)?) $(-> $answer:ty)?;)*) => {
        // This lists the file among the program's sources, where the firmware build finds it.
        const _: &[u8] = include_bytes!($path);

        unsafe extern "C" {
            $($visibility safe fn $name($($operand: $kind),*) $(-> $answer)?;)*
        }
    };
}

/// Makes a program of the C that is linked with it. The firmware build writes this call, from the names in the C's object file.
#[doc(hidden)]
#[macro_export]
macro_rules! c_program {
    (words = $words:literal; $($job:literal $(: $op:literal)?;)*) => {
        type Arguments = [u64; $words];

        unsafe extern "C" {
            safe fn kv_main(arguments: &mut Arguments) -> u64;
        }

        fn main(mut arguments: Arguments) -> u64 {
            kv_main(&mut arguments)
        }

        $crate::entry!(main);
        $($crate::c_program!(@job $job $($op)?);)*
        $crate::c_program! { @export
            kv__emit = emit(key, value);
            kv__emit_to_each = emit_to_each(keys, len, value);
            kv__print = print(kind, first, second);
            kv__end_line = end_line();
            kv__fail = fail(site);
            kv__check_index = check_index(index, len, site);
            kv__record_write = record_write(address, word, site);
        }
    };
    (@export $($export:ident = $name:ident($($operand:ident),*);)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $export($($operand: u64),*) {
            $crate::c::$name($($operand),*);
        }
    )*};
    (@job $job:literal $($op:literal)?) => {
        const _: () = {
            unsafe extern "C" {
                #[link_name = concat!("kv__map__", $job)]
                safe fn map(arguments: &Arguments, key: u64) -> f64;
                #[link_name = concat!("kv__reduce__", $job)]
                safe fn reduce(arguments: &Arguments, key: u64, value: u64) -> f64;
            }

            #[unsafe(export_name = concat!("kv__run__", $job))]
            extern "C" fn run(name: *const u8, bytes: usize, arguments: &Arguments, maps: u64, keys: u64) -> f64 {
                // SAFETY: `kv_run` passes a string literal. Only the host reads it.
                let name = unsafe { core::str::from_utf8_unchecked(core::slice::from_raw_parts(name, bytes)) };
                $crate::c_program!(@run name, *arguments, maps, keys, map, reduce $(, $op)?)
            }
        };
    };
    (@run $name:expr, $arguments:expr, $maps:expr, $keys:expr, $map:ident, $reduce:ident) => {
        $crate::c::run_map($name, $arguments, $maps, |arguments, key| $map(arguments, key))
    };
    (@run $name:expr, $arguments:expr, $maps:expr, $keys:expr, $map:ident, $reduce:ident, $op:literal) => {
        $crate::c::run_job::<_, $op>(
            $name,
            $arguments,
            [$maps, $keys],
            |arguments, key| $map(arguments, key),
            |arguments, key, value| $reduce(arguments, key, value),
        )
    };
}
