import CoreDomain

/// Gives a category to transactions whose payee contains some text, in any letter case.
struct Rule: Equatable, Sendable, Identifiable {
    /// Zero until the rule is saved.
    var id = 0
    let text: String
    let category: String

    func hasText(_ other: String) -> Bool { text.lowercased() == other.lowercased() }

    /// The start of a payee, up to the branch number or reference that differs from one purchase to the next.
    static func text(toMatch payee: String) -> String {
        let start = payee.prefix { !$0.isNumber && $0 != "#" }.trimmed
        return start.count >= 4 ? start : payee
    }
}

/// Finds the rule for a payee. It compares bytes, because an import asks once for every row.
struct RuleMatcher: Sendable {
    private let rules: [(text: [UInt8], category: String)]

    /// Where several rules fit, the longest text wins, as the most particular, and then the newest rule.
    init(_ rules: [Rule]) {
        self.rules = rules.sorted { ($0.text.count, $0.id) > ($1.text.count, $1.id) }
            .map { (Self.folded($0.text), $0.category) }
    }

    func category(for payee: String) -> String? {
        guard !rules.isEmpty else { return nil }
        let payee = Self.folded(payee)
        return rules.first { Self.text(payee, contains: $0.text) }?.category
    }

    private static func folded(_ text: String) -> [UInt8] {
        var bytes = Array(text.utf8)
        for index in bytes.indices {
            guard bytes[index] < 0x80 else { return Array(text.lowercased().utf8) }
            if (65...90).contains(bytes[index]) { bytes[index] += 32 }
        }
        return bytes
    }

    private static func text(_ text: [UInt8], contains part: [UInt8]) -> Bool {
        guard let first = part.first, part.count <= text.count else { return false }
        return (0...text.count - part.count).contains {
            text[$0] == first && text[$0...].starts(with: part)
        }
    }
}
