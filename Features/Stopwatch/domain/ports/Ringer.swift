import CoreDomain

/// Gets the user's attention when no window is open.
protocol Ringer: Sendable {
    /// Whether there is any way to do so.
    func canRing() throws(Fault) -> Bool

    /// Tells of the reading's due alarm. It fails if there is no way to.
    func ring(for reading: Reading) async -> Result<Void, Fault>
}
