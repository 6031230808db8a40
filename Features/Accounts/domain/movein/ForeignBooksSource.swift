/// Loads the files in which other programs export their books.
protocol ForeignBooksSource: Sendable {
    func open(_ path: String) async -> Result<ForeignBooksFile, AccountsError>
}

/// An export held in memory, so that it can be read again with other answers.
struct ForeignBooksFile: Sendable {
    /// The currency is for amounts that name none, or only a symbol that it shares, such as `$`.
    let read: @Sendable (Currency, StatementAnswers) throws -> ForeignBooks
}

/// Why books cannot be moved in.
enum MoveInProblem: Equatable, Sendable {
    case unknownFormat
    case nothingToMove(firstNote: MoveInNote?)
    case damagedExport
    /// An account of that name is kept in another currency than the file's.
    case otherCurrency(Account, found: Currency)
    case tooManyIncludes(limit: Int)
}
