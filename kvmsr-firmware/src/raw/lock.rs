//! Keeps a lane's threads out of each other's way across a `wait`.

use core::cell::Cell;
use core::ptr;

use super::event::{Event, wait_for};
use super::local::LaneLocal;

const FREE: u32 = 0;
const HELD: u32 = 1;

/// It lies on the stack of the thread that waits.
struct Waiter {
    wake: Event<()>,
    /// The waiters form a ring, in the order of their arrival: after the newest comes the oldest.
    next: Cell<u32>,
}

/// A lock that threads get in the order in which they ask. It is `FREE`, `HELD`, or its newest waiter's address.
pub struct Lock(LaneLocal<u32>);

impl Lock {
    pub const fn new() -> Self {
        Self(LaneLocal::new(FREE))
    }

    /// Runs `work` when no other thread holds the lock.
    #[inline(always)]
    pub fn holding<T>(&self, before_wait: impl FnOnce(), work: impl FnOnce() -> T) -> T {
        let lock: &Cell<u32> = &self.0;
        if lock.get() == FREE {
            lock.set(HELD);
        } else {
            queue_for(lock, before_wait);
        }
        let result = work();
        if lock.get() == HELD {
            lock.set(FREE);
        } else {
            hand_over(lock);
        }
        result
    }
}

/// # Safety
/// The address is in a lock's ring. A waiter's stack stays as it is until it is woken.
#[inline(always)]
unsafe fn waiter_at<'a>(address: u32) -> &'a Waiter {
    // SAFETY: the caller's promise.
    unsafe { &*ptr::with_exposed_provenance(address as usize) }
}

#[cold]
#[inline(never)]
fn queue_for(lock: &Cell<u32>, before_wait: impl FnOnce()) {
    let mut place = None;
    let join = |wake| {
        let waiter: &Waiter = place.insert(Waiter { wake, next: Cell::new(0) });
        let address = ptr::from_ref(waiter).expose_provenance() as u32;
        waiter.next.set(match lock.replace(address) {
            HELD => address,
            // SAFETY: the lock is not free, so that was its newest waiter.
            newest => unsafe { waiter_at(newest) }.next.replace(address),
        });
    };
    wait_for(join, before_wait)
}

#[cold]
#[inline(never)]
fn hand_over(lock: &Cell<u32>) {
    // SAFETY: the lock has a waiter, and each links to another or to itself.
    let (newest, oldest) = unsafe {
        let newest = waiter_at(lock.get());
        (newest, waiter_at(newest.next.get()))
    };
    if ptr::eq(newest, oldest) {
        lock.set(HELD);
    } else {
        newest.next.set(oldest.next.get());
    }
    oldest.wake.send(());
}
