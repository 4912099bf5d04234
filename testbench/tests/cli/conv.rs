//! `kvmsr run conv`.

use kvmsr_formats::{Image, ImageFormat, read_image};

use crate::support::{Folder, Table, every_machine, random_machine};

const IDENTITY: &str = "--kernel 0,0,0;0,1,0;0,0,0";

fn text(rows: &[Vec<f64>], row_end: &str) -> String {
    let row = |row: &Vec<f64>| row.iter().map(f64::to_string).collect::<Vec<_>>().join(",");
    rows.iter().map(row).collect::<Vec<_>>().join(row_end)
}

fn pixels(folder: &Folder, arguments: &str) -> Vec<Vec<f64>> {
    let table = Table::parse(&folder.pass(&format!("run conv {arguments} --output -")));
    table.0.iter().map(|row| row.iter().map(|pixel| pixel.parse().unwrap()).collect()).collect()
}

/// Small integers, whose sums are exact in any order.
fn random(rng: &mut fastrand::Rng, rows: usize, columns: usize) -> Vec<Vec<f64>> {
    (0..rows).map(|_| (0..columns).map(|_| rng.i8(..).into()).collect()).collect()
}

fn assert_random_image_is_right(rng: &mut fastrand::Rng, rows: usize, columns: usize, flags: &str) {
    let (image, kernel) = (random(rng, rows, columns), random(rng, 3, 3));
    let at = |y: usize, x: usize| (0..9).map(|n| image[y + n / 3][x + n % 3] * kernel[n / 3][n % 3]).sum();
    let expected: Vec<Vec<f64>> =
        (0..rows - 2).map(|y| (0..columns - 2).map(|x| at(y, x)).collect()).collect();
    let folder = Folder::with("i.csv", text(&image, "\n"));
    let found = pixels(&folder, &format!("i.csv --kernel {} {flags}", text(&kernel, ";")));
    assert_eq!(found, expected, "{rows} x {columns}, {flags}");
}

#[test]
fn the_kernel_is_neither_flipped_nor_scaled() {
    let folder = Folder::with("i.txt", "1 2 4 8\n0 0 3 0\n0 5 0 0\n");
    assert_eq!(folder.pass("run conv i.txt --kernel -1,0,1;-2,0,2;0,0,0 --output -"), "9.0\t6.0\n");
}

#[test]
fn the_default_kernel_is_a_gaussian_blur() {
    let folder = Folder::with("i.txt", "0 0 0 0 0\n0 0 0 0 0\n0 0 16 0 0\n0 0 0 0 0\n0 0 0 0 0\n");
    assert_eq!(pixels(&folder, "i.txt"), [[1.0, 2.0, 1.0], [2.0, 4.0, 2.0], [1.0, 2.0, 1.0]]);
}

#[test]
fn a_product_is_not_rounded_before_it_is_added() {
    let (above_one, tiny) = (1.0 + 2f64.powi(-30), 2f64.powi(-60));
    let folder = Folder::with("i.txt", format!("{} 0 0\n{above_one} 0 0\n0 0 0\n", 1.0 + 2f64.powi(-29)));
    assert_eq!(pixels(&folder, &format!("i.txt --kernel -1,0,0;{above_one},0,0;0,0,0 --lanes 1")), [[tiny]]);
}

#[test]
fn a_missing_value_spoils_only_the_windows_over_it() {
    let folder = Folder::with("i.txt", "nan 1 1 1 inf\n1 1 1 1 1\n1 1 1 1 1\n");
    assert_eq!(folder.pass("run conv i.txt --lanes 8 --output -"), "NaN\t1.0\tinf\n");
}

#[test]
fn the_extension_chooses_the_format_of_the_output() {
    let folder = Folder::with("i.txt", "0 0 0 0 0\n0 -4 2.75 300 0\n0 0 0 0 0\n");
    for (name, expected) in
        [("o.npy", [-4.0, 2.75, 300.0]), ("o.tsv", [-4.0, 2.75, 300.0]), ("o.PNG", [0.0, 3.0, 255.0])]
    {
        folder.pass(&format!("run --output {name} conv i.txt {IDENTITY} --lanes 8"));
        assert_eq!(read_image(&folder.path(name)).unwrap().pixels(), expected, "{name}");
    }
    folder.fail("run conv i.txt --output o.jpg", 2, &["o.jpg", ".npy, .png or .tsv"]);
    assert!(!folder.path("o.jpg").exists());
}

#[test]
fn a_png_of_sixteen_bits_stays_one() {
    let mut png = Vec::new();
    Image::new(3, 3, vec![40_000.0; 9]).with_png_bits(16).write(ImageFormat::Png, &mut png).unwrap();
    let folder = Folder::with("i.png", png);
    folder.pass("run conv i.png --lanes 1 --output o.png");
    assert_eq!(read_image(&folder.path("o.png")).unwrap().pixels(), [40_000.0]);
}

#[test]
fn sizes_that_do_not_fit_are_named() {
    let folder = Folder::with("i.txt", "1 2 3 4\n5 6 7 8\n");
    folder.fail("run conv i.txt", 2, &["i.txt", "2 x 4", "3 x 3"]);
    folder.fail("run conv i.txt --kernel 1,2;3,4", 2, &["--kernel", "2 x 2", "3 x 3"]);
    folder.fail("run conv i.txt --kernel 1,2,3;4,5", 2, &["--kernel", "row 2"]);
}

#[test]
fn every_machine_and_binding_gives_the_same_answer() {
    for flags in every_machine() {
        assert_random_image_is_right(&mut fastrand::Rng::with_seed(1), 19, 37, &flags);
    }
}

#[test]
fn random_images_of_any_shape_are_right() {
    let mut rng = fastrand::Rng::with_seed(2);
    let shapes: Vec<_> = (0..12).map(|_| (rng.usize(3..40), rng.usize(3..40))).collect();
    for (rows, columns) in [(3, 3), (200, 3), (3, 200)].into_iter().chain(shapes) {
        let flags = random_machine(&mut rng);
        assert_random_image_is_right(&mut rng, rows, columns, &flags);
    }
}

#[test]
fn under_data_a_pixel_is_written_in_the_stack_that_has_its_window() {
    let folder = Folder::with("i.csv", text(&random(&mut fastrand::Rng::with_seed(4), 512, 21), "\n"));
    let beyond_the_stack = |binding| {
        let report = folder.report(&format!("conv i.csv --lanes 512 --binding {binding}"));
        report["counters"]["memory_accesses"]["node"].as_u64().unwrap()
    };
    // Only the last two rows of a band of 32 reach into the next band: three reads for each column.
    assert_eq!(beyond_the_stack("data"), 15 * 3 * 19);
    // A binding that ignores the place of the data shows that the count can tell.
    assert!(beyond_the_stack("key") > 510 * 19);
}

#[test]
#[ignore = "long"]
fn a_pixel_takes_few_instructions_and_keeps_the_lanes_busy() {
    let folder = Folder::with("i.csv", text(&random(&mut fastrand::Rng::with_seed(3), 512, 512), "\n"));
    folder.pass("run conv i.csv --report r.json");
    let report = folder.json("r.json");
    let figure = |name: &str| report[name].as_f64().unwrap();
    let per_pixel = figure("instructions") / (510.0 * 510.0);
    let busy = figure("busy_lane_cycles") / figure("cycles") / 64.0;
    assert!(per_pixel <= 52.0 && busy >= 0.85, "{per_pixel} instructions a pixel, {busy} busy");
    // One chain of nine multiply-adds would wait for 34 cycles.
    let waits = report["counters"]["stalls"]["unit"].as_f64().unwrap() / (510.0 * 510.0);
    assert!(waits <= 16.0, "{waits} cycles a pixel wait for the FPU");
}
