/// Finds the rule for a payee. It compares bytes, because an import asks once for every row.
///
/// Where several rules fit, the longest text wins, and then the newest rule. So "uber eats" beats
/// "uber" for the payee "UBER EATS 12".
struct RuleMatcher: Equatable, Sendable {
    private struct Pattern: Equatable {
        let lowercaseText: [UInt8]
        let category: String
    }

    /// The pattern that would win comes first.
    private let patterns: [Pattern]

    init(_ rules: [Rule]) {
        let strongestFirst = rules.sorted { first, second in
            (first.text.count, first.id) > (second.text.count, second.id)
        }
        patterns = strongestFirst.map { rule in
            Pattern(lowercaseText: Self.lowercaseBytes(of: rule.text), category: rule.category)
        }
    }

    func category(for payee: String) -> String? {
        guard !patterns.isEmpty else { return nil }
        let payeeBytes = Self.lowercaseBytes(of: payee)
        return patterns.first { Self.text(payeeBytes, contains: $0.lowercaseText) }?.category
    }

    /// Most payees are ASCII, which can be lowercased in place without Unicode's tables.
    private static func lowercaseBytes(of text: String) -> [UInt8] {
        let capitals = UInt8(ascii: "A")...UInt8(ascii: "Z")
        let distanceToLowercase = UInt8(ascii: "a") - UInt8(ascii: "A")

        var bytes = Array(text.utf8)
        for index in bytes.indices {
            guard Unicode.ASCII.isASCII(bytes[index]) else { return Array(text.lowercased().utf8) }
            if capitals.contains(bytes[index]) {
                bytes[index] += distanceToLowercase
            }
        }
        return bytes
    }

    private static func text(_ text: [UInt8], contains part: [UInt8]) -> Bool {
        guard let firstByte = part.first, part.count <= text.count else { return false }
        let possibleStarts = 0...(text.count - part.count)
        return possibleStarts.contains { start in
            text[start] == firstByte && text[start...].starts(with: part)
        }
    }
}
