import CorePresentation

struct PoemRow {
    typealias Piece = (text: String, isMatch: Bool)

    let id: String
    let title: String
    let author: String
    let length: String
    let star: String
    /// The line that a search found.
    let line: [Piece]

    init(_ listing: PoemListing) {
        (id, title, author, length) = (
            listing.id.text, listing.title, listing.author, listing.lineCount.grouped
        )
        star = listing.isFavorite ? "★" : ""
        line = listing.excerpt?.parts.map { ($0.text, $0.isMatch) } ?? []
    }

    /// The line from at most `lead` characters before its first match, so that the match shows in a narrow place.
    func line(lead: Int) -> [Piece] {
        guard line.count > 1, let first = line.first, !first.isMatch, first.text.count > lead else {
            return line
        }
        return [("…" + first.text.suffix(lead).drop { $0 != " " }.dropFirst(), false)]
            + line.dropFirst()
    }

    var lineText: String {
        let text = line(lead: 60).map(\.text).joined()
        return text.count > 120 ? text.prefix(120) + "…" : text
    }
}
