import CoreFiles

/// The files of a Letterboxd export, and which of them are read.
///
/// A file counts by its whole path, because `deleted/` and `orphaned/` have a `diary.csv` too.
struct LetterboxdExport {
    /// One file, in a folder or an archive.
    struct File {
        /// The path inside the export, such as `lists/noir.csv`.
        let path: String
        let input: InputFile
    }

    static let ratingsPath = "ratings.csv"
    /// These are read in this order.
    private static let diaryPaths = [
        ratingsPath, "diary.csv", "reviews.csv", "watched.csv", "watchlist.csv", "likes/films.csv",
    ]

    let diaryFiles: [File]
    let listFiles: [File]
    /// The paths of its other CSV files.
    let otherPaths: [String]

    private init(_ files: [File]) {
        let tables = files.filter { $0.path.lowercased().hasSuffix(".csv") }
        diaryFiles = Self.diaryPaths.compactMap { wanted in
            tables.first { $0.path.lowercased() == wanted }
        }
        listFiles = tables.filter { $0.path.lowercased().hasPrefix("lists/") }

        let readPaths = Set((diaryFiles + listFiles).map(\.path))
        otherPaths = tables.map(\.path).filter { !readPaths.contains($0) }
    }

    /// Returns `nil` unless the input is a folder or a ZIP archive.
    init?(_ input: InputFile) throws {
        if input.isFolder {
            let files = try input.filesInside().map { file in
                let path = file.path.dropFirst(input.path.count).trimmingPrefix("/")
                return File(path: String(path), input: file)
            }
            self.init(files)
        } else if let archive = try ZipArchive(input) {
            let files = archive.entries.map { entry in File(path: entry.path, input: entry.file) }
            self.init(Self.withoutOuterFolder(files))
        } else {
            return nil
        }
    }

    var isEmpty: Bool { diaryFiles.isEmpty && listFiles.isEmpty }

    var hasRatingsFile: Bool {
        diaryFiles.contains { $0.path.lowercased() == Self.ratingsPath }
    }

    /// Whoever packs an unpacked export again gets its folder around everything.
    private static func withoutOuterFolder(_ files: [File]) -> [File] {
        guard let name = files.first?.path.split(separator: "/").first, name != "lists",
            name != "likes"
        else { return files }
        let folder = "\(name)/"
        guard files.allSatisfy({ $0.path.hasPrefix(folder) }) else { return files }
        return files.map { file in
            File(path: String(file.path.dropFirst(folder.count)), input: file.input)
        }
    }
}
