import CoreDomain

struct ExportPoemsUseCase: Sendable {
    struct Export: Equatable, Sendable {
        let poems: [Poem]
        let document: String
    }

    let list: ListPoemsUseCase
    let find: FindPoemUseCase
    let recipient: any WritePoems

    /// Exports the poems that are named, or else all of the scope. Without a format, the path's ending decides.
    func execute(
        _ ids: [String], orAllIn scope: Scope, as format: ExportFormat?, to path: String?
    ) async -> Result<Export, PoetryError> {
        await .catching {
            var poems: [Poem] = []
            for id in ids.isEmpty ? try await list.execute(scope).get().map(\.id.text) : ids {
                poems.append(try await find.execute(id).get())
            }
            guard !poems.isEmpty else { throw PoetryError.nothingToExport }
            let document = try await recipient.write(poems, as: format ?? ExportFormat(path: path), to: path).get()
            return Export(poems: poems, document: document)
        }
    }
}
