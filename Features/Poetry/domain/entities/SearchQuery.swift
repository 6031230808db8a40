import CoreDomain

/// What the user typed, as words and quoted phrases that must all be found. Any text is a query.
///
///     SearchQuery(#"heron "all morning" riv"#).terms  // ["heron", "all morning", "riv"]
struct SearchQuery: Equatable, Sendable {
    /// This is far more than anyone types, and few enough that a pasted page is answered quickly.
    static let characterLimit = 500

    private static let quotationMarks = "\"“”„"

    let terms: [String]
    /// The last term may be only the start of a word, unless a quotation mark has closed it.
    let endsInPrefix: Bool
    /// Whether text beyond `characterLimit` was left out.
    let isTruncated: Bool

    init(_ typed: String) {
        let kept = typed.prefix(Self.characterLimit)
        let parts = kept.split(
            omittingEmptySubsequences: false,
            whereSeparator: Self.quotationMarks.contains
        )

        var terms: [String] = []
        for (index, part) in parts.enumerated() {
            let isQuoted = !index.isMultiple(of: 2)
            if isQuoted {
                terms.append(String(part))
            } else {
                terms += part.split(whereSeparator: \.isWhitespace).map(String.init)
            }
        }

        self.terms = terms
        endsInPrefix = parts.last?.trimmed.isEmpty == false
        isTruncated = !typed[kept.endIndex...].trimmed.isEmpty
    }
}
