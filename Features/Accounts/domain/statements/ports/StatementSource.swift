/// Loads the statement files that users name.
protocol StatementSource: Sendable {
    /// Loads the whole file, so that later readings do not depend on it being there.
    func open(_ path: String) async -> Result<StatementFile, AccountsError>
}
