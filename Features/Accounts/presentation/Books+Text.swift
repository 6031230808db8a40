import CoreDomain
import CorePresentation

extension Summary {
    init(_ accounts: [Account]) {
        let count = accounts.count { !$0.isClosed }.counting("account")
        switch Set(accounts.map(\.currency)).count {
        case 0: self.init("No accounts yet")
        case 1: self.init("\(accounts.totalText) in \(count)")
        case let currencies: self.init("\(count) in \(currencies) currencies")
        }
    }
}

extension [Account] {
    /// One sum for each currency.
    var totalText: String {
        Money.totals(of: map(\.balance)).map(\.description).joined(separator: " · ")
    }
}

extension Month {
    /// Such as `March 2026`.
    var title: String {
        let names =
            "January February March April May June July August September October November December"
        return "\(names.split(separator: " ")[first.month - 1]) \(first.year)"
    }
}

extension CategoryTotal {
    var name: String { category ?? "Uncategorised" }
}

extension MonthReport {
    var headline: String { "Income \(income.grouped)   Spending \(spending.grouped)   Net \(net)" }
}

extension Money {
    /// How much of `whole` this is. It only sizes bars, so floating point does no harm.
    func fraction(of whole: Money) -> Double { Double(minorUnits) / Double(whole.minorUnits) }
}

extension [Reconciliation.Culprit] {
    /// More suspects than this are only counted.
    private static let mostNamed = 3

    /// A sentence for each of the likeliest.
    var advice: [String] {
        func name(_ row: Transaction) -> String {
            "#\(row.id) \(row.date) \(row.payee.prefix(20)) \(row.amount.grouped)"
        }
        guard !isEmpty else {
            return ["No one row explains it. Look for rows that are unticked, missing or mistyped."]
        }
        var sentences = prefix(Self.mostNamed).map { culprit in
            switch culprit {
            case .unticked(let row): "\(name(row)) equals the difference: tick it?"
            case .notOnStatement(let row): "\(name(row)) equals the difference: untick it?"
            case .duplicate(let row): "\(name(row)) may be a duplicate."
            case .flippedSign(let row): "\(name(row)) may have the wrong sign."
            case .flippedBalance:
                "The statement's balance may have the wrong sign: what you owe is negative."
            }
        }
        if count > Self.mostNamed {
            sentences[Self.mostNamed - 1] += " (+\(count - Self.mostNamed) more)"
        }
        return sentences
    }
}
