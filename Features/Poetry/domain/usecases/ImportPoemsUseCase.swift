import CoreDomain

struct ImportPoemsUseCase: Sendable {
    let source: @Sendable (ImportRequest) -> any ObtainPoems
    let library: any PoemLibrary

    /// Reads everything before it writes anything, so that a file that is refused changes nothing.
    func execute(
        _ request: ImportRequest,
        progress: @escaping WorkProgress.Handler
    ) async -> Result<ImportOutcome, PoetryError> {
        await .catching {
            progress(WorkProgress("Reading"))
            let harvest = try await source(request).allPoems().get()
            guard !harvest.poems.isEmpty else {
                throw PoetryError.nothingToImport(firstSkipped: harvest.skipped.first)
            }
            var outcome = ImportOutcome(
                onlyPoem: harvest.poems.count == 1 ? harvest.poems.first : nil
            )
            outcome.count(
                harvest,
                new: try await library.add(harvest.poems, progress: progress).get()
            )
            return outcome
        }
    }
}
