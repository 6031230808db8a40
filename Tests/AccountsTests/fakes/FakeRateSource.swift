@testable import Accounts

struct FakeRateSource: RateSource {
    let rates: [ExchangeRate]

    func history() -> Result<[ExchangeRate], AccountsError> {
        .success(rates)
    }
}
