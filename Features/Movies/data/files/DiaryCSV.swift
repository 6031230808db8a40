import CoreDomain
import CoreFiles

/// Reads a table of films as diary rows.
struct DiaryCSV {
    /// This much of a title is enough to find its row again.
    private static let longestQuotedTitle = 80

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
        if case .list(let name) = kind, table.rows.isEmpty {
            file.emptyLists = [MovieList(name: name, description: table.header.listDescription)]
        }
        return file
    }

    /// On Letterboxd and IMDb, `Date` and `Created` are known to say only when a row was entered.
    private var unusedColumns: [UnusedColumn] {
        let isFromKnownSite = table.has(.letterboxd) || table.has(.type)
        let hasDoubtfulDates = (kind == .ratings || kind == .watched) && !isFromKnownSite
        guard hasDoubtfulDates, let name = table.columns[.entered]?.name else {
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
        try fields.requireFilm(in: table)
        var row = DiaryRow(facts: try fields.facts(), rating: rating)
        row.mayBeOfAnyYear = row.facts.year == nil && !table.has(.year) && !table.has(.released)
        row.ratedOn = try readDay(.ratedOn, in: fields)

        switch try kind(ofRow: fields) {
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

    /// A named list takes its films whether they were seen or not.
    private func kind(ofRow fields: Fields) throws(SkippedRow.Reason) -> DiaryCSVKind {
        if case .list = kind { return kind }
        return try fields.isStillToWatch(in: table) ? .watchlist : kind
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
            isRewatch: WrittenAnswer(fields.text(.rewatch)) != .no,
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
        let written = WrittenRating(text)
        guard !text.isEmpty, written?.value != 0 else { return .success(nil) }

        let scale = written?.scale ?? chosenScale ?? (isOutOfTen ? .ten : scaleOfStars)
        guard let written, let rating = scale.rating(of: written.value) else {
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
        // A column such as `Seen` may say only yes where the day is forgotten.
        let isOnlyAnAnswer = table.has(.isSeen) && WrittenAnswer(text) != nil
        guard !text.isEmpty, !isOnlyAnAnswer else { return nil }
        guard let day = dates.day(in: text) else { throw .unreadable(.date, value: text) }
        return day
    }
}
