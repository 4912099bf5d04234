//! Keeps one lane busy for ever, with loads, stores, integer and floating-point arithmetic and
//! branches on its data, as a reduce does.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    let mut sums = [0.0f64; 64];
    let mut key = 1u64;
    loop {
        key = key.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let sum = &mut core::hint::black_box(&mut sums)[(key >> 58) as usize];
        if key & 7 << 40 == 0 {
            *sum = 0.0;
        } else {
            *sum += 1.5;
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
