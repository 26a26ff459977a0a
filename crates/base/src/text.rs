//! Text for readers. Every string stands beside its translation, in the code that uses it.

use std::{fmt, ops::Add};

/// The same text in English and in Korean.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Bilingual {
    pub en: String,
    pub ko: String,
}

impl Bilingual {
    pub fn of(en: &str, ko: &str) -> Self {
        Self { en: en.to_owned(), ko: ko.to_owned() }
    }

    /// Not inlined, since there are hundreds of calls and every reader downloads them.
    #[inline(never)]
    pub fn new(en: fmt::Arguments, ko: fmt::Arguments) -> Self {
        Self { en: en.to_string(), ko: ko.to_string() }
    }
}

impl Add for Bilingual {
    type Output = Self;

    fn add(self, next: Self) -> Self {
        Self { en: self.en + &next.en, ko: self.ko + &next.ko }
    }
}

/// A [`Bilingual`] from two format strings, and any named arguments that both use.
#[macro_export]
macro_rules! bilingual {
    ($en:literal, $ko:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Bilingual::new(format_args!($en $(, $name = $value)*), format_args!($ko $(, $name = $value)*))
    };
}

/// Declares an enum, and a method `text` that gives each variant's message.
#[macro_export]
macro_rules! messages {
    (
        $(#[$attribute:meta])* $name:ident;
        $(
            $(#[$doc:meta])* $variant:ident
            $({ $($field:ident: $field_type:ty),+ })? $(($($item:ident: $item_type:ty),+))?
            => $text:expr,
        )+
    ) => {
        $(#[$attribute])*
        pub enum $name {
            $($(#[$doc])* $variant $({ $($field: $field_type),+ })? $(($($item_type),+))?,)+
        }

        impl $name {
            #[allow(unused_variables, reason = "a message need not show every field")]
            pub fn text(&self) -> $crate::Bilingual {
                match self {
                    $(Self::$variant $({ $($field),+ })? $(($($item),+))? => $text,)+
                }
            }
        }
    };
}

/// `2,500,000`, as Korean messages write a limit.
pub fn grouped(number: u64) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1_000), number % 1_000),
    }
}
