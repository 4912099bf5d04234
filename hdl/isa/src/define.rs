//! Expands the shared definitions into plain Rust types.

/// Where one field lies in a packed word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: &'static str,
    pub bits: u32,
    pub meaning: &'static str,
}

impl Field {
    /// Each field of a layout, with the number of its lowest bit.
    pub fn placed(layout: &[Self]) -> impl Iterator<Item = (&Self, u32)> {
        layout.iter().scan(0, |end, field| {
            *end += field.bits;
            Some((field, *end - field.bits))
        })
    }

    /// Its greatest value: a one for each of its bits, from bit 0.
    pub fn mask(&self) -> u64 {
        u64::MAX >> (64 - self.bits)
    }
}

macro_rules! enumeration {
    ($(#[doc = $doc:literal])* $name:ident {
        $(#[doc = $first_doc:literal])* $first:ident,
        $($(#[doc = $variant_doc:literal])* $variant:ident,)*
    }) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $(#[doc = $first_doc])*
            #[default]
            $first,
            $($(#[doc = $variant_doc])* $variant,)*
        }

        impl $name {
            /// Every value, in the order of its code.
            pub const ALL: &[Self] = &[Self::$first, $(Self::$variant),*];
            /// The width of a code.
            pub const BITS: u32 = Self::ALL.len().next_power_of_two().ilog2();

            /// The value with this code. A code without a value gives the first one.
            pub const fn from_code(code: u64) -> Self {
                $(if code == Self::$variant as u64 {
                    return Self::$variant;
                })*
                Self::$first
            }

            /// The value's documentation.
            pub const fn meaning(self) -> &'static str {
                match self {
                    Self::$first => concat!($($first_doc),*).trim_ascii(),
                    $(Self::$variant => concat!($($variant_doc),*).trim_ascii(),)*
                }
            }
        }
    };
}

macro_rules! field {
    (type Bits $bits:literal) => {
        u64
    };
    (type Bit) => {
        bool
    };
    (type $name:ident) => {
        $name
    };
    (bits Bits $bits:literal) => {
        $bits
    };
    (bits Bit) => {
        1
    };
    (bits $name:ident) => {
        $name::BITS
    };
    (from $code:ident Bits) => {
        $code
    };
    (from $code:ident Bit) => {
        $code != 0
    };
    (from $code:ident $name:ident) => {
        $name::from_code($code)
    };
}

macro_rules! layout {
    ($(#[doc = $doc:literal])* $name:ident {
        $($(#[doc = $field_doc:literal])* $field:ident: $kind:ident $(<$bits:literal>)?,)*
    }) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $name {
            $($(#[doc = $field_doc])* pub $field: field!(type $kind $($bits)?),)*
        }

        const _: () = assert!(0 $(+ field!(bits $kind $($bits)?))* == 64);

        impl $name {
            /// The fields, from bit 0 up.
            pub const FIELDS: &[$crate::Field] = &[$($crate::Field {
                name: stringify!($field),
                bits: field!(bits $kind $($bits)?),
                meaning: concat!($($field_doc),*).trim_ascii(),
            }),*];

            /// The packed word. Bits that do not fit their field are dropped.
            #[inline(always)]
            pub const fn pack(self) -> u64 {
                let mut word = 0u64;
                $(
                    let bits: u32 = field!(bits $kind $($bits)?);
                    word = (word | (self.$field as u64 & ((1 << bits) - 1))).rotate_right(bits);
                )*
                word
            }

            /// The fields of a packed word.
            #[inline(always)]
            pub const fn unpack(word: u64) -> Self {
                let mut end = 0;
                Self {
                    $($field: {
                        let bits: u32 = field!(bits $kind $($bits)?);
                        end += bits;
                        let code = (word >> (end - bits)) & ((1 << bits) - 1);
                        field!(from code $kind)
                    },)*
                }
            }
        }
    };
}
