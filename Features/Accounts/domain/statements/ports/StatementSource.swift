/// A file that may be a statement, and that has not been loaded yet.
struct StatementEntry: Sendable {
    let path: String
    /// Loads the whole file, so that later readings do not depend on it being there.
    let open: @Sendable () async -> Result<StatementFile, AccountsError>
}

/// Finds the statement files that users name.
protocol StatementSource: Sendable {
    /// The files in a folder and below it, or in an archive, in order of path. Any other path
    /// stands for itself.
    func entries(at path: String) async -> Result<[StatementEntry], AccountsError>
}
