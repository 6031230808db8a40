import CoreDomain

/// The entries that a server publishes.
struct Feed: Equatable, Sendable {
    let texts: [String]
    /// Why this is the stored copy, or `nil` if it is fresh.
    var staleBecause: Fault?
}
