import Testing

@testable import Accounts

struct RateStoreTests {
    let byHand: ExchangeRate
    let synced: ExchangeRate
    let older: ExchangeRate
    let pounds: ExchangeRate

    init() throws {
        byHand = try .sample("USD EUR 0.90 2026-03-02", .undated)
        synced = try .sample("EUR USD 1.0850 2026-03-02", .ecb)
        older = try .sample("EUR USD 1.2 2026-03-01")
        pounds = try .sample("GBP EUR 1.2 2026-03-02")
    }

    @Test(arguments: Household.Adapter.allCases)
    func listsBothDirectionsByDayWithTheSyncedRateFirst(adapter: Household.Adapter) async throws {
        try await Household(adapter).usingPorts { ports in
            try ports.rates.add([byHand, synced, older, pounds])

            #expect(try ports.rates.pairs() == [pounds.pair, synced.pair])
            #expect(try ports.rates.rates(of: synced.pair) == [older, synced, byHand])
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func deletesByIDWhateverTheDirection(adapter: Household.Adapter) async throws {
        try await Household(adapter).usingPorts { ports in
            try ports.rates.add([byHand, synced, older, pounds])

            try ports.rates.delete([ExchangeRate.sample("EUR USD 5 2026-03-02").id, pounds.id])

            #expect(try ports.rates.pairs() == [synced.pair])
            #expect(try ports.rates.rates(of: synced.pair) == [older, synced])
        }
    }
}
