import CoreDomain
import CorePresentation

extension ExchangeRate {
    static let publisher = "European Central Bank (ECB)"
    /// The ECB lets its rates be used where it is named as their source.
    static let credit = "Source of synced rates: \(publisher)."

    /// Such as "1 EUR = 1.10 USD".
    var equation: String { "1 \(from.code) = \(value) \(to.code)" }

    /// The command that sets a rate for a day, with `RATE` for the user to fill in.
    static func commandToSet(from: Currency, to: Currency, on day: CalendarDay) -> String {
        Command.mention("rate set \(from.code) \(to.code) RATE --date \(day)")
    }
}

extension ExchangeRate.Source {
    var label: String {
        switch self {
        case .manual: "by hand"
        case .undated: "by hand, undated"
        case .ecb: "ECB"
        }
    }
}
