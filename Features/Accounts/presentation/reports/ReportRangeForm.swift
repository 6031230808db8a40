import CoreDomain
import CorePresentation

/// Asks for the days that a report covers. It changes nothing in the books.
struct ReportRangeForm: Form {
    enum Field {
        case whole, from, to
    }

    let time: any TimeSource
    let title = "Range"
    let introduction = "Give a month or a year, or else the days. With neither, all days count."

    var fields: [FormField<Field>] {
        [
            FormField(.whole, "Month or year", hint: "YYYY-MM or YYYY"),
            FormField(.from, "From", hint: "YYYY-MM-DD"),
            FormField(.to, "To", hint: "YYYY-MM-DD"),
        ]
    }

    func submit(_ values: FormValues<Field>) throws -> ReportRange {
        let first = try values.day(.from, time)
        let last = try values.day(.to, time)
        guard !values[.whole].isEmpty else { return try ReportRange(from: first, to: last) }

        guard first == nil, last == nil else {
            throw FormProblem("That is two ranges. Empty this field, or the days.", at: Field.whole)
        }
        return try values.parsed(.whole) { text in
            text.allSatisfy(\.isNumber) ? try ReportRange(year: text) : ReportRange(try Month(text))
        }
    }

    func field(for error: any Error) -> Field? {
        .to
    }
}
