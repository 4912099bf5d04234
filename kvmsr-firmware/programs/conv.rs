//! Convolution: one task for each output pixel weighs the 3 by 3 window under it.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        pub image: Array2<f64>,
        pub kernel: [[f64; 3]; 3],
        /// Of the image's shape. Its last two rows and columns are not written.
        pub output: Array2<f64>,
    }
}

pub fn main(Args { image, kernel, output }: Args) {
    let filter = kv_map(image.windows::<3, 3>(), move |_, _, window| {
        // A sum for each column, so that no multiply-add waits for the one before it.
        let mut sums = [0.0; 3];
        for (values, weights) in window.rows().zip(&kernel) {
            sums = core::array::from_fn(|column| values[column].mul_add(weights[column], sums[column]));
        }
        output.set_under(window, sums[0] + sums[1] + sums[2]);
    });
    filter.run();
}
