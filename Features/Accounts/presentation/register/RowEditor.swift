import CoreDomain
import CorePresentation

enum RowEditEvent: Sendable {
    case begin, next, previous, save, cancel
    case typed(TextEdit)
    case suggested(Result<Suggestions, AccountsError>)
}

/// A row of the register whose cells are being typed over.
struct RowEditor: Equatable, Sendable {
    enum Cell: String, CaseIterable {
        case date, payee, category, amount
    }

    let row: Transaction
    var suggestions = Suggestions()
    private(set) var focus = Cell.payee
    private var typed: [Cell: TextInput] = [:]

    init(_ row: Transaction) { self.row = row }

    subscript(cell: Cell) -> TextInput { typed[cell] ?? TextInput(original(cell)) }

    /// What Tab would put in the cell that has the cursor.
    var completion: String? {
        guard let text = changed(focus)?.nonBlank else { return nil }
        let known =
            focus == .payee
            ? suggestions.payees(for: text)
            : focus == .category ? suggestions.categories(for: text) : []
        return known.contains(text) ? nil : known.first
    }

    mutating func apply(_ edit: TextEdit) {
        var input = self[focus]
        input.apply(edit)
        typed[focus] = input
    }

    mutating func move(by step: Int) {
        let cells = Cell.allCases
        focus = cells[((cells.firstIndex(of: focus) ?? 0) + step + cells.count) % cells.count]
    }

    func draft(today: CalendarDay) -> Result<TransactionDraft, AccountsError> {
        var draft = TransactionDraft(
            amount: changed(.amount),
            payee: changed(.payee),
            category: changed(.category)
        )
        if let text = changed(.date) {
            guard let date = CalendarDay(typed: text, today: today) else {
                return .failure(.invalidDate(text))
            }
            draft.date = date
        }
        return .success(draft)
    }

    private func changed(_ cell: Cell) -> String? {
        self[cell].text == original(cell) ? nil : self[cell].text
    }

    private func original(_ cell: Cell) -> String {
        switch cell {
        case .date: row.date.description
        case .payee: row.payee
        case .category: row.category ?? ""
        case .amount: row.amount.decimal
        }
    }
}
