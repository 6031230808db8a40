import CoreDomain
import CoreFiles

/// A bank's CSV or TSV file.
///
/// It is read in three steps. `CSVSample` takes the first rows, `CSVLayoutFinder` works out from
/// them which column is which, and `CSVLineSorter` then reads every line by that layout.
struct CSVFile {
    /// A column that names more accounts than this names the other party's, not the user's.
    private static let mostOwnAccounts = 20
    /// Often enough that a long reading stops at once when it is cancelled.
    private static let linesBetweenCancellationChecks = 4096

    private var bytes: [UInt8]
    private var sample: CSVSample
    private var codePage: CodePage?

    init(_ bytes: [UInt8]) throws {
        self.bytes = bytes
        sample = try CSVSample(bytes)

        codePage = CodePage(suggestedBy: sample)
        if let codePage {
            let text = codePage.reread(String(decoding: bytes, as: UTF8.self))
            self.bytes = Array(text.utf8)
            sample = try CSVSample(self.bytes)
        }
        guard !sample.columns.isEmpty else { throw AccountsError.statement(.noTransactions) }
    }

    var layoutKey: String { sample.layoutKey }
    var accountNumber: String? { AccountNumberFinder(sample: sample).accountNumber() }

    func writtenStatement(
        in currency: Currency,
        answers: StatementAnswers
    ) throws -> WrittenStatement {
        let layout = try layout(in: currency, answers: answers)
        let sorter = try sortLines(by: layout)

        var statement = sorter.statement
        statement.warnings += sample.warnings
        statement.otherReadings = layout.otherReadings
        statement.preambleDates = sample.preambleDates
        statement.misreadings = codePage?.misreadings ?? []
        statement.columns = layout.reading(
            of: sample,
            chosen: try ColumnRoles(answers.columns, in: sample)
        )
        if !sorter.unknownDirections.isEmpty {
            statement.ambiguities.append(
                ambiguity(about: sorter.unknownDirections, answers: answers)
            )
        }
        if !answers.words.isEmpty, try !hasAnyWord(of: answers.words, in: statement) {
            statement.unusedAnswers.append(.words(answers.words))
        }

        let accounts = SourceAccounts(
            ofRows: sorter.accountOfRows,
            all: sorter.accountOfRows.distinct,
            offersEveryRow: !layout.isOwnExport
        )
        if layout.isOwnExport {
            try accounts.keep(answers.sourceAccount, in: &statement)
        } else {
            try keep(answers.sourceAccount, amongPossibleOwn: accounts, in: &statement)
        }
        return statement
    }

    private func layout(in currency: Currency, answers: StatementAnswers) throws -> CSVLayout {
        if OwnExport.isHeader(sample.header) {
            return OwnExport.layout
        }
        return try CSVLayoutFinder(sample: sample, currency: currency, answers: answers).layout()
    }

    /// With three words, also offering to skip each would make too many answers to read.
    private func ambiguity(about directions: [String], answers: StatementAnswers) -> Ambiguity {
        let offersSkipping = directions.count < WordMeanings.mostWordsInQuestion
        let meanings: [WordMeaning] = [.moneyOut, .moneyIn] + (offersSkipping ? [.skipped] : [])
        return answers.words.ambiguity(about: directions, meaning: meanings)
    }

    private func hasAnyWord(of meanings: WordMeanings, in statement: WrittenStatement) throws
        -> Bool
    {
        var reader = CSVReader(bytes: bytes)
        while let line = try reader.next() {
            if line.cells.contains(where: { meanings[$0.tidied] != nil || meanings[$0] != nil }) {
                return true
            }
        }
        // A payee may be made of several cells.
        return statement.rows.contains { meanings[$0.payee.tidied] != nil }
    }

    private func sortLines(by layout: CSVLayout) throws -> CSVLineSorter {
        let lineCount = bytes.count { $0 == ASCII.lineFeed } + 1
        var sorter = CSVLineSorter(sample: sample, layout: layout, lineCount: lineCount)
        var reader = CSVReader(bytes: bytes)
        while let line = try reader.next() {
            if line.line.isMultiple(of: Self.linesBetweenCancellationChecks) {
                try Task.checkCancellation()
            }
            sorter.add(sample.spelledOut(line))
        }
        return sorter
    }

    /// A bank's column headed "Account" may hold the user's accounts or the other party's. It is
    /// the other party's if some row leaves it empty, or if it names very many.
    private func keep(
        _ choice: String?,
        amongPossibleOwn accounts: SourceAccounts,
        in statement: inout WrittenStatement
    ) throws {
        guard choice != nil || !accounts.all.contains("") else { return }

        if choice == nil, accounts.all.count > Self.mostOwnAccounts {
            statement.warnings.append(.manyAccounts(count: accounts.all.count))
        } else {
            try accounts.keep(choice, in: &statement)
        }
    }
}
