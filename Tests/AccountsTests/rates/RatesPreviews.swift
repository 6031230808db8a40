import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import Accounts

struct RatesPreviews {
    @Test func rates() throws {
        let rows = Rows<RatesViewState.Row>.sample([
            .init(try .sample("BTC USD 65000 2026-01-02"), isStale: true),
            .init(try .sample("EUR USD 1.0850 2026-03-13", .ecb), isStale: false),
        ])

        try Preview.check(
            "rates",
            [
                Preview("empty", rates(.sample([]))),
                Preview("full", rates(rows, credit: ExchangeRate.credit)),
                Preview("failed", rates(.failed())),
            ]
        )
    }

    @Test func netWorth() throws {
        let rows = Rows<NetWorthViewState.Row>.sample([
            .init(month: "2026-03", amount: "900.00", change: "+980.00", share: 1, isDebt: false),
            .init(month: "2026-02", amount: "-80.00", change: "-80.00", share: 0.1, isDebt: true),
        ])
        let rate = try ExchangeRate.sample("EUR USD 1.0850 2026-01-02", .ecb)
        let notes = ConversionNotes([
            Conversion(from: .euro, to: .standard, day: try day("2026-03-14"), rates: [rate])
        ])
        let converted = NetWorthViewState(
            title: "Net worth, all in USD",
            hasOtherCurrencies: true,
            rows: rows,
            isConverted: true,
            warnings: notes.warnings,
            sources: notes.sources
        )

        try Preview.check(
            "net-worth",
            [
                Preview("empty", netWorth(.sample([]))),
                Preview("full", netWorth(rows)),
                Preview("failed", netWorth(.failed())),
                Preview("converted", NetWorthView(state: converted)),
            ]
        )
    }

    private func rates(_ rows: Rows<RatesViewState.Row>, credit: String? = nil) -> RatesView {
        RatesView(
            state: RatesViewState(
                title: "Exchange rates",
                isHistory: false,
                rows: rows,
                credit: credit
            )
        )
    }

    private func netWorth(_ rows: Rows<NetWorthViewState.Row>) -> NetWorthView {
        NetWorthView(
            state: NetWorthViewState(title: "Net worth", hasOtherCurrencies: false, rows: rows)
        )
    }
}
