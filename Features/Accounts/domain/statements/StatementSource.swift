protocol StatementSource: Sendable {
    func open(_ path: String) async -> Result<StatementFile, AccountsError>
}
