import CoreDomain
import CorePresentation

/// A row of the register whose fields are being typed over.
///
///     var editor = RowEditor(transaction)
///     editor.apply(.replace("Roma"))
///     editor.draft(today: today)  // A draft with only the payee.
struct RowEditor: Equatable, Sendable {
    enum Field: String, CaseIterable {
        case date, payee, category, amount
    }

    /// The transaction as it was when the editing began.
    let transaction: Transaction
    var suggestions = Suggestions()
    var isSaving = false
    private(set) var focus = Field.payee
    private var typedInputs: [Field: TextInput] = [:]

    init(_ transaction: Transaction) {
        self.transaction = transaction
    }

    /// What stands in a field now.
    subscript(field: Field) -> TextInput {
        typedInputs[field] ?? TextInput(originalText(of: field))
    }

    /// The known payee or category that the text in the focused field could become.
    var completion: String? {
        guard let text = changedText(of: focus)?.nonBlank else { return nil }
        let candidates = candidates(for: text)
        return candidates.contains(text) ? nil : candidates.first
    }

    /// The fields that were changed, for telling the user what would be lost.
    var unsavedText: UnsavedText? {
        let parts = Field.allCases.compactMap { field in
            changedText(of: field).map { UnsavedText.Part(field.label, text: $0) }
        }
        return UnsavedText(parts)
    }

    /// Such as "Payee 'Roma', Amount '-7'". It is `nil` if nothing was changed.
    var quotedChanges: String? {
        let quotes = Field.allCases.compactMap { field in
            changedText(of: field).map { "\(field.label) '\($0)'" }
        }
        return quotes.isEmpty ? nil : quotes.joined(separator: ", ")
    }

    func isEditing(_ line: RegisterLine) -> Bool {
        line.id == transaction.id
    }

    mutating func apply(_ edit: TextEdit) {
        var input = self[focus]
        input.apply(edit)
        typedInputs[focus] = input
    }

    mutating func completeOrFocusNext() {
        if let completion {
            apply(.replace(completion))
        } else {
            focus = focus.next
        }
    }

    mutating func focusPrevious() {
        focus = focus.previous
    }

    /// A draft with only the fields that were changed.
    func draft(today: CalendarDay) -> Result<TransactionDraft, AccountsError> {
        var draft = TransactionDraft(
            amount: changedText(of: .amount),
            payee: changedText(of: .payee),
            category: changedText(of: .category)
        )
        if let text = changedText(of: .date) {
            guard let date = CalendarDay(typed: text, today: today) else {
                return .failure(.invalidDate(text))
            }
            draft.date = date
        }
        return .success(draft)
    }

    private func candidates(for text: String) -> [String] {
        switch focus {
        case .payee:
            suggestions.payees(for: text)
        case .category:
            suggestions.categories(for: text)
        case .date, .amount:
            []
        }
    }

    private func changedText(of field: Field) -> String? {
        let text = self[field].text
        return text == originalText(of: field) ? nil : text
    }

    private func originalText(of field: Field) -> String {
        switch field {
        case .date: transaction.date.description
        case .payee: transaction.payee
        case .category: transaction.category ?? ""
        case .amount: transaction.amount.decimal
        }
    }
}

extension RowEditor.Field {
    fileprivate var label: String {
        switch self {
        case .date: "Date"
        case .payee: "Payee"
        case .category: "Category"
        case .amount: "Amount"
        }
    }

    fileprivate var next: Self {
        switch self {
        case .date: .payee
        case .payee: .category
        case .category: .amount
        case .amount: .date
        }
    }

    fileprivate var previous: Self {
        switch self {
        case .date: .amount
        case .payee: .date
        case .category: .payee
        case .amount: .category
        }
    }
}
