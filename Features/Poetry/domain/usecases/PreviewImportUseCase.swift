import CoreDomain

/// Reads the user's files and tells what importing them would do, without adding anything.
struct PreviewImportUseCase: Sendable {
    let files: any ReadPoemFiles
    let knownPoems: any KnownPoems
    let seeder: LibrarySeeder

    func execute(_ request: ImportRequest) async -> Result<ImportPreview, PoetryError> {
        await .catching {
            let found = try await files.poems(for: request).get()
            let batch = try found.poemsToImport(for: request)

            try await seeder.seedIfNew()
            let ids = batch.poems.map(\.id)
            let storedIDs = try await knownPoems.stored(among: ids).get()

            var result = ImportResult()
            result.record(batch, newCount: Set(ids).subtracting(storedIDs).count)
            return ImportPreview(found: found, result: result)
        }
    }
}
