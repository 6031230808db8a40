/// A statement in a workbook. Its sheet is read as any CSV file is.
///
/// A cover or a sheet of notes is passed over. If several sheets have transactions, the user is
/// asked which to take.
struct WorkbookFile {
    private struct Table {
        let sheet: Workbook.Sheet
        let file: CSVFile
    }

    let layoutKey: String
    /// The number that all the sheets agree on, if they have one.
    let accountNumber: String?
    /// The longest comes first.
    private let tables: [Table]

    init(_ workbook: Workbook) throws {
        var tables: [Table] = []
        for sheet in try workbook.sheets() {
            do {
                tables.append(Table(sheet: sheet, file: try CSVFile(sheet.csv)))
            } catch AccountsError.statement(.noTransactions) {
                continue
            }
        }
        tables.sort { first, second in first.sheet.csv.count > second.sheet.csv.count }

        let visible = tables.filter { !$0.sheet.isHidden }
        self.tables = visible.isEmpty ? tables : visible
        guard let longest = self.tables.first else {
            throw AccountsError.statement(.noTransactions)
        }
        layoutKey = longest.file.layoutKey

        let numbers = Set(self.tables.compactMap(\.file.accountNumber))
        accountNumber = numbers.count == 1 ? numbers.first : nil
    }

    func writtenStatement(
        in currency: Currency,
        answers: StatementAnswers
    ) throws -> WrittenStatement {
        if let name = answers.sheet {
            return try statement(of: table(named: name), in: currency, answers: answers)
        }

        let readable = tables.filter { table in
            guard tables.count > 1 else { return true }
            return (try? statement(of: table, in: currency, answers: answers))?.rows.isEmpty
                == false
        }
        // If no sheet can be read, the longest says why.
        var written = try statement(of: readable.first ?? tables[0], in: currency, answers: answers)
        if readable.count > 1 {
            let choices = readable.map { StatementAnswer.sheet($0.sheet.name) }
            written.ambiguities.insert(Ambiguity(answers: choices), at: 0)
        }
        return written
    }

    private func table(named name: String) throws(AccountsError) -> Table {
        guard let table = tables.first(where: { Name.isSame($0.sheet.name, name) }) else {
            throw .statement(.unknownSheet(name, known: tables.map(\.sheet.name)))
        }
        return table
    }

    private func statement(
        of table: Table,
        in currency: Currency,
        answers: StatementAnswers
    ) throws -> WrittenStatement {
        var statement = try table.file.writtenStatement(in: currency, answers: answers)
        if !table.sheet.hasAmountsAsText {
            statement.usualDecimalMark = .point
        }
        return statement
    }
}
