import CoreDomain
import CorePresentation

extension ColumnReading {
    /// Such as `date: Buchungstag, payee: Empfänger, amount: Betrag`. It is empty without columns.
    var summary: String {
        let parts = columns.compactMap { column in
            column.role.map { role in "\(role.rawValue): \(column.name)" }
        }
        return parts.joined(separator: ", ")
    }

    /// The role's name, with the file's own heading where that is another word.
    func heading(for role: ColumnRole) -> String {
        let title = role.rawValue.prefix(1).uppercased() + role.rawValue.dropFirst()
        let name = columns.first { $0.role == role }?.name
        guard let name, name.lowercased() != role.rawValue else { return title }

        return "\(title) (\(name))"
    }
}

extension ColumnReading.Column: JSONConvertible {
    /// Its heading, or its number if it has none.
    var name: String { heading.isEmpty ? "column \(number)" : heading.excerpt }

    var roleText: String { role?.rawValue ?? "not used" }

    var json: JSON { ["number": number, "heading": heading, "role": role?.rawValue] }
}

extension ColumnRole {
    /// What a column in this role does to a row.
    var explanation: String {
        switch self {
        case .date: "The day of the transaction."
        case .payee: "Who was paid, or who paid you."
        case .note: "Text for the transaction's note."
        case .category: "The transaction's category."
        case .amount: "Money in and money out, in one column."
        case .debit: "Money out only."
        case .credit: "Money in only."
        case .direction: "A word that says whether the amount is money in or money out."
        case .fee: "A fee that comes on top of the amount."
        case .balance: "The running balance, which the rows are checked against."
        case .currency: "The currency of the amount."
        case .status: "A word that says whether the row has moved money."
        case .account: "Which of your accounts the row belongs to."
        }
    }
}
