import CoreDomain
import CoreFiles

/// Takes a row's cells by their roles. It looks each role up once, because it is used on every row.
struct CSVCells {
    let date: Int?
    let direction: Int?
    let account: Int?
    /// The columns of amounts.
    let money: [Int]
    private let amount: Int?
    private let debit: Int?
    private let credit: Int?
    private let fee: Int?
    private let status: Int?
    private let balance: Int?
    private let currency: Int?
    private let category: Int?
    private let layout: CSVLayout

    init(_ layout: CSVLayout) {
        let roles = layout.roles.filter { $0.value >= 0 }
        self.layout = layout
        (date, direction, status, account) = (
            roles[.date], roles[.direction], roles[.status], roles[.account]
        )
        (amount, debit, credit, fee) = (roles[.amount], roles[.debit], roles[.credit], roles[.fee])
        (balance, currency, category) = (roles[.balance], roles[.currency], roles[.category])
        money = [amount, debit, credit, fee, balance].compactMap(\.self).sorted()
    }

    var hasBalance: Bool { balance != nil }

    /// The bank's word for why the row is not posted, if it is not.
    func hindrance(_ cells: CSVRow) -> String? {
        func word(_ column: Int?) -> String? {
            !cells[column].isEmpty && Vocabulary.notPosted.match(.init(cells[column]))
                ? cells[column] : nil
        }
        return word(status) ?? word(layout.effect)
            ?? (WrittenAmount.isBlank(cells[layout.refusal]) ? nil : cells[layout.refusal])
    }

    func holdsText(_ column: Int) -> Bool { layout.texts.all.contains(column) }

    func side(of cells: CSVRow) -> Side? {
        guard direction != nil else { return nil }
        if let word = layout.outWord, cells[direction].lowercased() == word.lowercased() {
            return .out
        }
        if cells[direction].isEmpty, let side = layout.unmarkedSide { return side }
        return Side(cells[direction]) ?? (layout.isOtherwiseIn ? .in : nil)
    }

    func row(_ cells: CSVRow) -> WrittenStatement.Row {
        func money(_ column: Int?) -> String {
            WrittenAmount.isBlank(cells[column]) ? "" : inUnits(cells[column])
        }
        var row = WrittenStatement.Row(
            line: cells.line,
            date: cells[date],
            signed: money(amount),
            paidOut: money(debit),
            paidIn: money(credit),
            fee: money(fee),
            balance: inUnits(cells[balance]),
            currency: cells[currency],
            category: cells[category]
        )
        switch side(of: cells) {
        case .out where row.paidOut.isEmpty: swap(&row.paidOut, &row.signed)
        case .out: row.signed = "-" + row.signed
        case .in where row.paidIn.isEmpty: swap(&row.paidIn, &row.signed)
        case .in, nil: break
        }
        if layout.texts.payer != nil,
            !row.paidIn.isEmpty || WrittenAmount(row.signed)?.isPositive == true
        {
            row.payee = cells[layout.texts.payer]
        }
        for column in layout.texts.all
        where !cells[column].isEmpty && cells[column] != "-" && cells[column] != row.payee {
            let text = CSVWriter.unguarded(cells[column])
            if row.payee.isEmpty {
                row.payee = text
            } else {
                row.note += row.note.isEmpty ? text : " " + text
            }
        }
        if !layout.texts.identifying.isEmpty {
            row.fingerprint = Fingerprint(of: layout.texts.identifying.map { cells[$0] }.joined())
        }
        if layout.isOwnExport { OwnExport.restore(&row, from: cells) }
        return row
    }

    private func inUnits(_ cell: String) -> String {
        guard layout.isInCents, let cents = Int(cell) else { return cell }
        return "\(cents < 0 ? "-" : "")\(abs(cents / 100)).\(abs(cents % 100).padded(to: 2))"
    }
}
