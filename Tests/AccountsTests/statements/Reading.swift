import CoreDomain

@testable import Accounts

func read(_ text: String, in code: String = "USD", _ answers: StatementAnswer...) throws
    -> BankStatement
{
    try FileStatementSource.file(Array(text.utf8)).read(
        in: Currency(code),
        answers: StatementAnswers(answers)
    )
}

extension BankStatement {
    var amounts: [Int] { rows.map(\.amount) }
    var dates: [String] { rows.map(\.date.description) }
    var payees: [String] { rows.map(\.payee) }
    var reasons: [Int: SkippedLine.Reason] {
        Dictionary(skipped.map { ($0.line, $0.reason) }) { first, _ in first }
    }
    /// Whether it can be imported as it is.
    var isSettled: Bool {
        doubts.isEmpty && signs != .doubtful && !skipped.contains(where: \.isUnreadable)
    }
}

extension Household {
    @discardableResult
    func `import`(
        _ text: String,
        into account: String = "Bank",
        _ answers: StatementAnswer...,
        skipping: Bool = false,
        isDryRun: Bool = false
    ) async throws -> ImportOutcome {
        let request = ImportRequest(
            account: account,
            answers: StatementAnswers(answers),
            skipsUnreadable: skipping,
            isDryRun: isDryRun
        )
        return try await ImportStatementUseCase(
            read: ReadStatementUseCase(books: books),
            books: books
        )
        .execute(FileStatementSource.file(Array(text.utf8)), request).get()
    }

    /// The answers that an import asks for, or none if it goes through.
    func question(about text: String, into account: String = "Bank") async throws
        -> [StatementAnswer]
    {
        do { try await self.import(text, into: account) } catch AccountsError.statement(
            .question(let question)
        ) {
            return question.choices.map(\.answer)
        }
        return []
    }
}

func csv(_ rows: String...) -> String {
    (["Date,Description,Amount"] + rows).joined(separator: "\n")
}

/// Each row is a day of March 2026, an amount, an id and a name.
func ofx(_ rows: (Int, String, String, String)..., account: String = "42", after: String = "")
    -> String
{
    let list = rows.map {
        "<STMTTRN><DTPOSTED>202603\($0.0.padded(to: 2))<TRNAMT>\($0.1)<FITID>\($0.2)<NAME>\($0.3)\n"
    }
    return
        "<OFX><STMTRS><CURDEF>USD<ACCTID>\(account)<BANKTRANLIST>\n\(list.joined())</BANKTRANLIST>\(after)</STMTRS></OFX>"
}
