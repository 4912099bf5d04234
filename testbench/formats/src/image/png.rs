//! Images as PNG.

use std::io::{self, Cursor, Read, Write};

use png::{BitDepth, ColorType, Decoder, DecodingError, Encoder, Limits};

use super::{Image, checked_size};
use crate::MAX_PIXELS;
use crate::memory::check_memory;

pub(super) const SIGNATURE: &[u8] = b"\x89PNG";
/// Room for the largest image in 16-bit RGBA, uncompressed.
const MAX_FILE_BYTES: u64 = 9 * MAX_PIXELS;
/// The signature and the IHDR chunk.
const HEADER_BYTES: u64 = 33;

pub(super) fn read(mut file: impl Read) -> Result<Image, String> {
    // The decoder wants to seek, which pipes and gzip cannot, so it reads from memory.
    let mut bytes = Vec::new();
    file.by_ref().take(HEADER_BYTES).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    let (width, height) = Decoder::new(Cursor::new(&bytes)).read_header_info().map_err(damaged)?.size();
    let (rows, columns) = checked_size(height.into(), width.into())?;
    file.take(MAX_FILE_BYTES).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(format!("the PNG is longer than the limit of {MAX_FILE_BYTES} bytes"));
    }

    // The decoder's own unpacking stays off, because it rescales values of fewer than 8 bits.
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: MAX_FILE_BYTES as usize });
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let packed_bytes = reader.output_buffer_size().ok_or("the PNG does not fit in memory")?;
    check_memory(2 * packed_bytes + 8 * rows * columns)?;
    let mut packed = vec![0; packed_bytes];
    let frame = reader.next_frame(&mut packed).map_err(damaged)?;
    if (frame.width, frame.height) != (width, height) {
        return Err("the PNG's first frame does not fill the image".to_owned());
    }

    let palette = reader.info().palette.as_deref().unwrap_or_default().as_chunks::<3>().0;
    let bits = frame.bit_depth as u8;
    let mut pixels = Vec::with_capacity(rows * columns);
    for line in packed.chunks_exact(frame.line_size) {
        for column in 0..columns {
            let channel = |channel| sample(line, column * frame.color_type.samples() + channel, bits.into());
            pixels.push(match frame.color_type {
                ColorType::Grayscale | ColorType::GrayscaleAlpha => channel(0).into(),
                ColorType::Rgb | ColorType::Rgba => luma([0, 1, 2].map(channel)),
                ColorType::Indexed => {
                    let colour = palette.get(usize::from(channel(0)));
                    luma(colour.ok_or("a pixel's colour is not in the PNG's palette")?.map(u16::from))
                }
            });
        }
    }
    let bits = if frame.color_type == ColorType::Indexed { 8 } else { bits };
    Ok(Image::new(rows, columns, pixels).with_png_bits(bits))
}

/// Samples are packed from the most significant bit.
fn sample(line: &[u8], index: usize, bits: usize) -> u16 {
    let (byte, bit) = (index * bits / 8, index * bits % 8);
    match bits {
        16 => u16::from_be_bytes([line[byte], line[byte + 1]]),
        _ => (line[byte] << bit >> (8 - bits)).into(),
    }
}

/// The weights of ITU-R BT.601, in integers so that a grey keeps its exact value.
fn luma(colour: [u16; 3]) -> f64 {
    let [red, green, blue] = colour.map(u32::from);
    f64::from(299 * red + 587 * green + 114 * blue) / 1000.0
}

fn damaged(error: DecodingError) -> String {
    format!("the PNG is truncated or damaged ({error})")
}

pub(super) fn write(image: &Image, output: &mut dyn Write) -> io::Result<()> {
    // Ties go to even, as in NumPy, and the casts clamp.
    let rounded = image.pixels.iter().map(|pixel| pixel.round_ties_even());
    let (depth, samples): (_, Vec<u8>) = match image.png_bits {
        ..=8 => (BitDepth::Eight, rounded.map(|pixel| pixel as u8).collect()),
        _ => (BitDepth::Sixteen, rounded.flat_map(|pixel| (pixel as u16).to_be_bytes()).collect()),
    };
    let side = |length| u32::try_from(length).map_err(io::Error::other);
    // Encoding in memory keeps the kind of a write error, which the encoder would hide.
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, side(image.columns)?, side(image.rows)?);
    encoder.set_color(ColorType::Grayscale);
    encoder.set_depth(depth);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    output.write_all(&bytes)
}
