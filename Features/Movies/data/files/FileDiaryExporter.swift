import CoreDomain
import CoreFiles

/// Writes `films.csv` and, where Letterboxd's size limit calls for them, `films-2.csv` and so on.
struct FileDiaryExporter: DiaryExporter {
    func export(
        _ diary: [History],
        as format: ExportFormat,
        to path: String?
    ) async -> Result<Export, MoviesError> {
        await .catching {
            let partSize = path == nil ? Int.max : LetterboxdCSV.largestFile
            let parts =
                switch format {
                case .csv: LetterboxdCSV.watched(diary, partSize: partSize)
                case .watchlist: LetterboxdCSV.watchlist(diary, partSize: partSize)
                case .json: [try DiaryJSON.write(diary)]
                }
            let files = try path.map { try write(parts, to: $0) } ?? []
            let hasLargePart = parts.contains { $0.utf8.count > LetterboxdCSV.largestFile }
            return Export(
                diary: diary,
                text: parts.joined(),
                files: files,
                isTooLarge: format != .json && hasLargePart
            )
        }
    }

    /// Returns the paths of the files.
    private func write(_ parts: [String], to path: String) throws -> [String] {
        let stem = path.hasSuffix(".csv") ? String(path.dropLast(".csv".count)) : path
        var files: [String] = []
        for (number, text) in zip(1..., parts) {
            let file = number == 1 ? path : "\(stem)-\(number).csv"
            try OutputFile.write(text, to: file)
            files.append(file)
        }
        return files
    }
}
