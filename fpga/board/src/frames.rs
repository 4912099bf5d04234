//! The link's frames, as bytes on the line.

use kvmsr_isa::link::{ESCAPE, ESCAPED_BIT, FLAG};

/// It starts with a flag too, which ends any noise before it.
pub fn encode(content: &[u8]) -> Vec<u8> {
    let mut frame = vec![FLAG];
    for &byte in content.iter().chain(&crc32fast::hash(content).to_le_bytes()) {
        match byte {
            FLAG | ESCAPE => frame.extend([ESCAPE, byte ^ ESCAPED_BIT]),
            _ => frame.push(byte),
        }
    }
    frame.push(FLAG);
    frame
}

/// The words in the bytes between two flags, unless they are damaged.
pub fn decode(frame: &[u8]) -> Option<Vec<u64>> {
    let (mut bytes, mut plain) = (frame.iter(), Vec::new());
    while let Some(&byte) = bytes.next() {
        plain.push(if byte == ESCAPE { bytes.next()? ^ ESCAPED_BIT } else { byte });
    }
    let (content, checksum) = plain.split_last_chunk()?;
    let (words, []) = content.as_chunks() else { return None };
    let is_sound = !words.is_empty() && crc32fast::hash(content) == u32::from_le_bytes(*checksum);
    is_sound.then(|| words.iter().copied().map(u64::from_le_bytes).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_comes_back_whole_or_not_at_all() {
        let words = [0x7e7d_5e5d_0020_ff7e, 0];
        let frame = encode(words.map(u64::to_le_bytes).as_flattened());
        let inner = &frame[1..frame.len() - 1];
        assert!(!inner.contains(&FLAG));
        assert_eq!(decode(inner).unwrap(), words);
        for bit in 0..8 * inner.len() {
            let mut damaged = inner.to_vec();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(decode(&damaged), None, "bit {bit}");
            assert_eq!(decode(&inner[..bit / 8]), None);
        }
    }
}
