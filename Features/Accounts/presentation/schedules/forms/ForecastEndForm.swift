import CoreDomain
import CorePresentation

/// Asks how far the forecast should reach.
struct ForecastEndForm: Form {
    enum Field {
        case lastDay
    }

    let time: any TimeSource
    let title = "Last day"

    var fields: [FormField<Field>] {
        let hint = "YYYY-MM-DD, or nothing for \(Forecast.usualDays) days"
        return [FormField(.lastDay, "Forecast to", hint: hint)]
    }

    func submit(_ values: FormValues<Field>) async throws -> CalendarDay {
        try Forecast.lastDay(values.day(.lastDay, time), today: time.today)
    }

    func field(for error: any Error) -> Field? {
        .lastDay
    }
}
