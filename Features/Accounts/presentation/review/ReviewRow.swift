import CorePresentation

/// One item of the review as the screen and the command show it.
struct ReviewRow {
    enum Kind: String {
        case category = "Category"
        case transfer = "Transfer"
        case balance = "Balance"
    }

    /// How far the proposal can be trusted.
    enum Standing {
        case sure, unsure, missing, wrong
    }

    /// One of the transactions behind a row.
    struct Line {
        let date: String
        let payee: String
        let amount: String
    }

    /// More lines than the highest window has.
    private static let mostLines = 100

    let kind: Kind
    let subject: String
    /// How many transactions it is about.
    let count: String
    let amount: String
    let proposal: String
    let standing: Standing
    private let item: ReviewItem

    init(_ item: ReviewItem) {
        self.item = item
        proposal = Self.proposal(for: item)
        standing = Self.standing(of: item)

        switch item {
        case .payee(let group):
            kind = .category
            subject = group.latest.payee
            count = group.rows.count.grouped
            amount = group.total.grouped
        case .transfer(let proposal):
            let transfer = proposal.transfer
            kind = .transfer
            subject = "\(transfer.sent.accountName) → \(transfer.received.accountName)"
            count = "2"
            amount = transfer.received.amount.grouped
        case .balance(let check):
            kind = .balance
            subject = "\(check.account.name) on \(check.date)"
            count = check.rowCount.grouped
            amount = check.balance.grouped
        }
    }

    var isAcceptable: Bool { item.isAcceptable }

    var copyText: String { [kind.rawValue, subject, count, amount, proposal].tabSeparated }

    /// The latest of the transactions that it is about. A balance has none.
    var lines: [Line] {
        switch item {
        case .payee(let group):
            group.rows.prefix(Self.mostLines).map { Line($0, in: group.currency) }
        case .transfer(let proposal):
            [proposal.transfer.sent, proposal.transfer.received].map { side in
                Line(PayeeRow(side), in: side.amount.currency)
            }
        case .balance:
            []
        }
    }

    /// Why the proposal is what it is.
    var explanation: String {
        switch item {
        case .payee(let group):
            Self.explanation(of: group.suggestion)
        case .transfer(let proposal) where proposal.isConfident:
            "You have paired rows like these before."
        case .transfer:
            "The amounts are opposite and the dates are near."
        case .balance(let check) where check.statement == nil:
            "No statement gave a balance. The cleared rows come to \(check.cleared): "
                + "compare that with your bank."
        case .balance(let check):
            "The statement ends at \(check.balance), and the cleared rows come to \(check.cleared)."
        }
    }

    private static func explanation(of suggestion: CategorySuggestion?) -> String {
        guard let suggestion else { return "The books have no category for rows like these." }
        return suggestion.isConfident
            ? "You have given rows like these \(suggestion.category) before."
            : "The payee is new, or has had other categories or amounts."
    }

    private static func proposal(for item: ReviewItem) -> String {
        switch item {
        case .payee(let group):
            group.suggestion?.label ?? "no suggestion"
        case .transfer(let proposal):
            proposal.isConfident ? "pair" : "pair? (unsure)"
        case .balance(let check) where check.statement == nil:
            "check with your bank"
        case .balance(let check):
            item.isAcceptable ? "agrees with statement" : "differs by \(check.difference.grouped)"
        }
    }

    private static func standing(of item: ReviewItem) -> Standing {
        if item.isConfident || item.agreesWithStatement {
            return .sure
        }
        if item.isAcceptable {
            return .unsure
        }
        return item.payeeGroup == nil ? .wrong : .missing
    }
}

extension ReviewRow.Line {
    fileprivate init(_ row: PayeeRow, in currency: Currency) {
        self.init(
            date: row.date.description,
            payee: row.originalPayee ?? row.payee,
            amount: Money(row.amount, currency).grouped
        )
    }
}
