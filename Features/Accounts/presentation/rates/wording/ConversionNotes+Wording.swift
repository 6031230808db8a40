extension ConversionNotes {
    /// Everything that goes with converted amounts, one sentence or two to a line.
    var lines: [String] { warnings + sources }

    /// Names each rate that served a day far from its own.
    var warnings: [String] {
        stale.map(Self.staleWarning) + backdated.map(Self.backdatedWarning)
    }

    /// The last rate that each currency had, and the ECB's credit if it is due.
    var sources: [String] {
        latest.map(Self.source) + (hasSyncedRates ? [ExchangeRate.credit] : [])
    }

    private static func staleWarning(about use: Use) -> String {
        let rate = use.rate
        let command = ExchangeRate.commandToSet(from: rate.from, to: rate.to, on: use.day)
        return "The rate for \(use.day) is stale: \(rate.equation) is of \(rate.date). "
            + "\(command) sets a newer one."
    }

    private static func backdatedWarning(about use: Use) -> String {
        "\(use.rate.equation) was set on \(use.rate.date) with no date, "
            + "and is also used back to \(use.day)."
    }

    private static func source(of conversion: Conversion) -> String {
        let rates = conversion.rates.map { rate in "\(rate.equation) of \(rate.date)" }
        let common = conversion.commonCurrencies.map(\.code).joined(separator: " and ")
        let way = common.isEmpty ? "" : ", calculated through \(common)"
        return "Last rate for \(conversion.from.code)\(way): \(rates.joined(separator: ", "))."
    }
}
