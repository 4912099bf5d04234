//! Makes `core` leave a panic's message where a lane's panic handler can read it.
//!
//! A handler that asks its `PanicInfo` for the message links `core::fmt`. So each of `core`'s common
//! panics gets one more statement, which stores its text and its numbers. One that this compiler's
//! source spells differently is left alone, and then names only its line.
//!
//! It also changes `libm`, which computes a few `f32`s only to raise floating-point flags. A lane has no instruction for those.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use anyhow::Result;

const PANICKING: &str = "library/core/src/panicking.rs";

/// A text, how many of the numbers are for its placeholders, and the numbers.
const MESSAGE: &str = r#"
#[unsafe(export_name = "__panic_message")]
static mut MESSAGE: (*const str, usize, [usize; 3]) = ("", 0, [0; 3]);

#[inline]
#[rustc_const_stable_indirect]
#[rustc_allow_const_fn_unstable(const_eval_select)]
pub(crate) const fn leave(text: &str, count: usize, numbers: [usize; 3]) {
    // A constant cannot write a static.
    const fn in_a_constant(_: &str, _: usize, _: [usize; 3]) {}
    #[inline]
    fn on_a_lane(text: &str, count: usize, numbers: [usize; 3]) {
        unsafe { MESSAGE = (text, count, numbers) }
    }
    crate::intrinsics::const_eval_select((text, count, numbers), in_a_constant, on_a_lane)
}
"#;

/// A file, the end of a function's first line there, and its message.
const PANICS: [(&str, &str, &str); 6] = [
    (PANICKING, "fn panic(expr: &'static str) -> ! {", "(expr, 0, [0; 3])"),
    (PANICKING, "fn $lang() -> ! {", "($message, 0, [0; 3])"),
    (
        PANICKING,
        "fn panic_bounds_check(index: usize, len: usize) -> ! {",
        r#"("index out of bounds: the len is {} but the index is {}", 2, [len, index, 0])"#,
    ),
    (
        "library/core/src/slice/index.rs",
        "fn slice_index_fail(start: usize, end: usize, len: usize) -> ! {",
        r#"("the range {}..{} is out of bounds: the len is {}", 3, [start, end, len])"#,
    ),
    ("library/core/src/option.rs", "fn expect_failed(msg: &str) -> ! {", "(msg, 0, [0; 3])"),
    (
        "library/core/src/result.rs",
        "fn unwrap_failed(msg: &str, error: &dyn fmt::Debug) -> ! {",
        "(msg, 0, [0; 3])",
    ),
];

/// The macro through which `libm` raises flags, and the file that includes `libm` by a path of `..`, which must not follow a link.
const FLAG_RAISER: (&str, &str) =
    ("library/compiler-builtins/libm/src/math/mod.rs", "unsafe { ::core::ptr::read_volatile(&$e) }");
const LIBM_USER: &str = "library/compiler-builtins/compiler-builtins/src/math/mod.rs";

/// The part of a cache key that stands for the changes.
pub fn identity() -> String {
    format!("{MESSAGE}{PANICS:?}{FLAG_RAISER:?}")
}

/// Fills the folder `overlay` with links into `source`, but for the files that change.
pub fn make(source: &Path, overlay: &Path) -> Result<()> {
    mirror(source, overlay, Path::new(""))
}

fn mirror(source: &Path, overlay: &Path, folder: &Path) -> Result<()> {
    for entry in fs::read_dir(source.join(folder))? {
        let path = folder.join(entry?.file_name());
        let (original, copy) = (source.join(&path), overlay.join(&path));
        let mut copied = PANICS.iter().map(|panic| panic.0).chain([FLAG_RAISER.0, LIBM_USER]);
        if !copied.any(|file| Path::new(file).starts_with(&path)) {
            symlink(original, copy)?;
        } else if original.is_dir() {
            fs::create_dir(copy)?;
            mirror(source, overlay, &path)?;
        } else {
            fs::write(copy, changed(&path, fs::read_to_string(original)?))?;
        }
    }
    Ok(())
}

/// Every line keeps its number.
fn changed(path: &Path, mut text: String) -> String {
    for (_, head, message) in PANICS.iter().filter(|(file, ..)| path == Path::new(file)) {
        text = text.replace(head, &format!("{head} crate::panicking::leave{message};"));
    }
    if path == Path::new(FLAG_RAISER.0) {
        text = text.replace(FLAG_RAISER.1, "$e");
    }
    if path == Path::new(PANICKING) { text + MESSAGE } else { text }
}
