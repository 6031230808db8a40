import CoreDomain

/// Adds the poems in the user's files to the library.
struct ImportPoemsUseCase: Sendable {
    let files: any ReadPoemFiles
    let store: any PoemStore
    let seeder: LibrarySeeder

    /// Reads everything before it writes anything, so that a file that is refused changes nothing.
    func execute(
        _ request: ImportRequest,
        progress: @escaping ImportProgress.Handler
    ) async -> Result<ImportResult, PoetryError> {
        await .catching {
            progress(.readingFiles)
            let found = try await files.poems(for: request).get()
            return try await execute(request, found: found, progress: progress).get()
        }
    }

    /// Adds what a preview found, so that the user gets what was shown even if a file has changed.
    func execute(
        _ request: ImportRequest,
        found: PoemBatch,
        progress: @escaping ImportProgress.Handler
    ) async -> Result<ImportResult, PoetryError> {
        await .catching {
            let batch = try found.poemsToImport(for: request)

            try await seeder.seedIfNew()
            let newCount = try await store.add(batch.poems, isUndoable: true) {
                progress(.saving($0))
            }.get()

            var result = ImportResult()
            result.record(batch, newCount: newCount)
            result.onlyPoem = batch.poems.count == 1 ? batch.poems.first : nil
            return result
        }
    }
}
