import CoreDomain
import CorePresentation

/// Sets an exchange rate by hand.
struct RateForm: Form {
    enum Field {
        case from, to, rate, date
    }

    /// A rate whose currencies the form starts with.
    let example: ExchangeRate?
    let setRate: SetRateUseCase
    let time: any TimeSource
    let title = "Set a rate"

    var fields: [FormField<Field>] {
        [
            FormField(.from, "From", text: example?.from.code ?? "", hint: "such as EUR"),
            FormField(.to, "To", text: example?.to.code ?? "", hint: "such as USD"),
            FormField(.rate, "Rate", hint: "what one buys, such as 1.10"),
            FormField(.date, "Date", hint: "today, and earlier days with no rate"),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<ExchangeRate> {
        let from = try values.parsed(.from) { try Currency($0) }
        let to = try values.parsed(.to) { try Currency($0) }
        let date = try values.day(.date, time)
        return try await setRate.execute(from: from, to: to, values[.rate], on: date).get()
    }

    func field(for error: any Error) -> Field? {
        switch AccountsError(error) {
        case .rates(.sameCurrency): .to
        case .rates(.invalidRate): .rate
        default: nil
        }
    }
}
