import CoreDomain

/// What the user typed, as words and quoted phrases that must all be found. Any text is a query.
struct SearchQuery: Equatable, Sendable {
    /// Far more than anyone types, and few enough that a pasted page is still answered quickly.
    static let characterLimit = 500

    let terms: [String]
    /// The last term may be only the start of a word, unless a quote has closed it.
    let endsInPrefix: Bool

    init(_ typed: String) {
        let parts = typed.prefix(Self.characterLimit)
            .split(omittingEmptySubsequences: false, whereSeparator: "\"“”„".contains)
        terms = parts.enumerated().flatMap { index, part in
            index.isMultiple(of: 2)
                ? part.split(whereSeparator: \.isWhitespace).map(String.init) : [String(part)]
        }
        endsInPrefix = parts.last?.trimmed.isEmpty == false
    }
}
