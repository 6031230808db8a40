import CoreDomain
import CorePresentation

extension Recurrence.Frequency {
    /// Such as "monthly".
    var adverb: String {
        switch self {
        case .week: "weekly"
        case .twoWeeks: "every 2 weeks"
        case .month: "monthly"
        case .quarter: "quarterly"
        case .year: "yearly"
        }
    }

    /// What follows "Every", such as "month".
    var period: String {
        self == .twoWeeks ? "2 weeks" : rawValue
    }
}

extension Schedule {
    /// Enough to recognise it, such as "#2 Rent, -1,200.00 USD monthly".
    var label: String {
        "#\(id) \(payee), \(amount) \(recurrence.frequency.adverb)"
    }

    /// An estimate is marked: "~-84.10".
    var amountText: String {
        varies ? "~\(amount.grouped)" : amount.grouped
    }

    /// Its category, "→ Savings" for a transfer, or empty text.
    var categoryText: String {
        target.map { "→ \($0.name)" } ?? category ?? ""
    }

    /// What there is to know about it beyond its payee, as labels and values.
    var particulars: [(label: String, value: String)] {
        let estimate = varies ? "about " : ""
        let all = [
            ("Amount", "\(estimate)\(amount) \(recurrence.frequency.adverb)"),
            ("Account", account.name),
            ("Transfer to", target?.name ?? ""),
            ("Category", category ?? ""),
            ("Bank's text", bankText),
            ("First due", recurrence.start.description),
            ("Until", end?.description ?? ""),
            ("Paused", isPaused ? "while an account of it is closed" : ""),
        ]
        return all.filter { _, value in !value.isEmpty }
    }

    var filterText: String {
        [payee, account.name, categoryText, amount.decimal, recurrence.frequency.period]
            .joined(separator: " ")
    }
}

extension ScheduleStatus: Filterable {
    var filterText: String { "\(schedule.filterText) \(stateText)" }

    /// Such as "overdue", "3 overdue" or "in 5 days".
    var stateText: String {
        switch state {
        case .upcoming:
            "in \(today.days(apartFrom: next ?? today).counting("day"))"
        case .due:
            "today"
        case .overdue:
            overdue.count == 1 ? "overdue" : "\(overdue.count) overdue"
        case .paused:
            "paused"
        case .ended:
            "ended"
        }
    }

    /// Its line among what needs attention, if it is overdue.
    var concern: Detail? {
        guard let earliest = overdue.first else { return nil }
        return Detail(schedule.payee, "\(stateText) since \(earliest)", needsAttention: true)
    }
}

extension DueDate: Filterable {
    var filterText: String { "\(day) \(outcome.rawValue) \(row?.filterText ?? "")" }
}

extension ScheduleProposal: Filterable {
    var filterText: String { schedule.filterText }
}

extension Forecast.Line: Filterable {
    var filterText: String {
        "\(entry.date) \(entry.payee) \(entry.amount.decimal) \(entry.source.note)"
    }
}

extension Forecast.Entry.Source {
    /// What stands beside an entry. An ordinary scheduled one needs nothing.
    var note: String {
        switch self {
        case .entered: "entered"
        case .scheduled: ""
        case .overdue: "overdue"
        case .inTransit: "in transit"
        }
    }
}

extension Forecast {
    /// One sentence for each account that goes below zero, the soonest first.
    var warnings: [String] {
        shortOutlooks.compactMap { outlook in
            outlook.shortfall.map { point in
                "\(outlook.account.name) goes below zero on \(point.date), to \(point.balance)."
            }
        }
    }
}
