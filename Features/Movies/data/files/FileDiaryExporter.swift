import CoreDomain
import CoreFiles

/// Writes `films.csv` and, where Letterboxd's size limit calls for them, `films-2.csv` and so on.
struct FileDiaryExporter: DiaryExporter {
    func export(_ diary: [History], as format: ExportFormat, to path: String?) async -> Result<
        Export, MoviesError
    > {
        await .catching {
            let size = path == nil ? Int.max : LetterboxdCSV.partSize
            let parts =
                switch format {
                case .csv: LetterboxdCSV.watched(diary, partSize: size)
                case .watchlist: LetterboxdCSV.watchlist(diary, partSize: size)
                case .json: [try DiaryJSON.write(diary)]
                }
            let files =
                path.map { path in parts.indices.map { name(ofPart: $0 + 1, at: path) } } ?? []
            for (text, file) in zip(parts, files) { try OutputFile.write(text, to: file) }
            let isTooLarge =
                format != .json && parts.contains { $0.utf8.count > LetterboxdCSV.partSize }
            return Export(diary: diary, text: parts.joined(), files: files, isTooLarge: isTooLarge)
        }
    }

    private func name(ofPart number: Int, at path: String) -> String {
        number == 1
            ? path : (path.hasSuffix(".csv") ? String(path.dropLast(4)) : path) + "-\(number).csv"
    }
}
