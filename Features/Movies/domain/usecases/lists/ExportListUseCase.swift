import CoreDomain

/// Returns a named list as a document, and also writes it to new files if a path is given.
struct ExportListUseCase: Sendable {
    let diary: any DiaryRepository
    let exporter: any DiaryExporter

    func execute(_ name: String, to path: String?) async -> Result<Export, MoviesError> {
        await .catching {
            let list = try await diary.read { stores in
                var list = try stores.list(named: name)
                // TMDB's facts may not be kept, and so stay out of files.
                list.entries = try list.entries.map { entry in
                    MovieList.Entry(
                        movie: try stores.movies.movie(entry.movie.id),
                        note: entry.note
                    )
                }
                return list
            }.get()
            return try await exporter.export(list, to: path).get()
        }
    }
}
