import CoreFiles

/// An app's CSV export, whose cells are found by their headings.
///
///     let table = ExportTable(bytes, headedBy: ["account", "date"])
///     let notes = try table?.forEachRow { row in print(row["date"]) }
struct ExportTable {
    /// A row under the header.
    struct Row {
        fileprivate let columnsByHeading: [String: Int]
        fileprivate let cells: CSVRow

        var line: Int { cells.line }
        var text: String { cells.cells.joined(separator: ",") }

        /// The cell under the first of these headings that the file has, or empty text.
        subscript(headings: String...) -> String {
            cells[headings.lazy.compactMap { columnsByHeading[$0] }.first]
        }
    }

    /// People put a title or a few remarks above the header, but not more than this.
    private static let mostTitleRows = 20

    private let header: CSVRow
    /// The headings are in small letters.
    private let columnsByHeading: [String: Int]
    /// It stands at the first row under the header.
    private let reader: CSVReader

    /// Fails unless a row near the start has all of these headings, in any letter case.
    init?(_ bytes: [UInt8], headedBy wanted: Set<String>) {
        var reader = CSVReader(bytes: bytes)
        for _ in 0...Self.mostTitleRows {
            // What is no CSV may well be in another format.
            guard let row = try? reader.next() else { return nil }

            let headings = row.cells.map(Name.key)
            if wanted.isSubset(of: headings) {
                header = row
                columnsByHeading = Dictionary(zip(headings, 0...), uniquingKeysWith: min)
                self.reader = reader
                return
            }
        }
        return nil
    }

    /// Returns a note for each line whose cells do not line up with the headings.
    @discardableResult
    func forEachRow(_ body: (Row) -> Void) throws -> [MoveInNote] {
        var reader = reader
        var notes: [MoveInNote] = []
        while let cells = try reader.next() {
            // Exports that were joined into one file repeat the header.
            guard cells.cells != header.cells else { continue }

            let row = Row(columnsByHeading: columnsByHeading, cells: cells)
            if cells.cells.dropFirst(header.cells.count).allSatisfy(\.isEmpty) {
                body(row)
            } else {
                let place = MoveInNote.Place(line: row.line)
                notes.append(MoveInNote(place: place, subject: .unreadableLine(row.text)))
            }
        }
        return notes
    }
}

extension Transaction.Status {
    /// Reads YNAB's and Actual's words, and their first letters.
    init(exported word: String) {
        switch word.lowercased() {
        case "reconciled", "r":
            self = .reconciled
        case "uncleared", "u", "not cleared", "false":
            self = .uncleared
        default:
            self = .cleared
        }
    }
}
