import CoreDomain
import CoreFiles

/// Writes `films.csv` and, where Letterboxd's size limit calls for them, `films-2.csv` and so on.
struct FileDiaryExporter: DiaryExporter {
    func export(
        _ diary: DiaryContents,
        as format: ExportFormat,
        to path: String?
    ) async -> Result<Export, MoviesError> {
        await .catching {
            let partSize = Self.partSize(for: path)
            let parts =
                switch format {
                case .csv: LetterboxdCSV.watched(diary.histories, partSize: partSize)
                case .watchlist: LetterboxdCSV.watchlist(diary.histories, partSize: partSize)
                case .json: [try DiaryJSON.write(diary)]
                }
            return try export(
                parts,
                of: diary.histories,
                isForLetterboxd: format != .json,
                to: path
            )
        }
    }

    func export(_ list: MovieList, to path: String?) async -> Result<Export, MoviesError> {
        await .catching {
            let parts = LetterboxdCSV.list(list, partSize: Self.partSize(for: path))
            let histories = list.movies.map { History(movie: $0) }
            return try export(parts, of: histories, isForLetterboxd: true, to: path)
        }
    }

    /// Standard output has no parts.
    private static func partSize(for path: String?) -> Int {
        path == nil ? .max : LetterboxdCSV.largestFile
    }

    private func export(
        _ parts: [String],
        of histories: [History],
        isForLetterboxd: Bool,
        to path: String?
    ) throws -> Export {
        let hasLargePart = parts.contains { $0.utf8.count > LetterboxdCSV.largestFile }
        return Export(
            diary: histories,
            text: parts.joined(),
            files: try path.map { try write(parts, to: $0) } ?? [],
            isTooLarge: isForLetterboxd && hasLargePart
        )
    }

    /// Returns the paths of the files.
    private func write(_ parts: [String], to path: String) throws -> [String] {
        let stem = path.hasSuffix(".csv") ? String(path.dropLast(".csv".count)) : path
        let files = parts.indices.map { index in index == 0 ? path : "\(stem)-\(index + 1).csv" }
        try OutputFile.writeAll(parts, to: files)
        return files
    }
}
