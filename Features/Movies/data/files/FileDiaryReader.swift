import CoreDomain
import CoreFiles

/// Reads a Letterboxd export, one table of films from any site, or the app's own JSON.
///
/// A table goes from bytes to a `DiaryTable` of named cells, and through `DiaryCSV` to diary rows.
struct FileDiaryReader: DiaryReader {
    private typealias Outcome = ImportOutcome<DiaryFile>

    /// A diary is read into memory whole, and one of a lifetime is a few megabytes.
    private static let mostMegabytes = 50

    /// This gives the user's time zone, and the date of watchlist rows that have none.
    let time: any TimeSource

    func read(_ request: DiaryImport) async -> Result<ImportOutcome<DiaryFile>, MoviesError> {
        let input = InputFile(request.path, megabytes: Self.mostMegabytes)
        return await .catching {
            guard let export = try LetterboxdExport(input) else {
                return try readFile(input, request)
            }
            guard request.list == nil else { throw MoviesError.notAList(file: input.name) }
            guard !export.isEmpty else { throw MoviesError.notAnExport(folder: input.name) }
            return try readExport(export, request)
        }
    }

    private func readFile(_ file: InputFile, _ request: DiaryImport) throws -> Outcome {
        let stream = try file.open()
        guard try stream.looksLikeJSON() else {
            return try readTable(DiaryTable(stream, name: file.name), request)
        }
        if try TraktJSON.isStart(of: stream) {
            return try readTable(TraktJSON.table(from: stream, name: file.name), request)
        }
        guard request.list == nil else { throw MoviesError.notAList(file: file.name) }
        return .finished(try DiaryJSON.read(stream, name: file.name))
    }

    /// `sharedOrder` is asked when the table does not show the order of its own dates.
    private func readTable(
        _ table: DiaryTable,
        _ request: DiaryImport,
        sharedOrder: () -> DateOrder? = { nil }
    ) throws -> Outcome {
        guard let kind = try DiaryCSVKind(of: table, list: request.list) else {
            return .needsAnswer(.whichList(file: table.name))
        }
        let ownOrder = request.dateOrder ?? table.dateOrder(of: kind.dateFields)
        guard let dateOrder = ownOrder ?? sharedOrder() else {
            let example = table.ambiguousDate(in: kind.dateFields)
            return .needsAnswer(.whichDateOrder(file: table.name, example: example))
        }
        guard let scale = request.ratingScale ?? table.columns.ratingScale else {
            return .needsAnswer(.whichRatingScale(file: table.name, example: table.exampleRating))
        }

        let csv = DiaryCSV(
            table: table,
            kind: kind,
            dates: DiaryDates(order: dateOrder, time: time),
            chosenScale: request.ratingScale,
            scaleOfStars: scale,
            today: time.today
        )
        return .finished(csv.read())
    }

    private func readExport(_ export: LetterboxdExport, _ request: DiaryImport) throws -> Outcome {
        let tables = try export.diaryFiles.map(\.input).map(Self.table)
        var whole = DiaryFile(unread: export.otherPaths)

        for (file, table) in zip(export.diaryFiles, tables) {
            // A short file may not show the order of its dates where the files beside it do.
            let outcome = try readTable(table, request) {
                DiaryTable.onlyOrder(fitting: tables.flatMap(\.dates))
            }
            guard case .finished(var part) = outcome else { return outcome }
            // Where there is a `ratings.csv`, it alone says how a film is rated now.
            if export.hasRatingsFile, file.path.lowercased() != LetterboxdExport.ratingsPath {
                part.removeFilmRatings()
            }
            whole.append(part)
        }

        for file in export.listFiles {
            whole.append(readList(file))
        }
        whole.shareViewingsAmongNamesakes()
        return .finished(whole)
    }

    private static func table(in file: InputFile) throws -> DiaryTable {
        try DiaryTable(file.open(), name: file.name)
    }

    /// A file that is no list must not cost the user the diary beside it. It is reported as unread,
    /// and importing it by itself tells why.
    private func readList(_ file: LetterboxdExport.File) -> DiaryFile {
        let request = DiaryImport(path: file.path, list: .list)
        let outcome = try? readTable(Self.table(in: file.input), request)
        guard case .finished(let list) = outcome else { return DiaryFile(unread: [file.path]) }
        return list
    }
}
