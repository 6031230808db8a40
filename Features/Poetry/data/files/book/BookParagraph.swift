import CoreDomain

/// Lines of a book that have no blank line between them: a stanza, a heading or some prose.
struct BookParagraph {
    /// Plain-text books wrap their prose at 60 to 75 columns.
    private static let shortestProseLine = 50
    /// No verse is this long, so it is prose that was not wrapped.
    private static let shortestUnwrappedProse = 250

    let lines: ArraySlice<String>
    /// The number of blank lines above it, which is how plain text shows a heading's rank.
    var gap: Int
    /// Whether a picture or a note stood above it, and may be the reason for the gap.
    var followsAside = false

    var firstLine: String { lines.first ?? "" }
    var indentation: Int { BookLine.indentation(of: firstLine) }
    var isOrnament: Bool { lines.allSatisfy(BookLine.isOrnament) }

    /// The lines as one.
    var text: String { lines.map(\.trimmed).joined(separator: " ") }

    /// Whether most lines end in a page number, as those of an index do.
    var hasPageNumbers: Bool {
        let numberedCount = lines.count { BookLine.withoutPageNumber($0) != nil }
        return numberedCount * 2 > lines.count
    }

    /// Prose fills its lines and runs on in lower case at the same margin. A long line of verse
    /// runs on further in.
    var isProse: Bool {
        guard lines.count > 1 else { return firstLine.utf8.count >= Self.shortestUnwrappedProse }

        let laterLines = lines.dropFirst()
        let fillsItsLines = lines.dropLast().allSatisfy { $0.utf8.count >= Self.shortestProseLine }
        guard fillsItsLines else { return false }

        let runOnCount = laterLines.count { line in
            let lineIndentation = BookLine.indentation(of: line)
            let startsInLowercase = line.dropFirst(lineIndentation).first?.isLowercase == true
            return startsInLowercase && lineIndentation <= indentation
        }
        return runOnCount * 2 >= laterLines.count
    }
}
