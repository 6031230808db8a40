import CoreDomain

/// Loads a statement file, which can then be previewed and imported any number of times.
struct OpenStatementUseCase: Sendable {
    let source: any StatementSource

    func execute(_ path: String) async -> Result<StatementFile, AccountsError> {
        await source.open(path).map { loaded in
            var file = loaded
            file.name = path
            return file
        }
    }

    /// Loads each file, and every file in each folder. One that is no statement fails them all.
    func execute(all typedPaths: [String]) async -> Result<[StatementFile], AccountsError> {
        await .catching {
            let paths = try await filePaths(among: typedPaths)
            let isOneTypedFile = paths.count == 1 && paths == typedPaths

            var files: [StatementFile] = []
            for path in paths {
                switch await execute(path) {
                case .success(let file):
                    files.append(file)
                case .failure(.statement(let problem)) where !isOneTypedFile:
                    throw AccountsError.inFile(path, problem)
                case .failure(let error):
                    throw error
                }
            }
            return files
        }
    }

    private func filePaths(among typedPaths: [String]) async throws -> [String] {
        var paths: [String] = []
        for typed in typedPaths {
            let found = try await source.paths(at: typed).get()
            guard !found.isEmpty else { throw AccountsError.emptyFolder(typed) }
            paths += found
        }
        return paths.distinct
    }
}
