import CoreDomain

/// The name of a stopwatch. Names ignore case, so they are kept in lower case.
struct StopwatchName: Hashable, Comparable, Sendable {
    /// The stopwatch that always exists, and that a command means unless it names another.
    static let main = StopwatchName(knownValid: "main")
    /// The name that is offered for a countdown when the shown stopwatch is in use.
    static let countdown = StopwatchName(knownValid: "countdown")
    /// A name must leave room for its time and status on one line.
    static let mostCharacters = 40

    let text: String

    init(_ typed: String) throws(StopwatchError) {
        let text = typed.trimmed.lowercased()
        let hasAllowedLength = (1...Self.mostCharacters).contains(text.count)
        let hasControlCode = text.unicodeScalars.contains { scalar in
            scalar.properties.generalCategory == .control
        }
        guard hasAllowedLength, !hasControlCode else { throw .invalidName }
        self.text = text
    }

    private init(knownValid text: String) {
        self.text = text
    }

    /// The main stopwatch comes first, and the others follow in alphabetical order.
    static func < (lhs: Self, rhs: Self) -> Bool {
        guard rhs != .main else { return false }
        return lhs == .main || lhs.text < rhs.text
    }
}
