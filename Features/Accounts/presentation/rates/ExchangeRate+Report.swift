import CorePresentation

/// The reports of the `rate list` and `rate sync` commands.
extension Report {
    init(_ rates: [ExchangeRate]) {
        self.init(Self.table(of: rates), json: rates.json)
    }

    init(_ outcome: RateSyncOutcome) {
        let days = outcome.days
        let news = outcome.newRates == 0 ? "Nothing is new" : outcome.newRates.counting("new rate")
        self.init(
            "\(news). The rates run from \(days.lowerBound) to \(days.upperBound).\n"
                + ExchangeRate.credit,
            json: [
                "added": outcome.newRates,
                "first_date": days.lowerBound,
                "last_date": days.upperBound,
                "source": ExchangeRate.publisher,
            ],
            warnings: outcome.uncovered.map { currency in
                let command = Command.mention("rate set \(currency.code) EUR RATE")
                return "The ECB has no current rate for \(currency.code). \(command) sets one."
            }
        )
    }

    private static func table(of rates: [ExchangeRate]) -> String {
        let rows = rates.map { rate in
            [
                rate.date.description, rate.from.code, rate.to.code, "\(rate.value)",
                rate.source.label,
            ]
        }
        let advice =
            "\(Command.mention("rate set FROM TO RATE")) sets one, and "
            + "\(Command.mention("rate sync")) fetches the ECB's."
        let table = TextTable("Date", "From", "To", .right("Rate"), "Source")
            .text(rows, empty: "There are no rates. \(advice)")
        return rates.contains(where: \.isSynced) ? "\(table)\n\n\(ExchangeRate.credit)" : table
    }
}

extension ExchangeRate: JSONConvertible {
    var json: JSON {
        [
            "from": from.code,
            "to": to.code,
            "rate": value.description,
            "date": date,
            "source": source.rawValue,
        ]
    }
}
