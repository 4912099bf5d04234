//! How the ranks talk to each other.

pub trait Ranks: Send + Sync {
    fn own(&self) -> usize;

    fn count(&self) -> usize;

    /// Sends each rank its words, and returns those from each. Every rank must call it.
    fn exchange(&self, outgoing: Vec<Vec<u64>>) -> Vec<Vec<u64>>;

    /// The words that each rank gave.
    fn share(&self, words: Vec<u64>) -> Vec<Vec<u64>> {
        self.exchange(vec![words; self.count()])
    }

    /// The same, but only the leader gets them.
    fn tell_leader(&self, words: Vec<u64>) -> Vec<Vec<u64>> {
        let mut outgoing = vec![Vec::new(); self.count()];
        outgoing[0] = words;
        self.exchange(outgoing)
    }
}
