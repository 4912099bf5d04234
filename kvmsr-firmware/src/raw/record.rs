//! Values that are whole words, and their passage through registers.

use core::mem::{ManuallyDrop, MaybeUninit};

use kvmsr_isa::message::MAX_OPERANDS;

/// A value that can lie in global memory: whole 64-bit words, of which any bits are a valid value.
///
/// [`record!`](crate::record!) declares a struct that is one.
///
/// # Safety
/// The type has no padding and no invalid bit pattern, and the same layout on a lane and on the host.
#[diagnostic::on_unimplemented(
    note = "use `u64`, `i64`, `f64`, an array of them, or a struct declared in `record!`"
)]
pub unsafe trait Record: Copy + 'static {
    /// How many words it takes.
    const WORDS: usize = size_of::<Self>() / 8;

    /// Its words.
    #[inline(always)]
    fn words(&self) -> &[u64] {
        // SAFETY: a record is that many initialised words.
        unsafe { core::slice::from_raw_parts(core::ptr::from_ref(self).cast(), Self::WORDS) }
    }

    /// The record that starts with these words. Any that are missing are zero.
    #[inline(always)]
    fn from_words(words: impl IntoIterator<Item = u64>) -> Self {
        let mut record = MaybeUninit::<Self>::zeroed();
        // SAFETY: the words lie within the record, and any bits make one.
        unsafe {
            (0..Self::WORDS)
                .zip(words)
                .for_each(|(index, word)| record.as_mut_ptr().cast::<u64>().add(index).write(word));
            record.assume_init()
        }
    }
}

// SAFETY: each is zero or more whole words of plain bits.
unsafe impl Record for () {}
unsafe impl<T: 'static> Record for core::marker::PhantomData<T> {}
unsafe impl Record for u64 {}
unsafe impl Record for i64 {}
unsafe impl Record for f64 {}
unsafe impl<T: Record, const N: usize> Record for [T; N] {}

/// Declares structs whose fields are all [`Record`]s, and which are records themselves.
///
/// ```
/// kvmsr_firmware::record! {
///     pub struct Visit { pub level: i64, pub parent: u64 }
/// }
/// assert_eq!(<Visit as kvmsr_firmware::Record>::WORDS, 2);
/// ```
#[macro_export]
macro_rules! record {
    ($($(#[$meta:meta])* $visibility:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field_visibility:vis $field:ident: $kind:ty),* $(,)?
    })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy)]
        #[repr(C)]
        $visibility struct $name {
            $($(#[$field_meta])* $field_visibility $field: $kind),*
        }

        // SAFETY: `repr(C)` puts records end to end.
        unsafe impl $crate::Record for $name {
            const WORDS: usize = 0 $(+ <$kind as $crate::Record>::WORDS)*;
        }

        impl<__Depth> $crate::Described<__Depth> for $name where $($kind: $crate::Described<__Depth>),* {
            const SHAPE: &'static $crate::Shape = &$crate::Shape::Struct {
                name: "",
                parameters: &[],
                fields: &[$((stringify!($field), <$kind as $crate::Described<__Depth>>::SHAPE)),*],
            };
        }

        $crate::__show_fields!($name, $($field),*);

        const _: () = ::core::assert!(<$name as $crate::Record>::WORDS * 8 == size_of::<$name>());
    )*};
}

/// The same for the library's own structs, which may be generic.
macro_rules! library_record {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident$(<$($parameter:ident),+>)? {
        $($(#[$field_meta:meta])* $field_visibility:vis $field:ident: $kind:ty,)*
    }) => {
        $(#[$meta])*
        #[repr(C)]
        $visibility struct $name$(<$($parameter),+>)? {
            $($(#[$field_meta])* $field_visibility $field: $kind,)*
        }

        impl$(<$($parameter),+>)? Clone for $name$(<$($parameter),+>)? where $($kind: Copy),* {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl$(<$($parameter),+>)? Copy for $name$(<$($parameter),+>)? where $($kind: Copy),* {}

        // SAFETY: `repr(C)` puts records end to end. A lane checks every address, so a handle of any bits is safe.
        #[allow(unsafe_code)]
        unsafe impl$(<$($parameter: $crate::Record),+>)? $crate::Record for $name$(<$($parameter),+>)? {
            const WORDS: usize = 0 $(+ <$kind as $crate::Record>::WORDS)*;
        }

        impl<Depth, $($($parameter: $crate::Described<Depth>),+)?> $crate::Described<[Depth; 1]> for $name$(<$($parameter),+>)?
        where
            $($kind: $crate::Described<[Depth; 1]>),*
        {
            const SHAPE: &'static $crate::Shape = &$crate::Shape::Struct {
                name: stringify!($name),
                parameters: &[$($(<$parameter as $crate::Described<Depth>>::SHAPE),+)?],
                fields: &[$((stringify!($field), <$kind as $crate::Described<[Depth; 1]>>::SHAPE)),*],
            };
        }

        impl$(<$($parameter),+>)? $crate::Described<()> for $name$(<$($parameter),+>)? {
            const SHAPE: &'static $crate::Shape = &$crate::Shape::Repeated(&$crate::Shape::Number("u64"), size_of::<Self>() / 8);
        }
    };
}
pub(crate) use library_record;

/// A register's worth of any value, padding included.
pub(crate) type Word = MaybeUninit<u64>;

/// A message's operands.
pub(crate) type Operands = [Word; MAX_OPERANDS];

union Packed<T> {
    value: ManuallyDrop<T>,
    operands: Operands,
}

/// How many operands a `T` takes. More than a message holds is an error at compile time.
pub(crate) const fn operand_count<T>() -> usize {
    assert!(
        size_of::<T>() <= size_of::<Operands>(),
        "too many operands: a message holds eight words, counting all that a closure captures"
    );
    size_of::<T>().div_ceil(8)
}

/// How many operands the last message has, when a `T` is cut into messages.
pub(crate) const fn tail_count<T>() -> usize {
    size_of::<T>().div_ceil(8).saturating_sub(1) % MAX_OPERANDS + 1
}

#[inline(always)]
pub(crate) fn pack<T: Copy>(value: T) -> Operands {
    const { operand_count::<T>() };
    let mut packed = Packed { operands: [Word::uninit(); MAX_OPERANDS] };
    packed.value = ManuallyDrop::new(value);
    // SAFETY: a `Word` may hold anything.
    unsafe { packed.operands }
}

/// The same for any number of words that hold it.
#[inline(always)]
pub(crate) fn words_of<T: Copy, const N: usize>(value: T) -> [Word; N] {
    core::assert!(size_of::<T>() <= 8 * N && align_of::<T>() <= 8);
    let mut words = MaybeUninit::<[Word; N]>::uninit();
    // SAFETY: it fits, and a `Word` may hold anything.
    unsafe {
        words.as_mut_ptr().cast::<T>().write(value);
        words.assume_init()
    }
}

/// # Safety
/// The operands come from packing a `T`, or `T` is a [`Record`] and they are initialised.
#[inline(always)]
pub(super) unsafe fn unpack<T: Copy>(operands: Operands) -> T {
    const { operand_count::<T>() };
    // SAFETY: the caller's promise.
    unsafe { *Packed { operands }.value }
}

/// A record that a read has brought, which starts so many bytes into its reply.
#[inline(always)]
pub(crate) fn record_at<T: Record>(reply: &Operands, offset: usize) -> T {
    const { operand_count::<T>() };
    // SAFETY: a read's records lie within its reply, whose words all came from registers.
    unsafe { reply.as_ptr().byte_add(offset).cast::<T>().read() }
}

/// A record of any size. `read` gives up to eight of its words, by the place of the first and their number.
#[inline(always)]
pub(crate) fn record_in_parts<T: Record>(read: impl Fn(usize, usize) -> Operands) -> T {
    let mut record = MaybeUninit::<T>::uninit();
    for first in (0..T::WORDS).step_by(MAX_OPERANDS) {
        let (count, words) = (MAX_OPERANDS.min(T::WORDS - first), record.as_mut_ptr().cast::<Word>());
        let part = read(first, count);
        // SAFETY: the words lie within the record.
        unsafe { part.as_ptr().copy_to_nonoverlapping(words.add(first), count) };
    }
    // SAFETY: every word has been read.
    unsafe { record.assume_init() }
}

/// Whether two records have the same bits.
#[inline(always)]
pub(crate) fn same<T: Record>(a: &T, b: &T) -> bool {
    a.words().iter().zip(b.words()).all(|(a, b)| a == b)
}
