import CoreDomain

/// A part of a run with no pause in it. Reports use these to share a run among days.
struct Stretch: Equatable, Sendable {
    let start: Timestamp
    let length: Duration

    var end: Timestamp { start + length }
}

extension [Stretch] {
    var totalLength: Duration { map(\.length).reduce(.zero, +) }
}
