import CoreDomain
import CoreFiles

/// Reads a table of Letterboxd's or IMDb's as diary rows.
struct DiaryCSV {
    private typealias Problem = ImportSummary.Skip.Reason
    private enum Kind { case diary, ratings, watched, watchlist }

    private let table: DiaryTable
    private let kind: Kind
    private let order: DateOrder
    private let today: CalendarDay

    init(_ table: DiaryTable, list: DiaryImport.List?, dateOrder: DateOrder?, today: CalendarDay)
        throws(MoviesError)
    {
        (self.table, self.today) = (table, today)
        kind = try Self.kind(of: table, list: list)
        let used: [FieldName] =
            kind == .diary ? [.watchedOn] : kind == .watched ? [.ratedOn] : [.entered, .ratedOn]
        order = if let dateOrder { dateOrder } else { try table.dateOrder(of: used) }
    }

    func read() -> DiaryFile {
        var file = DiaryFile()
        for row in table.rows {
            func skip(_ reason: Problem) -> ImportSummary.Skip {
                let title = row.cells[.title]?.prefix(80) ?? ""
                let position = "line \(row.line)" + (title.isEmpty ? "" : " (\(title))")
                return ImportSummary.Skip(reason, file: table.name, at: position)
            }
            do throws(Problem) {
                let fields = try row.fields()
                var (stars, problem): (Rating?, Problem?) = (nil, nil)
                do throws(Problem) { stars = try rating(in: fields) } catch { problem = error }
                let film = try read(fields, rating: stars)
                if let problem {
                    // A viewing or a place on a list is worth keeping without its rating.
                    guard kind != .ratings else { throw problem }
                    file.unrated.append(skip(problem))
                }
                file.rows.append(film)
            } catch { file.skipped.append(skip(error)) }
        }
        return file
    }

    private static func kind(of table: DiaryTable, list: DiaryImport.List?) throws(MoviesError)
        -> Kind
    {
        if list == .watchlist {
            guard !table.has(.watchedOn) else { throw .notAList(file: table.name) }
            return .watchlist
        }
        if table.has(.watchedOn) { return .diary }
        if table.has(.stars) || table.has(.outOfTen), !table.has(.position) { return .ratings }
        if list == .watched { return .watched }
        let name = table.name.split(separator: "/").last?.lowercased() ?? ""
        // Any other word in front may turn the meaning round, as in "to be watched".
        let saysWatched = name.contains(
            /^([^a-z]|my|films|movies|letterboxd|imdb|copy of)*(watched|ratings)/
        )
        guard name.contains(/watch.?list/) != saysWatched else {
            throw .listUnknown(file: table.name)
        }
        return saysWatched ? .watched : .watchlist
    }

    private func read(_ fields: Fields, rating: Rating?) throws(Problem) -> DiaryRow {
        try TitleType.requireFilm(fields.text(.type))
        var row = DiaryRow(facts: try fields.facts(), rating: rating, isWatched: kind != .watchlist)
        // An export's figures are as old as the export.
        (row.facts.score, row.facts.votes) = (nil, nil)
        if kind == .diary { return try addingViewing(to: row, from: fields) }
        let entered = kind == .watched ? nil : try day(.entered, in: fields)
        row.ratedOn = try day(.ratedOn, in: fields) ?? entered
        row.watchlistedOn = kind == .watchlist ? entered ?? today : nil
        return row
    }

    private func addingViewing(to row: DiaryRow, from fields: Fields) throws(Problem) -> DiaryRow {
        var row = row
        var viewing = Viewing(
            day: try day(.watchedOn, in: fields),
            rating: row.rating,
            note: fields.text(.review),
            isRewatch: !["", "no", "n", "false", "falsch", "faux", "0"].contains(
                fields.text(.rewatch).lowercased()
            ),
            tags: fields.text(.tags)
        )
        // In an export the link names the diary entry, and not the film.
        if !table.isImportFormat { swap(&viewing.link, &row.facts.ids.letterboxd) }
        row.ratedOn = viewing.day ?? (table.isImportFormat ? today : nil)
        if viewing.day != nil || viewing.link != nil || !viewing.note.isEmpty {
            row.viewings = [viewing]
        }
        return row
    }

    private func rating(in fields: Fields) throws(Problem) -> Rating? {
        let column: FieldName = fields.text(.outOfTen).isEmpty ? .stars : .outOfTen
        let text = fields.text(column)
        if text.isEmpty || Double(written: text) == 0 { return nil }
        guard let rating = Rating(text, outOf: column == .stars ? 5 : 10) else {
            throw .unreadable(field: "rating", value: text)
        }
        return rating
    }

    private func day(_ column: FieldName, in fields: Fields) throws(Problem) -> CalendarDay? {
        let text = fields.text(column)
        if text.isEmpty { return nil }
        guard let day = WrittenDate(text)?.day(in: order) else {
            throw .unreadable(field: "date", value: text)
        }
        return day
    }
}
