/// Tells a key that answers a failed write from one that was typed before the failure showed.
///
/// Someone who types `d` and `q` in one go never sees that the deletion failed, so the app must
/// say it as it exits. Someone who reads the failure and then types `q` knows already.
struct ShownFailures {
    private var count = 0
    private var lastShownAt: ContinuousClock.Instant?

    /// Notes a frame that was drawn while that many failures were unacknowledged.
    mutating func recordFrame(failureCount: Int, at time: ContinuousClock.Instant) {
        if failureCount > count {
            lastShownAt = time
        }
        count = failureCount
    }

    /// Whether every failure was on screen before the key arrived. If so, they are forgotten.
    mutating func acknowledge(failureCount: Int, byKeyAt arrival: ContinuousClock.Instant) -> Bool {
        guard let lastShownAt, lastShownAt < arrival, failureCount == count else { return false }
        self = ShownFailures()
        return true
    }
}
