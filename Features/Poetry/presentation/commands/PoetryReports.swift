import CorePresentation

extension Report {
    /// A title that only repeats the first line, as a fortune's does, is left out.
    init(_ poem: Poem) {
        let isUntitled = poem.lines.first?.split(whereSeparator: \.isWhitespace) == poem.title.split(separator: " ")
        let text =
            isUntitled ? "\(poem.text)\n\n    — \(poem.author)" : "\(poem.title)\nby \(poem.author)\n\n\(poem.text)"
        self.init(text, json: poem.json)
    }

    init(_ listings: [PoemListing], empty: String) {
        let rows = { @Sendable in listings.map(PoemRow.init).map { [$0.id, $0.title, $0.author, $0.lineText] } }
        let table = TextTable("Id", "Title", "Poet", listings.first?.excerpt == nil ? "" : "Line")
        self.init(table.text(rows(), empty: empty), json: listings.json)
    }

    init(_ shelves: [Shelf]) {
        let rows = shelves.map { [$0.poet, $0.count.grouped] }
        self.init(
            TextTable("Poet", .right("Poems")).text(rows, empty: PoetryError.emptyLibrary.message), json: shelves.json)
    }

    init(_ outcome: ImportOutcome, notes: [String] = []) {
        let single = outcome.imported == 1 ? outcome.onlyPoem.map { "\($0.citation) as \($0.id.text)" } : nil
        let text =
            "Imported \(single ?? outcome.imported.counting("poem"))."
            + (outcome.duplicates > 0 ? " Already in the library: \(outcome.duplicates.grouped)." : "")
            + (outcome.skipped.isEmpty ? "" : " Skipped: \(outcome.skipped.count.grouped).")
        self.init(
            text, json: ["imported": outcome.imported, "duplicates": outcome.duplicates, "skipped": outcome.skipped],
            warnings: outcome.skipped.map { "Skipped \($0.message)" } + notes)
    }

    /// The collection's licence asks for this credit.
    init(synced outcome: ImportOutcome) {
        let licence = "CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)"
        self.init(outcome, notes: ["The collection is PoetryDB's (https://poetrydb.org), under \(licence)."])
    }
}

extension Poem: JSONConvertible {
    var json: JSON { ["id": id.text, "title": title, "author": author, "lines": lines, "favorite": isFavorite] }
}

extension PoemListing: JSONConvertible {
    var json: JSON { ["id": id.text, "title": title, "author": author, "favorite": isFavorite, "line": excerpt?.text] }
}

extension Shelf: JSONConvertible {
    var json: JSON { ["name": poet, "poems": count] }
}

extension Skipped: JSONConvertible {
    var json: JSON { ["reason": message] }
}
