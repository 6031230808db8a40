import CorePresentation

/// A lookalike as its screen and a command's question show it.
struct LookalikeRow {
    let earlierDate: String
    let earlierPayee: String
    let incoming: TransactionRow
    let isNew: Bool

    init(_ lookalike: Lookalike, isNew: Bool = false) {
        earlierDate = lookalike.earlier?.date.description ?? ""
        earlierPayee = lookalike.earlier?.payee ?? "(deleted)"
        incoming = TransactionRow(of: lookalike.incoming)
        self.isNew = isNew
    }
}

extension Lookalike: Filterable {
    var filterText: String { "\(earlier?.filterText ?? "") \(incoming.filterText)" }
}

extension [Lookalike] {
    /// Nobody types more ids than this.
    private static let mostListed = 100

    /// The lines that tell the user of a command how to answer for each row.
    var rowByRowAdvice: [String] {
        guard count > 1 else { return [] }

        var lines = [
            "To answer row by row, give the ids of those that are new, as in "
                + "--lookalikes new=\(self[0].id). The others then count as the same:"
        ]
        for lookalike in prefix(Self.mostListed) {
            let row = LookalikeRow(lookalike)
            let earlier = "\(row.earlierDate) \(row.earlierPayee)"
            let incoming = "\(row.incoming.date) \(row.incoming.payee)"
            let amount = row.incoming.amount
            lines.append("      #\(lookalike.id)  \(amount)  \(earlier)  and  \(incoming)")
        }
        if count > Self.mostListed {
            lines.append(
                "There are \((count - Self.mostListed).grouped) more, which a screen lists."
            )
        }
        return lines
    }
}
