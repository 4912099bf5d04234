//! Sparse matrix times vector: each column, scaled by its element of the vector, is added to the product.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Entry {
        pub row: u64,
        pub value: f64,
    }

    pub struct Args {
        pub columns: Array<Array<Entry>>,
        pub vector: Array<f64>,
        pub product: Array<f64>,
    }
}

pub fn main(Args { columns, vector, product }: Args) {
    kv_map(product.keys(), move |_, row, ()| product.set(row, 0.0)).run();

    let scale = kv_map(columns, move |map, column, entries| {
        let factor = vector.get(column);
        map.for_each(entries, move |Entry { row, value }| map.kv_map_emit(row, value * factor));
    });
    let add = kv_reduce(product, move |reduce, row, sum: f64| {
        reduce.kv_reduce_emit(row, product.get(row) + sum);
    });
    kv_map_shuffle_reduce(scale, add.combine_with(op::Add));
}
