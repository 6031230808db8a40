import CoreDomain

@testable import Movies

/// Exports the titles alone, and remembers which paths are taken.
actor FakeDiaryExporter: DiaryExporter {
    private var paths: Set<String> = []

    func export(_ list: MovieList, to path: String?) -> Result<Export, MoviesError> {
        export(DiaryContents(histories: list.movies.map { History(movie: $0) }), as: .csv, to: path)
    }

    func export(
        _ contents: DiaryContents,
        as format: ExportFormat,
        to path: String?
    ) -> Result<Export, MoviesError> {
        let diary = contents.histories
        if let path, !paths.insert(path).inserted {
            return .failure(.fault(Fault("\(path) exists.", remedy: "Name another.")))
        }
        let text = diary.map(\.movie.title).joined(separator: "\n")
        let files = [path].compactMap(\.self)
        return .success(Export(diary: diary, text: text, files: files, isTooLarge: false))
    }
}
