import CorePresentation

/// The report of the `networth` command.
extension Report {
    /// The largest amount gets a bar of this many marks, which fits on a line beside its figures.
    private static let longestBar = 40.0

    /// Shows the last months of each currency's history.
    init(_ histories: [NetWorth], lastMonths: Int, warnings: [String] = []) {
        self.init(
            Self.text(of: histories, lastMonths: lastMonths),
            json: histories.map { $0.json(lastMonths: lastMonths) }.json,
            warnings: warnings
        )
    }

    private static func text(of histories: [NetWorth], lastMonths: Int) -> String {
        guard !histories.isEmpty else { return "There are no accounts yet." }

        let tables = histories.map { history in
            let rows = history.points.suffix(lastMonths).map { point in
                let bar = bar(for: point.amount, peak: history.peak)
                return [point.month.description, point.amount.grouped, bar]
            }
            return TextTable("Month", .right(history.currency.code), "").text(rows)
        }
        return tables.joined(separator: "\n\n")
    }

    /// A debt gets hollow marks.
    private static func bar(for amount: Money, peak: Money) -> String {
        let mark = amount.minorUnits < 0 ? "□" : "■"
        let length = Int(amount.magnitude.fraction(of: peak) * longestBar)
        return String(repeating: mark, count: length)
    }
}

extension NetWorth {
    func json(lastMonths: Int) -> JSON {
        let months = points.suffix(lastMonths).map { point -> JSON in
            ["month": point.month.description, "amount": point.amount]
        }
        return ["currency": currency.code, "months": months]
    }
}
