import CoreDomain
import CorePresentation

/// Asks for the first and the last day of a report.
struct ReportDatesForm: Form {
    enum Field {
        case first, last
    }

    let shownRange: DayRange
    let time: any TimeSource
    let title = "Dates"

    var fields: [FormField<Field>] {
        [
            FormField(.first, "From", text: shownRange.first?.description ?? "", hint: "any day"),
            FormField(.last, "To", text: shownRange.last?.description ?? "", hint: "any day"),
        ]
    }

    func submit(_ values: FormValues<Field>) throws -> DayRange {
        let range = DayRange(
            first: values[.first].isEmpty ? nil : try values.day(.first, today: time.today),
            last: values[.last].isEmpty ? nil : try values.day(.last, today: time.today)
        )
        guard !range.isBackwards else { throw StopwatchError.backwardsRange }
        return range
    }
}
