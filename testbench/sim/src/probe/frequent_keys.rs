//! The most frequent key of a stream, in a fixed room, by the algorithm of Misra and Gries.

const CANDIDATES: usize = 8;

#[derive(Default)]
pub struct FrequentKeys {
    /// How many keys have come.
    pub count: u64,
    /// Each key's count is short by at most a ninth of all.
    candidates: [(u64, u64); CANDIDATES],
}

impl FrequentKeys {
    pub fn add(&mut self, key: u64) {
        self.count += 1;
        let own = self.candidates.iter().position(|&(held, count)| held == key && count > 0);
        match own.or_else(|| self.candidates.iter().position(|&(_, count)| count == 0)) {
            Some(place) => self.candidates[place] = (key, self.candidates[place].1 + 1),
            None => self.candidates.iter_mut().for_each(|(_, count)| *count -= 1),
        }
    }

    /// The key, and how often at least it has come.
    pub fn most_frequent(&self) -> (u64, u64) {
        self.candidates.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default()
    }
}
