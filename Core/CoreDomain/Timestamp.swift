/// A reading of the wall clock, which the user can set and which therefore can jump.
///
///     let expiry = time.now.wall + .seconds(3600)
///     let hasExpired = time.now.wall > expiry
public struct Timestamp: Hashable, Comparable, Sendable {
    /// Milliseconds since 1970-01-01 00:00 UTC.
    public let milliseconds: Int

    /// Takes milliseconds since 1970-01-01 00:00 UTC.
    public init(milliseconds: Int) {
        self.milliseconds = milliseconds
    }

    /// Earlier readings come first.
    public static func < (lhs: Self, rhs: Self) -> Bool {
        lhs.milliseconds < rhs.milliseconds
    }

    /// The time between two readings, negative when `rhs` is the later.
    public static func - (lhs: Self, rhs: Self) -> Duration {
        .milliseconds(lhs.milliseconds - rhs.milliseconds)
    }

    /// A later reading, or an earlier one for a negative duration.
    public static func + (lhs: Self, rhs: Duration) -> Self {
        Self(milliseconds: lhs.milliseconds + rhs.milliseconds)
    }
}

extension Duration {
    /// The whole milliseconds, rounded towards zero.
    public var milliseconds: Int {
        let attosecondsPerMillisecond = Duration.milliseconds(1).attoseconds
        return Int(clamping: attoseconds / attosecondsPerMillisecond)
    }
}
