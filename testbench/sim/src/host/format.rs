//! Formats a lane's raw operands as `core::fmt` would have.

use kvmsr_isa::host::Piece;
use kvmsr_toolchain::Firmware;

/// A piece, with its string fetched.
pub struct Token {
    kind: Piece,
    word: u64,
    bytes: u64,
    string: String,
}

impl Token {
    pub fn new(firmware: &Firmware, kind: Piece, word: u64, bytes: u64) -> Self {
        let string = match kind {
            Piece::Unsigned | Piece::Signed | Piece::Float | Piece::Flag | Piece::Letter => String::new(),
            _ => firmware.text(word, bytes).unwrap_or_else(|| "<a string that is not a constant>".into()),
        };
        Self { kind, word, bytes, string }
    }
}

pub fn text(tokens: &[Token]) -> String {
    let (mut text, mut tokens) = (String::new(), tokens.iter());
    while let Some(Token { kind, string, .. }) = tokens.next() {
        let mut rest = string.as_str();
        while let Some(start) = rest.find(['{', '}']).filter(|_| *kind == Piece::Format) {
            text += &rest[..start];
            let (brace, after) = rest[start..].split_at(1);
            rest = match after.split_once('}').filter(|_| brace == "{" && !after.starts_with('{')) {
                Some((placeholder, after)) => {
                    text += &operand(
                        &Style::parse(placeholder.split_once(':').map_or("", |parts| parts.1)),
                        &mut tokens,
                    );
                    after
                }
                None => {
                    text += brace;
                    after.strip_prefix(brace).unwrap_or(after)
                }
            };
        }
        text += rest;
    }
    text
}

fn operand<'a>(style: &Style, tokens: &mut impl Iterator<Item = &'a Token>) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    for token in tokens {
        depth += i32::from(token.kind == Piece::Open) - i32::from(token.kind == Piece::Close);
        text += &style.apply(token);
        if depth == 0 {
            break;
        }
    }
    text
}

/// What follows the colon in a placeholder.
struct Style<'a> {
    fill: char,
    align: Option<char>,
    plus: bool,
    alternate: bool,
    zeros: bool,
    width: usize,
    precision: Option<usize>,
    /// Such as `x`, `e` or `?`.
    notation: &'a str,
}

impl<'a> Style<'a> {
    fn parse(text: &'a str) -> Self {
        let (fill, align, skipped) = match text.chars().take(2).collect::<Vec<_>>()[..] {
            [fill, align @ ('<' | '^' | '>')] => (fill, Some(align), fill.len_utf8() + 1),
            [align @ ('<' | '^' | '>'), ..] => (' ', Some(align), 1),
            _ => (' ', None, 0),
        };
        let mut rest = &text[skipped..];
        let [plus, _, alternate, zeros] =
            ['+', '-', '#', '0'].map(|flag| rest.strip_prefix(flag).map(|after| rest = after).is_some());
        let (numbers, notation) =
            rest.split_at(rest.find(|letter: char| !matches!(letter, '0'..='9' | '.')).unwrap_or(rest.len()));
        let mut numbers = numbers.split('.').map(|digits| digits.parse::<u16>().ok().map(usize::from));
        let (width, precision) = (numbers.next().flatten().unwrap_or(0), numbers.next().flatten());
        Self { fill, align, plus, alternate, zeros, width, precision, notation }
    }

    fn apply(&self, &Token { kind, word, bytes, ref string }: &Token) -> String {
        let (debug, letter) = (self.notation.ends_with('?'), char::from_u32(word as u32).unwrap_or_default());
        match kind {
            Piece::Unsigned | Piece::Signed => self.integer(word, bytes, kind == Piece::Signed),
            Piece::Float => self.float(f64::from_bits(word)),
            Piece::Flag => self.string(&(word != 0).to_string()),
            Piece::Letter if debug => format!("{letter:?}"),
            Piece::Letter => self.string(&letter.to_string()),
            Piece::Text if debug => format!("{string:?}"),
            Piece::Text => self.string(string),
            _ => string.clone(),
        }
    }

    fn integer(&self, word: u64, bytes: u64, signed: bool) -> String {
        let bits = word & u64::MAX >> (64 - 8 * bytes.clamp(1, 8));
        let value = if signed { i128::from(word as i64) } else { word.into() };
        let (prefix, digits) = match self.notation.trim_end_matches('?') {
            "x" => ("0x", format!("{bits:x}")),
            "X" => ("0x", format!("{bits:X}")),
            "o" => ("0o", format!("{bits:o}")),
            "b" => ("0b", format!("{bits:b}")),
            "e" | "E" => ("", self.scientific(value)),
            _ => ("", value.to_string()),
        };
        self.number(if self.alternate { prefix } else { "" }, &digits)
    }

    fn float(&self, value: f64) -> String {
        let digits = match (self.notation, self.precision) {
            ("e" | "E", _) if value.is_finite() => self.scientific(value),
            (_, Some(precision)) => format!("{value:.precision$}"),
            ("", None) => value.to_string(),
            (_, None) => format!("{value:?}"),
        };
        self.number("", &digits)
    }

    fn scientific(&self, value: impl std::fmt::LowerExp) -> String {
        let text =
            self.precision.map_or_else(|| format!("{value:e}"), |precision| format!("{value:.precision$e}"));
        text.replace('e', self.notation)
    }

    fn number(&self, prefix: &str, digits: &str) -> String {
        let plus = if self.plus && digits != "NaN" { "+" } else { "" };
        let (sign, digits) = digits.strip_prefix('-').map_or((plus, digits), |digits| ("-", digits));
        let width = if self.zeros { self.width.saturating_sub(sign.len() + prefix.len()) } else { 0 };
        self.pad(&format!("{sign}{prefix}{digits:0>width$}"), '>')
    }

    fn string(&self, text: &str) -> String {
        self.pad(&text.chars().take(self.precision.unwrap_or(usize::MAX)).collect::<String>(), '<')
    }

    fn pad(&self, text: &str, usual: char) -> String {
        let room = self.width.saturating_sub(text.chars().count());
        let before = match self.align.unwrap_or(usual) {
            '<' => 0,
            '^' => room / 2,
            _ => room,
        };
        let fill = |count| self.fill.to_string().repeat(count);
        fill(before) + text + &fill(room - before)
    }
}
