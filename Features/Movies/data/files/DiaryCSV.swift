import CoreDomain
import CoreFiles

/// Reads a table of films as diary rows.
struct DiaryCSV {
    /// This much of a title is enough to find its row again.
    private static let longestQuotedTitle = 80
    /// A spreadsheet translates `false` into its own language.
    private static let wordsForNo = ["", "no", "n", "false", "falsch", "faux", "0"]
    /// A site that exports all its films in one table marks the unseen ones with such a status.
    private static let wordsForWatchlist = ["plantowatch", "wanttowatch", "towatch", "watchlist"]

    let table: DiaryTable
    let kind: DiaryCSVKind
    let dates: DiaryDates
    /// The scale that the user named for every rating, if any.
    let chosenScale: RatingScale?
    let scaleOfStars: RatingScale
    let today: CalendarDay

    func read() -> DiaryFile {
        var file = DiaryFile(unusedColumns: unusedColumns)
        for row in table.rows {
            do {
                try add(row, to: &file)
            } catch {
                file.skipped.append(skippedRow(row, reason: error))
            }
        }
        return file
    }

    /// On Letterboxd and IMDb, `Date` and `Created` are known to say only when a row was entered.
    private var unusedColumns: [UnusedColumn] {
        let isFromKnownSite = table.has(.letterboxd) || table.has(.type)
        let hasDoubtfulDates = (kind == .ratings || kind == .watched) && !isFromKnownSite
        guard hasDoubtfulDates, let name = table.columns.name(of: .entered) else {
            return table.columns.unused
        }
        return table.columns.unused + [UnusedColumn(name: name, reason: .notViewingDates)]
    }

    private func add(_ row: DiaryTable.Row, to file: inout DiaryFile) throws(SkippedRow.Reason) {
        let fields = try row.fields().withFilmNamedPlainly(hasYearColumn: table.has(.year))
        let rating = readRating(in: fields)
        var diaryRow = try readRow(fields, line: row.line, rating: try? rating.get())

        if case .failure(let reason) = rating {
            // A viewing or a place on a list is worth keeping without its rating.
            guard kind != .ratings else { throw reason }
            file.unrated.append(skippedRow(row, reason: reason))
        }
        let ignored = fields.unreadableValues(leftOutOf: diaryRow.facts)
        file.incomplete += ignored.map { skippedRow(row, reason: $0) }

        // The public's score in an export is as old as the export.
        diaryRow.facts.score = nil
        diaryRow.facts.votes = nil
        file.rows.append(diaryRow)
    }

    private func skippedRow(_ row: DiaryTable.Row, reason: SkippedRow.Reason) -> SkippedRow {
        let title = row.cells[.title, default: ""].withoutTerminalCodes
        let position = SkippedRow.Position.line(
            row.line,
            title: String(title.prefix(Self.longestQuotedTitle))
        )
        return SkippedRow(reason, file: table.name, at: position)
    }

    private func readRow(
        _ fields: Fields,
        line: Int,
        rating: Rating?
    ) throws(SkippedRow.Reason) -> DiaryRow {
        try requireFilm(in: fields)
        var row = DiaryRow(facts: try fields.facts(), rating: rating)
        row.mayBeOfAnyYear = row.facts.year == nil && !table.has(.year) && !table.has(.released)
        row.ratedOn = try readDay(.ratedOn, in: fields)

        let isStillToWatch = Self.wordsForWatchlist.contains(
            fields.text(.status).foldedLettersAndDigits
        )
        switch isStillToWatch ? .watchlist : kind {
        case .diary(let dateField):
            row.isWatched = true
            try addViewing(from: fields, dateField: dateField, to: &row)
        case .watched:
            row.isWatched = true
            addReview(from: fields, to: &row)
        case .ratings:
            row.isWatched = true
            row.ratedOn = try readDay(.ratedOn, or: .entered, in: fields)
            addReview(from: fields, to: &row)
        case .watchlist:
            row.ratedOn = try readDay(.ratedOn, or: .entered, in: fields)
            row.watchlistedOn = try readDay(.entered, in: fields) ?? today
        case .list(let name):
            row.listings = [listing(on: name, from: fields, line: line)]
        }
        return row
    }

    /// IMDb's `Title Type` must be a known one. A plain `Type` may be the user's own, as `DVD` is.
    private func requireFilm(in fields: Fields) throws(SkippedRow.Reason) {
        let written = fields.text(table.has(.type) ? .type : .mediaType)
        switch TitleType(letters: written.foldedLettersAndDigits) {
        case .other:
            throw .notAFilm(type: written)
        case .unknown where table.has(.type):
            throw .unknownType(written)
        case .film, .unknown:
            return
        }
    }

    private func listing(on listName: String, from fields: Fields, line: Int) -> DiaryRow.Listing {
        // Letterboxd's importer takes the notes of a list from its `Review` column.
        let note = fields.text(table.has(.description) ? .description : .review)
        return DiaryRow.Listing(
            listName: listName,
            listDescription: table.header.listDescription,
            position: Int(fields.text(.position)) ?? line,
            note: note.withoutHTML
        )
    }

    /// A review without a date is kept as a viewing without one.
    private func addReview(from fields: Fields, to row: inout DiaryRow) {
        guard let review = fields.text(.review).withoutHTML.nonBlank else { return }
        row.viewings = [Viewing(rating: row.rating, note: review, tags: fields.text(.tags))]
    }

    private func addViewing(
        from fields: Fields,
        dateField: FieldName,
        to row: inout DiaryRow
    ) throws(SkippedRow.Reason) {
        var viewing = Viewing(
            day: try readDay(dateField, in: fields),
            rating: row.rating,
            note: fields.text(.review).withoutHTML,
            isRewatch: !Self.wordsForNo.contains(fields.text(.rewatch).lowercased()),
            tags: fields.text(.tags)
        )
        row.ratedOn = row.ratedOn ?? viewing.day
        if table.isImportFormat {
            row.ratedOn = row.ratedOn ?? today
        } else if !row.facts.isUntitled {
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
        let number = Double(writtenRating: text)
        guard !text.isEmpty, number != 0 else { return .success(nil) }

        let scale = chosenScale ?? (isOutOfTen ? .ten : scaleOfStars)
        guard let rating = number.flatMap(scale.rating(of:)) else {
            return .failure(.unreadable(.rating, value: text))
        }
        return .success(rating)
    }

    private func readDay(
        _ field: FieldName,
        or other: FieldName,
        in fields: Fields
    ) throws(SkippedRow.Reason) -> CalendarDay? {
        try readDay(fields.text(field).isEmpty ? other : field, in: fields)
    }

    private func readDay(
        _ field: FieldName,
        in fields: Fields
    ) throws(SkippedRow.Reason) -> CalendarDay? {
        let text = fields.text(field)
        guard !text.isEmpty else { return nil }
        guard let day = dates.day(in: text) else { throw .unreadable(.date, value: text) }
        return day
    }
}
