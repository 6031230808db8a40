import CoreDomain

/// Names ignore case, so they are kept in lower case.
struct StopwatchName: Hashable, Comparable, Sendable {
    static let main = StopwatchName(checked: "main")
    static let countdown = StopwatchName(checked: "countdown")
    static let longest = 40

    let text: String

    init(_ typed: String) throws(StopwatchError) {
        let text = typed.trimmed.lowercased()
        let hasControlCode = text.unicodeScalars.contains {
            $0.properties.generalCategory == .control
        }
        guard (1...Self.longest).contains(text.count), !hasControlCode else { throw .invalidName }
        self.text = text
    }

    private init(checked text: String) { self.text = text }

    /// The main stopwatch comes first.
    static func < (lhs: Self, rhs: Self) -> Bool {
        rhs != .main && (lhs == .main || lhs.text < rhs.text)
    }
}
