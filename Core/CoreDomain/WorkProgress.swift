/// How far a long piece of work has come.
///
///     report(WorkProgress("12,000 films read", done: bytesRead, of: fileSize))
public struct WorkProgress: Equatable, Sendable {
    /// Receives progress from any thread. Call it a few times a second at most.
    public typealias Handler = @Sendable (WorkProgress) -> Void

    /// What is happening, such as "12,000 films read".
    public let label: String
    /// From 0 to 1, or `nil` when the size of the work is unknown.
    public let fraction: Double?

    /// Leave out `total` when it is unknown.
    public init(_ label: String, done: Int = 0, of total: Int? = nil) {
        self.label = label
        fraction = total.map { total in
            let share = Double(done) / Double(max(1, total))
            return min(1, max(0, share))
        }
    }
}
