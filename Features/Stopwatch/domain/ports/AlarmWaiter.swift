import CoreDomain

/// The one process that stays behind to ring.
protocol AlarmWaiter: Sendable {
    /// Starts a process that runs `RingAlarmsUseCase`, unless one has the post. It returns whether
    /// it started one.
    func startUnlessWaiting() throws(Fault) -> Bool

    /// Makes this process the waiting one until the lock is released, or returns `nil` if another
    /// has the post.
    func takePost() throws(Fault) -> ProcessLock?
}
