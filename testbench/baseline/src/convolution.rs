//! Convolution with a 3 by 3 kernel.

/// Fills `output` with the pixels whose windows lie within `image`. The image's rows have `width` pixels, at least three.
///
/// The caller keeps `output` from run to run: a fresh one would time the host's page faults.
pub fn convolve(image: &[f64], width: usize, kernel: [[f64; 3]; 3], output: &mut [f64]) {
    let columns = width - 2;
    for (row, pixels) in output.chunks_exact_mut(columns).enumerate() {
        let line = |down: usize| &image[(row + down) * width..][..columns + 2];
        let lines = [line(0), line(1), line(2)];
        // The terms are written out, since the compiler uses no vectors for a loop over them.
        for (column, pixel) in pixels.iter_mut().enumerate() {
            let dot = |down: usize| {
                let (line, [left, centre, right]) = (lines[down], kernel[down]);
                line[column] * left + line[column + 1] * centre + line[column + 2] * right
            };
            *pixel = dot(0) + dot(1) + dot(2);
        }
    }
}
