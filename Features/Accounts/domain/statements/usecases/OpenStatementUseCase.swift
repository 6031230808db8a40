struct OpenStatementUseCase: Sendable {
    let source: any StatementSource

    func execute(_ path: String) async -> Result<StatementFile, AccountsError> {
        await source.open(path)
    }
}
