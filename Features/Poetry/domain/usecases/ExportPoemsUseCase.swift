import CoreDomain

struct ExportPoemsUseCase: Sendable {
    struct Export: Equatable, Sendable {
        let poems: [Poem]
        let document: String
    }

    let list: ListPoemsUseCase
    let search: SearchPoemsUseCase
    let find: FindPoemUseCase
    let recipient: any WritePoems

    /// Without a format, the path's ending decides.
    func execute(_ selection: Selection, as format: ExportFormat?, to path: String?) async
        -> Result<
            Export, PoetryError
        >
    {
        await .catching {
            var poems: [Poem] = []
            for id in try await ids(of: selection) {
                poems.append(try await find.execute(id).get())
            }
            guard !poems.isEmpty else { throw PoetryError.nothingToExport(selection) }
            let document = try await recipient.write(
                poems,
                as: format ?? ExportFormat(path: path),
                to: path
            ).get()
            return Export(poems: poems, document: document)
        }
    }

    private func ids(of selection: Selection) async throws -> [String] {
        guard selection.ids.isEmpty else { return selection.ids }
        guard !selection.words.trimmed.isEmpty else {
            return try await list.execute(selection.scope).get().map(\.id.text)
        }
        return try await search.execute(
            selection.words,
            in: selection.scope,
            PageRequest(size: nil)
        ).get().items.map(
            \.id.text
        )
    }
}
