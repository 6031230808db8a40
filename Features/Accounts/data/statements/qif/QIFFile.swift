/// A file in Quicken's format. Each line is a field named by its first letter, and `^` ends a
/// record.
///
///     !Type:Bank
///     D3/13'26
///     T-4.20
///     PBakery
///     ^
struct QIFFile {
    /// A heading or the first record is within this many bytes of the start.
    private static let signatureLength = 4096

    private let statement: WrittenStatement
    private let accounts: SourceAccounts
    private let cardAccounts: Set<String>

    /// Fails for another format.
    init?(_ bytes: [UInt8]) {
        let start = String(decoding: bytes.prefix(Self.signatureLength), as: UTF8.self)
        let heading = /(?im)^\s*!(type\s*:|account\s*$)/
        let datedRecord = /(?m)^D\s*\d.*\n(.*\n){1,9}\^\s*$/
        guard start.contains(heading) || start.contains(datedRecord) else { return nil }

        let parser = QIFParser(bytes)
        statement = parser.statement
        cardAccounts = Set(parser.cardAccounts.map { $0.lowercased() })
        accounts = SourceAccounts(ofRows: parser.accountOfRows, all: parser.accountOfRows.distinct)
    }

    func writtenStatement(answers: StatementAnswers) throws -> WrittenStatement {
        var statement = statement
        try accounts.keep(answers.sourceAccount, in: &statement)

        let kept = answers.sourceAccount ?? accounts.all.first ?? ""
        if cardAccounts.contains(kept.lowercased()) {
            statement.signs = .unconfirmedOnCard
        }
        return statement
    }
}
