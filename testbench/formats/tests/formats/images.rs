//! Images and kernels.

use std::path::Path;

use kvmsr_formats::{Image, ImageFormat, read_image, read_image_with};
use png::{BitDepth, ColorType};
use sha2::{Digest, Sha256};

use crate::support::{assert_refused_by, gzip, read_with, shared};

fn read(contents: impl AsRef<[u8]>) -> Result<Image, String> {
    read_with(read_image, "image", contents)
}

fn written(image: &Image, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Vec::new();
    image.write(format, &mut bytes).unwrap();
    bytes
}

fn npy(dtype: &str, fortran_order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': {dtype}, 'fortran_order': {fortran_order}, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x02\x00", &(header.len() as u32).to_le_bytes()[..], header.as_bytes(), data].concat()
}

/// A PNG of one row of two pixels.
fn png(colour: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 2, 1);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(&[7, 7, 7, 0, 100, 0]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

#[test]
fn arrays_of_every_real_type_are_read() {
    for (dtype, data, pixels) in [
        ("'|b1'", &[1, 0][..], [1.0, 0.0]),
        ("'|i1'", &[0xff, 2], [-1.0, 2.0]),
        ("'<u2'", &[0xff, 0xff, 1, 0], [65535.0, 1.0]),
        ("'>i2'", &[0xff, 0xfe, 1, 0], [-2.0, 256.0]),
        ("'<i4'", [-3, 4].map(i32::to_le_bytes).as_flattened(), [-3.0, 4.0]),
        ("'>i8'", [-3, 1 << 40].map(i64::to_be_bytes).as_flattened(), [-3.0, 1_099_511_627_776.0]),
        ("'>f2'", &[0xc1, 0, 0, 1], [-2.5, 1.0 / 16_777_216.0]),
        ("'>f4'", [0.5, -8.0].map(f32::to_be_bytes).as_flattened(), [0.5, -8.0]),
    ] {
        assert_eq!(read(npy(dtype, "False", "(1, 2)", data)).unwrap().pixels(), pixels, "{dtype}");
    }
    let image = read(npy("'|u1'", "True", "(2L, 3L)", &[1, 4, 2, 5, 3, 6])).unwrap();
    assert_eq!((image.rows(), image.pixels()), (2, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0][..]));
}

#[test]
fn pngs_give_raw_values_and_luma() {
    for (colour, depth, data, pixels, bits) in [
        (ColorType::Grayscale, BitDepth::One, &[0x40][..], [0.0, 1.0], 1),
        (ColorType::Grayscale, BitDepth::Four, &[0xf3], [15.0, 3.0], 4),
        (ColorType::GrayscaleAlpha, BitDepth::Sixteen, &[1, 2, 0, 0, 0, 3, 9, 9], [258.0, 3.0], 16),
        (ColorType::Rgba, BitDepth::Eight, &[100, 0, 0, 0, 0, 0, 100, 9], [29.9, 11.4], 8),
        (ColorType::Indexed, BitDepth::Two, &[0x40], [58.7, 7.0], 8),
    ] {
        let image = read(png(colour, depth, data)).unwrap();
        assert_eq!((image.pixels(), image.png_bits()), (&pixels[..], bits), "{colour:?}");
    }
}

#[test]
fn bad_binary_images_are_refused() {
    for (contents, words) in [
        (npy("'<c8'", "False", "(1, 1)", &[0; 8]), "\"<c8\" is not supported"),
        (npy("[('a', '|u1')]", "False", "(1, 1)", &[0]), "plain array"),
        (npy("'|u1'", "False", "(1,)", &[0]), "2-D"),
        (npy("'|u1'", "False", "(0, 4)", &[]), "empty"),
        (npy("'|u1'", "False", "(1, 1)", &[0, 0]), "more data"),
        (npy("'|u1'", "False", "(9999999999, 9999999999)", &[]), "limit"),
        (b"\x93NUMPY\x02\x00\xff\xff\xff\xff".to_vec(), "limit"),
        (png(ColorType::Indexed, BitDepth::Two, &[0xc0]), "palette"),
        (b"\xff\xd8\xff\xe0".to_vec(), "JPEG"),
    ] {
        let message = read(contents).unwrap_err();
        assert!(message.starts_with("image: ") && message.contains(words), "{message}");
    }
}

#[test]
fn truncation_never_changes_the_pixels() {
    let image = Image::new(2, 2, vec![1.0, 2.0, 3.0, 4.0]);
    for bytes in [ImageFormat::Npy, ImageFormat::Png].map(|format| written(&image, format)) {
        for length in 0..bytes.len() {
            assert!(read(&bytes[..length]).ok().is_none_or(|found| found.pixels() == image.pixels()));
        }
    }
}

#[test]
fn text_is_read_as_it_is_saved() {
    for text in [
        "1\t2\n3\t-4.5\n",
        "  1   2\r\n# c\r\n\r\n  3 -4.5",
        "Scan 7 of May,\na,b\n1, 2\n\n\"3\",-4.5\n",
        ",0,1\n0,1,2\n1,3,-4.5\n",
        "# a,b\n1,2 # c\n3,-4.5\n",
        "a,b,\n1,2,\n3,-4.5,\n",
        ";a;b\n;1;2\n;3;-4.5\n",
        "\"\",\"V1\",\"V2\"\n\"1\",1,2\n\"2\",3,-4.5\n",
        "\"V1\" \"V2\"\n\"1\" 1 2\n\"2\" 3 -4.5\n",
        "\ta\tb\n0\t1\t2\n1\t3\t-4.5\n",
        "a,b,note\n1,2,see row 2\n3,-4.5,\n",
    ] {
        let image = read(text).unwrap();
        assert_eq!((image.rows(), image.pixels()), (2, &[1.0, 2.0, 3.0, -4.5][..]), "{text}");
    }
}

#[test]
fn bad_text_is_refused() {
    assert_refused_by(
        read_image,
        "i.csv",
        &[
            ("", 0, "empty"),
            ("# c\n", 0, "no numbers"),
            ("1 2\n3\n", 2, "length is 1"),
            ("1,2,3\n4,,6\n", 2, "missing"),
            ("1,2\n,\n3,4\n", 2, "row is empty"),
            ("a\tb\n\t\n1\t2\n3\t4\n", 2, "row is empty"),
            ("1,2\n3,4\n,\n", 3, "row is empty"),
            ("1,2,\n3,4,\n", 1, "column 3 is empty"),
            (";1;2\n;3;4\n", 1, "column 1 is empty"),
            ("a,b,c\n1,2,\n3,4,\n", 2, "column 3 is empty"),
            ("0,1,2\n8,6,4\n", 1, "--header"),
            ("0 1 2\n8.5 6.0 4.0\n", 1, "--header"),
            ("x,2\n3,4\n", 1, "not a number"),
            ("about 1,2,3\n4,5,6\n", 1, "not a number"),
            ("about 1\t2\t3\n4\t5\t6\n", 1, "not a number"),
            ("a,b\n1,x\n3,4\n", 2, "not a number"),
            ("a,b\n1,NA\n3,NA\n", 2, "not a number"),
            (",a\n0,x\n", 2, "not a number"),
            ("1,2\n#N/A,4\n", 2, "not a number"),
            ("1,5;2,5\n", 1, "not a number"),
            ("1;2,5\n", 1, "with a point"),
        ],
    );
    assert_refused_by(read_image, "i.PNG", &[("1 2\n", 0, "signature")]);
}

#[test]
fn a_first_row_that_counts_is_pixels_in_a_ramp_and_otherwise_as_the_user_says() {
    assert_eq!(read("0,1\n2,3\n").unwrap().pixels(), [0.0, 1.0, 2.0, 3.0]);
    for (has_header, pixels) in [(true, &[9.0, 7.0][..]), (false, &[0.0, 1.0, 9.0, 7.0])] {
        let image = read_with(|path| read_image_with(path, Some(has_header)), "i", "0,1\n9,7\n");
        assert_eq!(image.unwrap().pixels(), pixels);
    }
}

#[test]
fn npy_and_tsv_read_back_exactly() {
    let image = Image::new(2, 3, vec![0.1 + 0.2, -1e300, 5e-324, 1.0 / 3.0, f64::INFINITY, 7.0]);
    for format in [ImageFormat::Npy, ImageFormat::Tsv] {
        let stored = gzip(written(&image, format));
        let found = read(&stored).unwrap();
        assert_eq!((found.rows(), found.pixels()), (2, image.pixels()));
        assert_eq!(found.sha256().unwrap(), hex::encode(Sha256::digest(stored)));
    }
}

#[test]
fn png_output_is_rounded_and_clamped() {
    let image = Image::new(1, 4, vec![-3.0, 1.6, 300.4, 1e9]);
    assert_eq!(read(written(&image, ImageFormat::Png)).unwrap().pixels(), [0.0, 2.0, 255.0, 255.0]);
    let deep = written(&image.with_png_bits(16), ImageFormat::Png);
    assert_eq!(read(deep).unwrap().pixels(), [0.0, 2.0, 300.0, 65535.0]);
}

#[test]
fn the_extension_chooses_the_output_format() {
    let of = |name| ImageFormat::of_output(Path::new(name));
    assert_eq!(
        ["a.NPY.gz", "a.Png", "-"].map(of),
        [ImageFormat::Npy, ImageFormat::Png, ImageFormat::Tsv].map(Ok)
    );
    assert!(of("a.jpg").unwrap_err().contains(".npy, .png or .tsv"));
}

#[test]
fn kernels_parse() {
    for text in ["1,0,-1;2,0,-2", " 1 0 -1; 2, 0, -2;"] {
        let kernel: Image = text.parse().unwrap();
        assert_eq!((kernel.rows(), kernel.pixels()), (2, &[1.0, 0.0, -1.0, 2.0, 0.0, -2.0][..]));
    }
    for (text, words) in
        [("", "no numbers"), ("1,2;3", "row 2 has length 1"), ("1,,2", "missing"), ("nan", "finite")]
    {
        assert!(text.parse::<Image>().unwrap_err().contains(words), "{text}");
    }
}

#[test]
fn a_published_photograph_is_read() {
    let Some(path) = shared("image/camera.png") else { return };
    let image = read_image(&path).unwrap();
    assert_eq!((image.rows(), image.columns(), image.pixels().iter().sum::<f64>()), (512, 512, 33_832_495.0));
}
