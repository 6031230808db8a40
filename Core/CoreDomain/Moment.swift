/// A reading of both of the machine's clocks, so that the time between two readings survives a change to either.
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

    /// By the boot clock within one boot, and by the wall clock across two. Never negative.
    public func time(since earlier: Moment) -> Duration {
        max(.zero, boot == earlier.boot ? uptime - earlier.uptime : wall - earlier.wall)
    }
}
