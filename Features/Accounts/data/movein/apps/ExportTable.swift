import CoreFiles

/// An app's CSV export, whose cells are found by their headings.
struct ExportTable {
    /// The headings, in small letters.
    struct Header {
        fileprivate var columns: [String: Int] = [:]

        /// It is empty if the first line is no row of CSV.
        init(startOf bytes: [UInt8]) {
            var reader = CSVReader(bytes: Array(bytes.prefix { $0 != ASCII.lineFeed }))
            let headings = (try? reader.next())?.cells ?? []
            for (column, heading) in headings.enumerated().reversed() {
                columns[heading.lowercased()] = column
            }
        }

        func has(_ headings: String...) -> Bool {
            headings.allSatisfy { columns[$0] != nil }
        }
    }

    /// A row under the header.
    struct Row {
        fileprivate let header: Header
        fileprivate let cells: CSVRow

        var line: Int { cells.line }

        /// The cell under the first of these headings that the file has, or empty text.
        subscript(headings: String...) -> String {
            cells[headings.compactMap { header.columns[$0] }.first]
        }
    }

    private(set) var rows: [Row] = []
    /// The lines whose cells do not line up with the headings.
    private(set) var notes: [MoveInNote] = []

    init(_ bytes: [UInt8]) throws {
        let header = Header(startOf: bytes)
        var reader = CSVReader(bytes: bytes)
        let width = try reader.next()?.cells.count ?? 0

        while let cells = try reader.next() {
            if cells.cells.dropFirst(width).allSatisfy(\.isEmpty) {
                rows.append(Row(header: header, cells: cells))
            } else {
                let subject = MoveInNote.Subject.unreadableLine(cells.cells.joined(separator: ","))
                notes.append(
                    MoveInNote(place: MoveInNote.Place(line: cells.line), subject: subject)
                )
            }
        }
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
