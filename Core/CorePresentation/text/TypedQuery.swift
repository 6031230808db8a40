import Foundation

/// What the user typed to find something on screen. It ignores case and accents.
struct TypedQuery {
    private let words: [[UInt8]]

    /// Fails for blank text, which is no query.
    init?(_ text: String) {
        words = Self.fold(text).split(separator: UInt8(ascii: " ")).map(Array.init)
        if words.isEmpty {
            return nil
        }
    }

    /// Whether the text holds every word, in any order: "cafe dup" is found in "Dupont Café".
    func isFound(in text: String) -> Bool {
        let folded = Self.fold(text)
        return words.allSatisfy { folded.firstRange(of: $0) != nil }
    }

    /// How well the query stands for the text, or `nil` if it does not.
    func match(_ text: String) -> Match? {
        let folded = Self.fold(text)
        let query = Array(words.joined(separator: [UInt8(ascii: " ")]))

        if folded == query {
            return .exact
        }
        if folded.starts(with: query) {
            return .start
        }
        if isFound(in: text) {
            return .words
        }
        return hasLettersInOrder(in: folded) ? .letters : nil
    }

    /// The kinds of match, best first. The examples are queries for "Net worth".
    enum Match: Comparable {
        /// "net worth"
        case exact
        /// "net w"
        case start
        /// "worth"
        case words
        /// "ntwr"
        case letters
    }

    private func hasLettersInOrder(in text: [UInt8]) -> Bool {
        var rest = text[...]
        for letter in words.joined() {
            guard let place = rest.firstIndex(of: letter) else { return false }
            rest = rest[(place + 1)...]
        }
        return true
    }

    private static func fold(_ text: String) -> [UInt8] {
        let lowered = text.lowercased()
        let isASCII = lowered.utf8.allSatisfy { $0 < 0x80 }
        if isASCII {
            return Array(lowered.utf8)
        }
        return Array(lowered.folding(options: .diacriticInsensitive, locale: nil).utf8)
    }
}
