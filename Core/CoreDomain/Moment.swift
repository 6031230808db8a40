/// A reading of both of the machine's clocks.
///
///     let start = time.now
///     let elapsed = time.now.time(since: start)
///
/// The user can set the wall clock, and a restart resets the boot clock. With both, the time
/// between two readings survives either change.
public struct Moment: Equatable, Sendable {
    /// The wall clock.
    public let wall: Timestamp
    /// Names the boot during which the reading was taken.
    public let boot: String
    /// The time since that boot, sleep included.
    public let uptime: Duration

    /// Takes one reading of each clock.
    public init(wall: Timestamp, boot: String, uptime: Duration) {
        self.wall = wall
        self.boot = boot
        self.uptime = uptime
    }

    /// The time that has passed, which is never negative. It is measured by the boot clock within
    /// one boot, and by the wall clock across a restart.
    public func time(since earlier: Moment) -> Duration {
        let isSameBoot = boot == earlier.boot
        let elapsed = isSameBoot ? uptime - earlier.uptime : wall - earlier.wall
        return max(.zero, elapsed)
    }
}
