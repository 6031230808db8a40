import CoreDomain
import CoreFiles

/// Reads a Letterboxd export, one CSV of Letterboxd's or IMDb's, or the app's own JSON.
///
/// A CSV goes from bytes to a `DiaryTable` of named cells, and through `DiaryCSV` to diary rows.
struct FileDiaryReader: DiaryReader {
    /// A diary is read into memory whole, and one of a lifetime is a few megabytes.
    private static let mostMegabytes = 50
    private static let ratingsFile = "ratings.csv"
    /// The files of an export, in the order in which they are read.
    private static let exportFiles = [
        ratingsFile, "diary.csv", "reviews.csv", "watched.csv", "watchlist.csv",
    ]

    func read(
        _ request: DiaryImport,
        today: CalendarDay
    ) async -> Result<ImportOutcome<DiaryFile>, MoviesError> {
        let input = InputFile(request.path, megabytes: Self.mostMegabytes)
        return await .catching {
            guard input.isFolder else { return try readFile(input, request, today: today) }
            guard request.list == nil else { throw MoviesError.notAList(file: input.name) }
            return try readFolder(input, request, today: today)
        }
    }

    private func readFile(
        _ file: InputFile,
        _ request: DiaryImport,
        today: CalendarDay
    ) throws -> ImportOutcome<DiaryFile> {
        let stream = try file.open()
        if try stream.looksLikeJSON() {
            guard request.list == nil else { throw MoviesError.notAList(file: file.name) }
            return .finished(try DiaryJSON.read(stream, name: file.name))
        }

        let table = try DiaryTable(stream, name: file.name)
        guard let kind = try DiaryCSVKind(of: table, list: request.list) else {
            return .needsAnswer(.whichList(file: file.name))
        }
        guard let dateOrder = request.dateOrder ?? table.dateOrder(of: kind.dateFields) else {
            let example = table.ambiguousDate(in: kind.dateFields)
            return .needsAnswer(.whichDateOrder(file: file.name, example: example))
        }
        let csv = DiaryCSV(table: table, kind: kind, dateOrder: dateOrder, today: today)
        return .finished(csv.read())
    }

    /// Only the top level counts, because `deleted/` and `orphaned/` have a `diary.csv` too.
    private func readFolder(
        _ folder: InputFile,
        _ request: DiaryImport,
        today: CalendarDay
    ) throws -> ImportOutcome<DiaryFile> {
        func name(of file: InputFile) -> String {
            String(file.path.dropFirst(folder.path.count).trimmingPrefix("/"))
        }
        let allFiles = try folder.filesInside()
        let files = Self.exportFiles.compactMap { wanted in
            allFiles.first { name(of: $0).lowercased() == wanted }
        }
        guard !files.isEmpty else { throw MoviesError.notAnExport(folder: folder.name) }
        let ratingsPath = files.first { name(of: $0).lowercased() == Self.ratingsFile }?.path

        var export = DiaryFile()
        for file in files {
            let outcome = try readFile(file, among: files, request, today: today)
            guard case .finished(var part) = outcome else { return outcome }
            // Where there is a `ratings.csv`, it alone says how a film is rated now.
            if let ratingsPath, file.path != ratingsPath {
                part.removeFilmRatings()
            }
            export.append(part)
        }
        export.unread = allFiles.map(name).filter(Self.isOtherCSV)
        export.shareViewingsAmongNamesakes()
        return .finished(export)
    }

    /// A short file may not show the order of its dates where the files beside it do.
    private func readFile(
        _ file: InputFile,
        among files: [InputFile],
        _ request: DiaryImport,
        today: CalendarDay
    ) throws -> ImportOutcome<DiaryFile> {
        let outcome = try readFile(file, request, today: today)
        guard case .needsAnswer(.whichDateOrder) = outcome else { return outcome }

        let allDates = try files.flatMap { other in
            try DiaryTable(other.open(), name: other.name).dates
        }
        var answered = request
        answered.dateOrder = DiaryTable.onlyOrder(fitting: allDates)
        return try readFile(file, answered, today: today)
    }

    private static func isOtherCSV(_ name: String) -> Bool {
        name.hasSuffix(".csv") && !exportFiles.contains(name.lowercased())
    }
}
