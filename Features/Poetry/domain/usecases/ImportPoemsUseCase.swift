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
            let batch = try await files.poems(for: request).get()
            try check(batch, against: request)

            try await seeder.seedIfNew()
            let newCount = try await store.add(batch.poems) { progress(.saving($0)) }.get()

            var result = ImportResult()
            result.record(batch, newCount: newCount)
            result.onlyPoem = batch.poems.count == 1 ? batch.poems.first : nil
            return result
        }
    }

    private func check(_ batch: PoemBatch, against request: ImportRequest) throws(PoetryError) {
        if batch.poems.isEmpty {
            throw .nothingToImport(firstSkipped: batch.skipped.first)
        }
        if request.title != nil, batch.poems.count > 1 {
            throw .oneTitleForManyPoems(count: batch.poems.count)
        }
    }
}
