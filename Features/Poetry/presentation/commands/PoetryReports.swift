import CorePresentation

extension Report {
    /// A title that only repeats the first line, as a fortune's does, is left out.
    init(_ poem: Poem) {
        let isUntitled =
            poem.lines.first?.split(whereSeparator: \.isWhitespace)
            == poem.title.split(separator: " ")
        let text =
            isUntitled
            ? "\(poem.text)\n\n    — \(poem.author)"
            : "\(poem.title)\nby \(poem.author)\n\n\(poem.text)"
        self.init(text, json: poem.json)
    }

    init(_ listings: [PoemListing], empty: String) {
        let table = TextTable("Id", "Poet", "Title")
        self.init(
            table.text(listings.map { [$0.id.text, $0.author, $0.title] }, empty: empty),
            json: listings.json
        )
    }

    init(found: [PoemListing]) {
        let entries = found.map(PoemRow.init).map {
            "\($0.id)  \($0.title), by \($0.author)\n    \($0.lineText)"
        }
        let text = found.isEmpty ? "No poem has those words." : entries.joined(separator: "\n")
        self.init(text, json: found.json)
    }

    init(_ shelves: [Shelf]) {
        let rows = shelves.map { [$0.poet, $0.count.grouped] }
        self.init(
            TextTable("Poet", .right("Poems")).text(rows, empty: PoetryError.emptyLibrary.message),
            json: shelves.json
        )
    }

    init(_ outcome: ImportOutcome, notes: [String] = []) {
        let single =
            outcome.imported == 1 ? outcome.onlyPoem.map { "\($0.citation) as \($0.id.text)" } : nil
        let text =
            "Imported \(single ?? outcome.imported.counting("poem"))."
            + (outcome.duplicates > 0
                ? " Already in the library: \(outcome.duplicates.grouped)." : "")
            + (outcome.skipped.isEmpty ? "" : " Skipped: \(outcome.skipped.count.grouped).")
        let unlisted = outcome.skipped.dropFirst(20).count
        let skipped =
            outcome.skipped.prefix(20).map { "Skipped \($0.message)" }
            + (unlisted > 0 ? ["And \(unlisted.grouped) more, which --json lists."] : [])
        self.init(
            text,
            json: [
                "imported": outcome.imported, "duplicates": outcome.duplicates,
                "skipped": outcome.skipped,
            ],
            warnings: skipped + notes
        )
    }

    /// The collection's licence asks for this credit.
    init(synced outcome: ImportOutcome) {
        let licence = "CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)"
        self.init(
            outcome,
            notes: ["The collection is PoetryDB's (https://poetrydb.org), under \(licence)."]
        )
    }
}

extension Poem: JSONConvertible {
    var json: JSON {
        ["id": id.text, "title": title, "author": author, "lines": lines, "favorite": isFavorite]
    }
}

extension PoemListing: JSONConvertible {
    var json: JSON {
        [
            "id": id.text, "title": title, "author": author, "favorite": isFavorite,
            "line": excerpt?.text,
        ]
    }
}

extension Shelf: JSONConvertible {
    var json: JSON { ["name": poet, "poems": count] }
}

extension Skipped: JSONConvertible {
    var json: JSON { ["reason": message] }
}
