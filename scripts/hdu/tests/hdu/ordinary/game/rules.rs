pub fn moves(heap: u64) -> impl Iterator<Item = u64> {
    (heap.saturating_sub(2)..heap).rev()
}
