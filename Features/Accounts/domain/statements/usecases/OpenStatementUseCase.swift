/// Loads a statement file, which can then be previewed and imported any number of times.
struct OpenStatementUseCase: Sendable {
    let source: any StatementSource

    func execute(_ path: String) async -> Result<StatementFile, AccountsError> {
        await source.open(path)
    }
}
