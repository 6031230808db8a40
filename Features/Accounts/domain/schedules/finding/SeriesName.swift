/// What to call a series: the words that its latest transactions have in common.
///
///     Spotify USA PVFKUGHFXF, Spotify USA KQWMXHD  →  Spotify USA
///     ACME PAYROLL 0412, ACME PAYROLL 0512         →  ACME PAYROLL
struct SeriesName {
    /// Three show what changes from one to the next, and older ones may have an older text.
    private static let rowsCompared = 3

    let payee: String
    /// It is empty unless the bank's text differs from the payee.
    let bankText: String

    /// Takes the transactions oldest first.
    init(of rows: [Transaction]) {
        let latest = rows.suffix(Self.rowsCompared)
        payee = Self.commonPart(of: latest.map(\.payee))
        let ofBank = Self.commonPart(of: latest.compactMap(\.originalPayee))
        bankText = ofBank == payee ? "" : ofBank
    }

    /// The last text, without its numbers, labels such as "ID:", and words that the others lack.
    /// If that leaves nothing, it is the last text whole.
    private static func commonPart(of texts: [String]) -> String {
        guard let last = texts.last else { return "" }
        guard texts.contains(where: { $0 != last }) || last.contains(where: \.isNumber) else {
            return last
        }

        let wordsOfEach = texts.map { PayeeWords($0).words }
        let parts = last.split { $0.isWhitespace || $0 == "*" }.filter { part in
            let words = PayeeWords(String(part)).words
            let isInAll = wordsOfEach.allSatisfy { others in words.allSatisfy(others.contains) }
            let isWord = !words.isEmpty || part.allSatisfy(\.isLetter)
            return isWord && isInAll && !part.hasSuffix(":")
        }
        return parts.isEmpty ? last : parts.joined(separator: " ")
    }
}
