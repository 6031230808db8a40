/// How the user wants a statement file to be imported.
struct ImportRequest: Equatable, Sendable {
    /// The name of the account to import into.
    var account: String
    var answers = StatementAnswers()
    var skipsUnreadable = false
    var isDryRun = false
}
