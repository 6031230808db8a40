import CoreDomain

@testable import Accounts

/// Reads the text of a statement, without any books.
func read(
    _ text: String,
    in currencyCode: String = "USD",
    _ answers: StatementAnswer...
) throws -> BankStatement {
    try statementFile(text).read(in: Currency(currencyCode), answers: StatementAnswers(answers))
}

func statementFile(_ text: String) throws -> StatementFile {
    try FileStatementSource.file(Array(text.utf8))
}

extension BankStatement {
    var amounts: [Int] { rows.map(\.amount) }
    var dates: [String] { rows.map(\.date.description) }
    var payees: [String] { rows.map(\.payee) }
    var offeredAnswers: [[StatementAnswer]] { ambiguities.map(\.answers) }

    /// Why each line was skipped, by its number.
    var reasons: [Int: SkippedLine.Reason] {
        var reasons: [Int: SkippedLine.Reason] = [:]
        for skippedLine in skipped where reasons[skippedLine.line] == nil {
            reasons[skippedLine.line] = skippedLine.reason
        }
        return reasons
    }

    /// Whether it can be imported as it is.
    var isSettled: Bool {
        ambiguities.isEmpty && signs != .doubtful && !skipped.contains(where: \.isUnreadable)
    }
}
