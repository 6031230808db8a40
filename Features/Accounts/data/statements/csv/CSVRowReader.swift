import CoreDomain
import CoreFiles

/// Takes a line's cells by their roles, and makes a written row of them.
struct CSVRowReader {
    // It is used on every line, so each role's column is looked up once.
    let directionColumn: Int?
    let accountColumn: Int?
    let balanceColumn: Int?
    private let dateColumn: Int?
    private let amountColumn: Int?
    private let debitColumn: Int?
    private let creditColumn: Int?
    private let feeColumn: Int?
    private let statusColumn: Int?
    private let currencyColumn: Int?
    private let categoryColumn: Int?
    /// How many of the columns hold the date, an amount or the balance.
    private let figureCount: Int
    private let layout: CSVLayout

    init(_ layout: CSVLayout) {
        self.layout = layout
        directionColumn = layout.roles.column(for: .direction)
        accountColumn = layout.roles.column(for: .account)
        balanceColumn = layout.roles.column(for: .balance)
        dateColumn = layout.roles.column(for: .date)
        amountColumn = layout.roles.column(for: .amount)
        debitColumn = layout.roles.column(for: .debit)
        creditColumn = layout.roles.column(for: .credit)
        feeColumn = layout.roles.column(for: .fee)
        statusColumn = layout.roles.column(for: .status)
        currencyColumn = layout.roles.column(for: .currency)
        categoryColumn = layout.roles.column(for: .category)

        let figureColumns = [dateColumn, amountColumn, debitColumn, creditColumn, balanceColumn]
        figureCount = figureColumns.count { $0 != nil }
    }

    func row(from line: CSVRow) -> WrittenStatement.Row {
        var row = WrittenStatement.Row(
            line: line.line,
            date: line[dateColumn],
            signedAmount: amount(in: line[amountColumn]),
            moneyOut: amount(in: line[debitColumn]),
            moneyIn: amount(in: line[creditColumn]),
            fee: amount(in: line[feeColumn]),
            balance: inWholeUnits(line[balanceColumn]),
            currency: line[currencyColumn],
            category: line[categoryColumn],
            cells: hasOneText(line) ? [] : line.cells
        )
        applyDirection(of: line, to: &row)
        addTexts(of: line, to: &row)
        if layout.isOwnExport {
            OwnExport.restore(&row, from: line)
        }
        return row
    }

    /// Why the line may have moved no money, such as the word "Pending" or "No funds".
    func doubt(about line: CSVRow) -> WrittenStatement.Doubt? {
        if let word = notPostedWord(in: line[layout.balanceImpactColumn]) {
            return .notPosted(word)
        }
        let declineReason = line[layout.declineReasonColumn]
        guard WrittenAmount.isBlank(declineReason) else { return .notPosted(declineReason) }

        if let doubt = layout.statusWords.doubt(about: line[statusColumn]) {
            return doubt
        }
        guard let word = unusualWord(in: line), layout.statusWords.meanings[word] == nil else {
            return nil
        }
        return .unknownStatus(word)
    }

    /// The line's word that the user has said marks rows to leave out.
    func wordToSkip(in line: CSVRow) -> String? {
        let meanings = layout.statusWords.meanings
        guard !meanings.isEmpty else { return nil }

        let words = [line[statusColumn], line[directionColumn], unusualWord(in: line) ?? ""]
        return words.first { word in !word.isEmpty && meanings[word] == .skipped }
    }

    private func unusualWord(in line: CSVRow) -> String? {
        for column in layout.constantColumns {
            let cell = line[column.index]
            if cell != column.text, !cell.isEmpty {
                return cell
            }
        }
        return nil
    }

    /// What the column of directions says, or `nil` if there is none or its word is unknown.
    func direction(of line: CSVRow) -> Direction? {
        guard directionColumn != nil else { return nil }
        return layout.directionWords.direction(of: line[directionColumn])
    }

    private func hasOneText(_ line: CSVRow) -> Bool {
        line.cells.count <= figureCount + 1
    }

    private func notPostedWord(in cell: String) -> String? {
        !cell.isEmpty && Vocabulary.notPosted.match(cell) ? cell : nil
    }

    private func amount(in cell: String) -> String {
        WrittenAmount.isBlank(cell) ? "" : inWholeUnits(cell)
    }

    /// Under a heading such as `amount_cents`, `-420` is `-4.20`.
    private func inWholeUnits(_ cell: String) -> String {
        guard layout.isInCents, let cents = Int(cell) else { return cell }

        let sign = cents < 0 ? "-" : ""
        return "\(sign)\(abs(cents / 100)).\(abs(cents % 100).padded(to: 2))"
    }

    /// Moves the amount to the side that the line's direction names, if that side is free.
    private func applyDirection(of line: CSVRow, to row: inout WrittenStatement.Row) {
        switch direction(of: line) {
        case .moneyOut where row.moneyOut.isEmpty:
            swap(&row.moneyOut, &row.signedAmount)
        case .moneyOut:
            row.signedAmount = "-" + row.signedAmount
        case .moneyIn where row.moneyIn.isEmpty:
            swap(&row.moneyIn, &row.signedAmount)
        case .moneyIn, nil:
            break
        }
    }

    private func addTexts(of line: CSVRow, to row: inout WrittenStatement.Row) {
        let columns = layout.textColumns
        if let party = otherParty(in: line) {
            row.payee = party
        } else if let payer = columns.payer, isMoneyIn(row) {
            row.payee = line[payer]
        }
        for column in columns.payeeThenNotes {
            let cell = line[column]
            guard !cell.isEmpty, cell != "-", cell != row.payee, cell != columns.ownName else {
                continue
            }

            let text = CSVWriter.unguarded(cell)
            if row.payee.isEmpty {
                row.payee = text
            } else if columns.takesNotes, !columns.payeeParts.contains(column) {
                row.note += row.note.isEmpty ? text : " " + text
            }
        }
        if !columns.payeeParts.isEmpty {
            addPayeeParts(of: line, to: &row)
        }
        if !columns.rivals.isEmpty {
            row.originalPayee = columns.rivals.map { line[$0] }.joiningFilled(with: " ")
        }
        if !columns.identifying.isEmpty {
            row.fingerprint = Fingerprint(of: columns.identifying.map { line[$0] }.joined())
        }
    }

    /// The fingerprint stays that of the first text, which is all that a longer file may give.
    private func addPayeeParts(of line: CSVRow, to row: inout WrittenStatement.Row) {
        guard !Vocabulary.namesBalance(row.payee) else { return }

        if !row.payee.isEmpty {
            row.fingerprint = Fingerprint(of: row.payee.tidied)
        }
        for column in layout.textColumns.payeeParts where !WrittenAmount.isBlank(line[column]) {
            let text = CSVWriter.unguarded(line[column])
            if !row.payee.lowercased().contains(text.lowercased()) {
                row.payee = [row.payee, text].joiningFilled(with: " ")
            }
        }
    }

    private func otherParty(in line: CSVRow) -> String? {
        let columns = layout.textColumns
        guard let ownName = columns.ownName else { return nil }

        let names = columns.parties.map { line[$0] }
        return names.first { name in !name.isEmpty && name != ownName }
    }

    func isMoneyIn(_ row: WrittenStatement.Row) -> Bool {
        !row.moneyIn.isEmpty || WrittenAmount(row.signedAmount)?.isPositive == true
    }
}
