//! Images as NumPy arrays.

use std::io::{self, Read, Write};

use super::{Image, checked_size};
use crate::memory::check_memory;
use crate::text::field;

pub(super) const SIGNATURE: &[u8] = b"\x93NUMPY";
/// NumPy's own limit.
const MAX_HEADER_BYTES: u64 = 10_000;

pub(super) fn read(mut file: impl Read) -> Result<Image, String> {
    let header = read_header(&mut file)?;
    let Header { dtype, fortran_order, shape } = Header::parse(&header).ok_or_else(|| {
        format!("the .npy header does not describe a plain array: {}", field::shown(header.as_bytes()))
    })?;
    let [rows, columns] = shape[..] else {
        return Err(format!("expected a 2-D array, found one of shape {shape:?}"));
    };
    let (rows, columns) = checked_size(rows, columns)?;
    let element = Element::of(dtype).ok_or_else(|| {
        format!("dtype {dtype:?} is not supported: expected bool, or integers or floats of up to 64 bits")
    })?;

    let data = read_exactly(&mut file, (rows * columns * element.bytes) as u64, "data")?;
    if file.read(&mut [0]).map_err(|error| error.to_string())? > 0 {
        return Err(format!("more data follows the {rows} x {columns} array"));
    }
    check_memory(8 * rows * columns)?;
    let pixels = (0..rows * columns).map(|pixel| {
        let stored = if fortran_order { pixel % columns * rows + pixel / columns } else { pixel };
        element.value(&data[stored * element.bytes..][..element.bytes])
    });
    Ok(Image::new(rows, columns, pixels.collect()))
}

fn read_header(file: &mut impl Read) -> Result<String, String> {
    let length_bytes = match read_exactly(file, 8, "signature")?[SIGNATURE.len()] {
        1 => 2,
        2 | 3 => 4,
        version => return Err(format!(".npy version {version} is not supported: expected 1 to 3")),
    };
    let stated = read_exactly(file, length_bytes, "header length")?;
    let length = stated.iter().rev().fold(0, append_byte);
    if length > MAX_HEADER_BYTES {
        return Err(format!("a header of {length} bytes is above the limit of {MAX_HEADER_BYTES}"));
    }
    Ok(String::from_utf8_lossy(&read_exactly(file, length, "header")?).into_owned())
}

/// Memory grows with the bytes found, whatever `length` claims.
fn read_exactly(file: &mut impl Read, length: u64, part: &str) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    match file.take(length).read_to_end(&mut bytes).map_err(|error| error.to_string())? {
        found if found as u64 == length => Ok(bytes),
        found => Err(format!("the file ends after {found} of the {length} bytes of its {part}")),
    }
}

/// The Python dictionary that describes an array. Crates for it bring a whole Python parser to build.
struct Header<'a> {
    dtype: &'a str,
    fortran_order: bool,
    shape: Vec<u64>,
}

impl<'a> Header<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        const QUOTES: [char; 2] = ['\'', '"'];
        let after = |key| {
            Some(text.split_once(key)?.1.strip_prefix(QUOTES)?.trim_start().strip_prefix(':')?.trim_start())
        };
        let dtype = after("descr")?.strip_prefix(QUOTES)?.split_once(QUOTES)?.0;
        let fortran_order = match after("fortran_order")? {
            order if order.starts_with("True") => true,
            order if order.starts_with("False") => false,
            _ => return None,
        };
        let sides = after("shape")?.strip_prefix('(')?.split_once(')')?.0.trim().split_terminator(',');
        // Python 2 wrote long integers as `3L`.
        let shape =
            sides.map(|side| side.trim().trim_end_matches('L').parse().ok()).collect::<Option<_>>()?;
        Some(Self { dtype, fortran_order, shape })
    }
}

/// How one number is stored.
struct Element {
    bytes: usize,
    big_endian: bool,
    from_bits: fn(u64) -> f64,
}

impl Element {
    fn of(dtype: &str) -> Option<Self> {
        let (kind, bytes) = dtype.trim_start_matches(['<', '>', '|', '=']).split_at_checked(1)?;
        let bytes = bytes.parse().ok()?;
        let from_bits: fn(u64) -> f64 = match (kind, bytes) {
            ("b", 1) => |bits| f64::from(bits != 0),
            ("u", 1 | 2 | 4 | 8) => |bits| bits as f64,
            ("i", 1) => |bits| f64::from(bits as i8),
            ("i", 2) => |bits| f64::from(bits as i16),
            ("i", 4) => |bits| f64::from(bits as i32),
            ("i", 8) => |bits| bits as i64 as f64,
            ("f", 2) => half_from_bits,
            ("f", 4) => |bits| f32::from_bits(bits as u32).into(),
            ("f", 8) => f64::from_bits,
            _ => return None,
        };
        Some(Self { bytes, big_endian: dtype.starts_with('>'), from_bits })
    }

    fn value(&self, bytes: &[u8]) -> f64 {
        let bytes = bytes.iter();
        (self.from_bits)(if self.big_endian {
            bytes.fold(0, append_byte)
        } else {
            bytes.rev().fold(0, append_byte)
        })
    }
}

fn append_byte(bits: u64, &byte: &u8) -> u64 {
    bits << 8 | u64::from(byte)
}

/// IEEE 754 binary16: a sign, 5 bits of exponent and 10 of fraction.
fn half_from_bits(bits: u64) -> f64 {
    const LEAST: f64 = 1.0 / (1 << 24) as f64;
    let magnitude = match (bits >> 10 & 0x1f, bits & 0x3ff) {
        (0, fraction) => fraction as f64 * LEAST,
        (0x1f, 0) => f64::INFINITY,
        (0x1f, _) => f64::NAN,
        (exponent, fraction) => ((0x400 | fraction) << (exponent - 1)) as f64 * LEAST,
    };
    if bits & 0x8000 == 0 { magnitude } else { -magnitude }
}

pub(super) fn write(image: &Image, output: &mut dyn Write) -> io::Result<()> {
    // The padding starts the data at byte 128, a multiple of 64 as the format asks.
    const HEADER_BYTES: u16 = 118;
    let header =
        format!("{{'descr': '<f8', 'fortran_order': False, 'shape': ({}, {}), }}", image.rows, image.columns);
    output.write_all(&[SIGNATURE, &[1, 0], &HEADER_BYTES.to_le_bytes()].concat())?;
    writeln!(output, "{header:0$}", usize::from(HEADER_BYTES) - 1)?;
    image.pixels.iter().try_for_each(|pixel| output.write_all(&pixel.to_le_bytes()))
}
