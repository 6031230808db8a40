import CoreDomain
import CoreFiles

/// Reads a Letterboxd export, one CSV of Letterboxd's or IMDb's, or Satchel's own JSON.
struct FileDiaryReader: DiaryReader {
    static let megabytes = 50
    /// The files of an export, in the order in which they are read.
    private static let exportFiles = [
        "ratings.csv", "diary.csv", "reviews.csv", "watched.csv", "watchlist.csv",
    ]

    func read(_ request: DiaryImport, today: CalendarDay) async -> Result<DiaryFile, MoviesError> {
        let input = InputFile(request.path, megabytes: Self.megabytes)
        return await .catching {
            guard input.isFolder else {
                return try read(input, list: request.list, order: request.dateOrder, today: today)
            }
            guard request.list == nil else { throw MoviesError.notAList(file: input.name) }
            return try read(folder: input, order: request.dateOrder, today: today)
        }
    }

    private func read(
        _ file: InputFile,
        list: DiaryImport.List?,
        order: DateOrder?,
        today: CalendarDay
    ) throws
        -> DiaryFile
    {
        let stream = try file.open()
        if try stream.looksLikeJSON() {
            guard list == nil else { throw MoviesError.notAList(file: file.name) }
            return try DiaryJSON.read(stream, name: file.name)
        }
        return try DiaryCSV(
            DiaryTable(stream, name: file.name),
            list: list,
            dateOrder: order,
            today: today
        ).read()
    }

    /// Only the top level counts: `deleted/` and `orphaned/` hold a `diary.csv` of their own.
    private func read(folder: InputFile, order: DateOrder?, today: CalendarDay) throws -> DiaryFile
    {
        let files = try folder.filesInside().map {
            (file: $0, name: $0.path.dropFirst(folder.path.count).trimmingPrefix("/"))
        }
        let known = Self.exportFiles.compactMap { name in
            files.first { $0.name.lowercased() == name }
        }
        guard let first = known.first else { throw MoviesError.notAnExport(folder: folder.name) }
        var all = DiaryFile()
        all.unread = files.map { String($0.name) }.filter {
            $0.hasSuffix(".csv") && !Self.exportFiles.contains($0.lowercased())
        }
        for (file, name) in known {
            var part: DiaryFile
            do { part = try read(file, list: nil, order: order, today: today) } catch MoviesError
                .dateOrderUnknown
            {
                part = try read(
                    file,
                    list: nil,
                    order: dateOrder(sharedBy: known.map(\.file)),
                    today: today
                )
            }
            // Where there is a `ratings.csv`, it alone says how a film is rated now.
            if first.name.lowercased() == "ratings.csv", name != first.name {
                for index in part.rows.indices { part.rows[index].rating = nil }
            }
            all.rows += part.rows
            all.skipped += part.skipped
            all.unrated += part.unrated
        }
        all.shareOutViewings()
        return all
    }

    /// A short file may not show the order of its dates where those beside it do.
    private func dateOrder(sharedBy files: [InputFile]) throws -> DateOrder? {
        let orders = WrittenDate.orders(
            fitting: try files.flatMap { try DiaryTable($0.open(), name: $0.name).dates }
        )
        return orders.count == 1 ? orders.first : nil
    }
}
