import CoreDomain
import CorePresentation

/// Builds what deals with exchange rates and net worth.
extension AccountsContainer {
    static let ratesAddressVariable = AppName.variable("ECB_URL")

    var rateCommands: [Command] {
        RateCommands(
            setRate: setRate,
            listRates: listRates,
            removeRates: removeRates,
            syncRates: syncRates,
            time: platform.time
        ).all
    }

    var netWorthCommands: [Command] {
        [NetWorthCommand(getNetWorth: getNetWorth, convertNetWorth: convertNetWorth).command]
    }

    var ratesReducer: RatesReducer {
        RatesReducer(listRates: listRates, removeRates: removeRates)
    }

    var netWorthReducer: NetWorthReducer {
        NetWorthReducer(getNetWorth: getNetWorth, convertNetWorth: convertNetWorth)
    }

    var syncRatesJob: Job {
        Job("Sync") { [syncRates] progress in
            progress(WorkProgress("Asking the European Central Bank…"))
            return Report(try await syncRates.execute().get().value)
        }
    }

    func rateForm(like example: ExchangeRate?) -> RateForm {
        RateForm(example: example, setRate: setRate, time: platform.time)
    }

    func editRateForm(for rate: ExchangeRate) -> EditRateForm {
        EditRateForm(original: rate, setRate: setRate)
    }

    private var setRate: SetRateUseCase {
        SetRateUseCase(books: books, time: platform.time)
    }

    private var listRates: ListRatesUseCase {
        ListRatesUseCase(books: books)
    }

    private var removeRates: RemoveRatesUseCase {
        RemoveRatesUseCase(books: books)
    }

    private var syncRates: SyncRatesUseCase {
        let source = ECBRateSource(
            address: platform.environment[Self.ratesAddressVariable] ?? ECBRateSource.address,
            transport: platform.http,
            time: platform.time
        )
        return SyncRatesUseCase(source: source, books: books)
    }

    private var getNetWorth: GetNetWorthUseCase {
        GetNetWorthUseCase(books: books, time: platform.time)
    }

    private var convertNetWorth: ConvertNetWorthUseCase {
        ConvertNetWorthUseCase(books: books, time: platform.time)
    }
}
