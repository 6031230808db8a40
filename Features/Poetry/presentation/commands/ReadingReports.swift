import CorePresentation

extension Report {
    /// A prose poem is one long line, so a result quotes only this many characters of it.
    private static let longestQuotation = 120

    /// A title that only repeats the first line, as a fortune's does, is left out.
    init(poem: Poem) {
        let firstLineWords = poem.lines.first?.split(whereSeparator: \.isWhitespace)
        if firstLineWords == poem.title.split(separator: " ") {
            self.init("\(poem.text)\n\n    — \(poem.author)", json: poem.json)
        } else {
            self.init("\(poem.title)\nby \(poem.author)\n\n\(poem.text)", json: poem.json)
        }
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
