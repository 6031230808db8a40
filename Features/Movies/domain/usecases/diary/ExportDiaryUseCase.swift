import CoreDomain

/// Returns the diary as a document, and also writes it to new files if a path is given.
struct ExportDiaryUseCase: Sendable {
    let diary: any DiaryRepository
    let exporter: any DiaryExporter

    func execute(as format: ExportFormat, to path: String?) async -> Result<Export, MoviesError> {
        await .catching {
            let contents = try await diary.read { stores in
                var histories = try stores.ownFilms()
                // TMDB's facts may not be kept, and so stay out of files.
                for index in histories.indices where histories[index].movie.isFromTMDB {
                    histories[index].movie = try stores.movies.movie(histories[index].movie.id)
                }
                return DiaryContents(histories: histories, lists: try stores.lists.all())
            }.get()
            return try await exporter.export(contents, as: format, to: path).get()
        }
    }
}
