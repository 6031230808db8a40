import CoreDomain
import CorePresentation

/// Changes the rate that a pair has on one day.
struct EditRateForm: EditForm {
    typealias Output = Change<ExchangeRate>

    enum Field {
        case rate
    }

    let original: ExchangeRate
    let setRate: SetRateUseCase

    var title: String { "Rate of \(original.date)" }

    func fields(showing rate: ExchangeRate) -> [FormField<Field>] {
        let label = "\(rate.to.code) for 1 \(rate.from.code)"
        return [FormField(.rate, label, text: rate.value.description)]
    }

    func save(
        _ values: FormValues<Field>,
        over seen: ExchangeRate
    ) async throws -> EditOutcome<ExchangeRate, Change<ExchangeRate>> {
        // A rate that was set again the other way round would turn the typed number upside down.
        guard seen.from == original.from else { throw AccountsError.removedElsewhere }
        let typed = values.changed(.rate) ?? seen.value.description
        return try await setRate.execute(over: seen, typed).get()
    }

    func field(for error: any Error) -> Field? {
        .rate
    }
}
