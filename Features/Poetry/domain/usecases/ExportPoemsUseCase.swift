import CoreDomain

/// Writes the selected poems in a form that an import reads back.
struct ExportPoemsUseCase: Sendable {
    /// The poems that were exported, and the document that holds them.
    struct Output: Equatable, Sendable {
        let poems: [Poem]
        let document: String
    }

    let listPoems: ListPoemsUseCase
    let searchPoems: SearchPoemsUseCase
    let findPoem: FindPoemUseCase
    let recipient: any WritePoems

    /// Without a format, the path's extension decides.
    func execute(
        _ selection: ExportSelection,
        as format: ExportFormat?,
        to path: String?
    ) async -> Result<Output, PoetryError> {
        await .catching {
            let poems = try await findPoem.execute(each: ids(in: selection)).get()
            guard !poems.isEmpty else { throw PoetryError.nothingToExport(selection) }

            let format = format ?? ExportFormat(path: path)
            let document = try await recipient.write(poems, as: format, to: path).get()
            return Output(poems: poems, document: document)
        }
    }

    private func ids(in selection: ExportSelection) async throws -> [String] {
        guard selection.ids.isEmpty else { return selection.ids }

        if selection.words.trimmed.isEmpty {
            let listings = try await listPoems.execute(selection.scope).get()
            return listings.map(\.id.text)
        }

        let query = SearchQuery(selection.words)
        let everyMatch = PageRequest(size: nil)
        let results = await searchPoems.execute(query, in: selection.scope, page: everyMatch)
        return try results.get().page.items.map(\.id.text)
    }
}
