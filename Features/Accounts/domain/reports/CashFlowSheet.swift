/// The flows that one report or trend adds up, and the currency that it does so in.
///
///     for sheet in try CashFlowSheet.sheets(of: flows, in: nil, rates: rates) {
///         let net = try sheet.sum(of: sheet.flows)
///     }
struct CashFlowSheet {
    let currency: Currency
    let flows: [CashFlow]
    private let converter: CurrencyConverter?

    /// One sheet for each currency, in order of their codes. With a `target`, there is one sheet
    /// for all, and a missing rate is an error.
    static func sheets(
        of flows: [CashFlow],
        in target: Currency?,
        rates: any RateStore
    ) throws -> [CashFlowSheet] {
        guard let target, !flows.isEmpty else {
            let flowsByCurrency = Dictionary(grouping: flows, by: \.amount.currency)
            return flowsByCurrency.keys.sorted().map { currency in
                let own = flowsByCurrency[currency, default: []]
                return CashFlowSheet(currency: currency, flows: own, converter: nil)
            }
        }
        let finder = try RateFinder(into: target, rates: rates)
        let converter = try CurrencyConverter(for: datedAmounts(of: flows), using: finder)
        return [CashFlowSheet(currency: target, flows: flows, converter: converter)]
    }

    var notes: ConversionNotes { converter?.notes ?? .none }

    /// The exact sum of some of the sheet's flows, rounded once if any is converted.
    func sum(of flows: [CashFlow]) throws(AccountsError) -> Money {
        guard let converter else {
            return Money(flows.reduce(0) { sum, flow in sum + flow.amount.minorUnits }, currency)
        }
        return try converter.sum(of: Self.datedAmounts(of: flows))
    }

    private static func datedAmounts(of flows: [CashFlow]) -> [DatedAmount] {
        flows.map { flow in DatedAmount(flow.amount, on: flow.day) }
    }
}
