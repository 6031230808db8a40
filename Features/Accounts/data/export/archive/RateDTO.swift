/// An exchange rate in the JSON export.
struct RateDTO: Codable {
    let from: String
    let to: String
    let rate: String
    let date: String
    let source: String

    init(_ exchangeRate: ExchangeRate) {
        from = exchangeRate.from.code
        to = exchangeRate.to.code
        rate = exchangeRate.value.description
        date = exchangeRate.date.description
        source = exchangeRate.source.rawValue
    }

    func exchangeRate() throws -> ExchangeRate {
        let exchangeRate = try ExchangeRate(
            from: Currency(from),
            to: Currency(to),
            value: ArchiveDTO.require(RateValue(decimal: rate)),
            date: ArchiveDTO.day(date),
            source: ArchiveDTO.require(ExchangeRate.Source(rawValue: source))
        )
        try ArchiveDTO.require(that: exchangeRate.from != exchangeRate.to)
        return exchangeRate
    }
}
