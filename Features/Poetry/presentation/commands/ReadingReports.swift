import CoreDomain
import CorePresentation

extension Report {
    /// A prose poem is one long line, so a result quotes only this many characters of it.
    private static let longestQuotation = 120

    init(poem: Poem) {
        self.init(poem.textWithCredit, json: poem.json)
    }

    /// Shows the numbers that `keep` takes.
    init(numbering poem: Poem) {
        let width = String(poem.verseIndices.count).count
        var lines = poem.lines
        for (number, index) in zip(1..., poem.verseIndices) {
            let padding = String(repeating: " ", count: width - String(number).count)
            lines[index] = "\(padding)\(number)  \(lines[index])"
        }

        let text = ([poem.title, "by \(poem.author)", ""] + lines).joined(separator: "\n")
        self.init(text, json: poem.json)
    }

    init(books: [BookListing]) {
        let table = TextTable("Book", "Poet", .right("Poems"))
        let rows = books.map { listing in
            [listing.book.title, listing.book.author, listing.poemCount.grouped]
        }
        let advice = "There are no books yet. `\(AppName.command) poetry import FILE` adds one."
        self.init(table.text(rows, empty: advice), json: books.json)
    }

    init(listings: [PoemListing], empty: String) {
        let table = TextTable("Id", "Poet", "Title")
        let rows = listings.map { listing in [listing.id.text, listing.author, listing.title] }
        self.init(table.text(rows, empty: empty), json: listings.json)
    }

    init(poets: [Poet]) {
        let table = TextTable("Poet", .right("Poems"))
        let rows = poets.map { poet in [poet.name, poet.poemCount.grouped] }
        self.init(table.text(rows, empty: PoetryError.emptyLibrary.message), json: poets.json)
    }

    init(results: SearchResults, of query: SearchQuery) {
        let listings = results.page.items
        let entries = listings.map { listing in
            let heading = "\(listing.id.text)  \(listing.title), by \(listing.author)"
            return "\(heading)\n    \(Self.quotation(from: listing))"
        }
        self.init(
            entries.isEmpty ? "No poem has those words." : entries.joined(separator: "\n"),
            json: listings.json,
            warnings: query.warnings(isPartlyRanked: results.isPartlyRanked)
        )
    }

    private static func quotation(from listing: PoemListing) -> String {
        let line = HighlightedLine(listing.excerpt)
        let text = line.keeping(charactersBeforeMatch: longestQuotation / 2).text
        return text.count > longestQuotation ? text.prefix(longestQuotation) + "…" : text
    }
}
