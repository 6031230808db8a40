import TestSupport
import Testing

@testable import Accounts

/// The contract of `RateSource`.
struct RateSourceTests {
    enum Adapter: CaseIterable { case fake, ecb }

    @Test(arguments: Adapter.allCases)
    func givesEveryRateOfACurrencyThatTheBooksCanHold(adapter: Adapter) async throws {
        let expected: [ExchangeRate] = try [
            .sample("EUR USD 1.0850 2026-03-13", .ecb),
            .sample("EUR USD 1.1 2007-12-31", .ecb),
            .sample("EUR RUB 35.986 2007-12-31", .ecb),
        ]
        let server = try LoopbackServer.ecb(
            "Date,USD,CYP,RUB,\n2026-03-13,1.0850,N/A,N/A,\n2007-12-31,1.1,0.585274,35.986,\n"
        )
        let source: any RateSource =
            switch adapter {
            case .fake:
                FakeRateSource(rates: expected)
            case .ecb:
                ECBRateSource(
                    address: server.url,
                    transport: LoopbackServer.transport,
                    time: ManualClock()
                )
            }

        #expect(await source.history() == .success(expected))
        #expect(server.requests.count == (adapter == .ecb ? 1 : 0))
    }
}
