import CoreDomain

/// Loads statement files, which can then be previewed and imported any number of times.
struct OpenStatementUseCase: Sendable {
    let source: any StatementSource

    /// Loads each file, and every file in each folder. One that is no statement fails them all.
    func execute(all typedPaths: [String]) async -> Result<[StatementFile], AccountsError> {
        await .catching {
            let entries = try await entries(among: typedPaths)
            let isOneTypedFile = entries.count == 1 && entries.map(\.path) == typedPaths

            var files: [StatementFile] = []
            for entry in entries {
                switch await entry.open() {
                case .success(var file):
                    file.name = entry.path
                    files.append(file)
                case .failure(.statement(let problem)) where !isOneTypedFile:
                    throw AccountsError.inFile(entry.path, problem)
                case .failure(let error):
                    throw error
                }
            }
            return files
        }
    }

    /// A file that is named twice is taken once.
    private func entries(among typedPaths: [String]) async throws -> [StatementEntry] {
        var entries: [StatementEntry] = []
        for typed in typedPaths {
            let found = try await source.entries(at: typed).get()
            guard !found.isEmpty else { throw AccountsError.emptyFolder(typed) }
            entries += found
        }
        var seenPaths: Set<String> = []
        return entries.filter { seenPaths.insert($0.path).inserted }
    }
}
