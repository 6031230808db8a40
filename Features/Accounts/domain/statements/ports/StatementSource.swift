/// Loads the statement files that users name.
protocol StatementSource: Sendable {
    /// Loads the whole file, so that later readings do not depend on it being there.
    func open(_ path: String) async -> Result<StatementFile, AccountsError>

    /// The files in a folder and below it, in order of path. Any other path stands for itself.
    func paths(at path: String) async -> Result<[String], AccountsError>
}
