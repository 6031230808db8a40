import CoreDomain
import CoreFiles

/// Reads a table of Letterboxd's or IMDb's as diary rows.
struct DiaryCSV {
    /// This much of a title is enough to find its row again.
    private static let longestQuotedTitle = 80
    /// A spreadsheet translates `false` into its own language.
    private static let wordsForNo = ["", "no", "n", "false", "falsch", "faux", "0"]
    private static let bestIMDbRating = 10.0

    let table: DiaryTable
    let kind: DiaryCSVKind
    let dateOrder: DateOrder
    let today: CalendarDay

    func read() -> DiaryFile {
        var file = DiaryFile()
        for row in table.rows {
            do {
                try add(row, to: &file)
            } catch {
                file.skipped.append(skippedRow(row, reason: error))
            }
        }
        return file
    }

    private func add(_ row: DiaryTable.Row, to file: inout DiaryFile) throws(SkippedRow.Reason) {
        let fields = try row.fields()
        switch readRating(in: fields) {
        case .success(let rating):
            file.rows.append(try readRow(fields, rating: rating))
        case .failure(let reason):
            // A viewing or a place on a list is worth keeping without its rating.
            let unratedRow = try readRow(fields, rating: nil)
            guard kind != .ratings else { throw reason }
            file.rows.append(unratedRow)
            file.unrated.append(skippedRow(row, reason: reason))
        }
    }

    private func skippedRow(_ row: DiaryTable.Row, reason: SkippedRow.Reason) -> SkippedRow {
        let title = String(row.cells[.title, default: ""].prefix(Self.longestQuotedTitle))
        return SkippedRow(reason, file: table.name, at: .line(row.line, title: title))
    }

    private func readRow(_ fields: Fields, rating: Rating?) throws(SkippedRow.Reason) -> DiaryRow {
        try TitleType.requireFilm(fields.text(.type))
        var row = DiaryRow(facts: try fields.facts(), rating: rating, isWatched: kind != .watchlist)
        // The public's score in an export is as old as the export.
        row.facts.score = nil
        row.facts.votes = nil

        switch kind {
        case .diary:
            try addViewing(from: fields, to: &row)
        case .watched:
            row.ratedOn = try readDay(.ratedOn, in: fields)
        case .ratings, .watchlist:
            let enteredOn = try readDay(.entered, in: fields)
            row.ratedOn = try readDay(.ratedOn, in: fields) ?? enteredOn
            if kind == .watchlist {
                row.watchlistedOn = enteredOn ?? today
            }
        }
        return row
    }

    private func addViewing(from fields: Fields, to row: inout DiaryRow) throws(SkippedRow.Reason) {
        var viewing = Viewing(
            day: try readDay(.watchedOn, in: fields),
            rating: row.rating,
            note: fields.text(.review),
            isRewatch: !Self.wordsForNo.contains(fields.text(.rewatch).lowercased()),
            tags: fields.text(.tags)
        )
        if table.isImportFormat {
            row.ratedOn = viewing.day ?? today
        } else {
            row.ratedOn = viewing.day
            // In Letterboxd's own export, the link names the diary entry and not the film.
            viewing.link = row.facts.ids.letterboxd
            row.facts.ids.letterboxd = nil
        }

        let tellsOfViewing = viewing.day != nil || viewing.link != nil || !viewing.note.isEmpty
        if tellsOfViewing {
            row.viewings = [viewing]
        }
    }

    private func readRating(in fields: Fields) -> Result<Rating?, SkippedRow.Reason> {
        let isOutOfTen = !fields.text(.outOfTen).isEmpty
        let text = fields.text(isOutOfTen ? .outOfTen : .stars)
        guard !text.isEmpty, Double(written: text) != 0 else { return .success(nil) }

        let best = isOutOfTen ? Self.bestIMDbRating : Rating.mostStars
        guard let rating = Rating(text, outOf: best) else {
            return .failure(.unreadable(.rating, value: text))
        }
        return .success(rating)
    }

    private func readDay(
        _ field: FieldName,
        in fields: Fields
    ) throws(SkippedRow.Reason) -> CalendarDay? {
        let text = fields.text(field)
        guard !text.isEmpty else { return nil }
        guard let day = WrittenDate(text)?.day(in: dateOrder) else {
            throw .unreadable(.date, value: text)
        }
        return day
    }
}
