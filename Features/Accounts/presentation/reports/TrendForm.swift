import CoreDomain
import CorePresentation

/// Asks for a trend's months, periods, rows and category. It changes nothing in the books.
struct TrendForm: Form {
    enum Field {
        case from, to, step, grouping, category
    }

    let request: TrendRequest
    let known: FormSuggestions
    let time: any TimeSource
    let title = "Range and category"

    var fields: [FormField<Field>] {
        let steps = TrendRequest.Step.allCases.map(\.rawValue)
        let groupings = TrendRequest.Grouping.allCases.map(\.rawValue)
        return [
            FormField(.from, "From", text: request.from?.description ?? "", hint: "YYYY-MM"),
            FormField(.to, "To", text: request.to?.description ?? "", hint: "this month"),
            FormField(.step, "By", .choice(steps), text: request.step.rawValue),
            FormField(.grouping, "Rows", .choice(groupings), text: request.grouping.rawValue),
            FormField(.category, "Category", text: request.category, hint: "all"),
        ]
    }

    func submit(_ values: FormValues<Field>) throws -> TrendRequest {
        let chosen = TrendRequest(
            from: try values.month(in: .from),
            to: try values.month(in: .to),
            step: TrendRequest.Step(rawValue: values[.step]) ?? request.step,
            grouping: TrendRequest.Grouping(rawValue: values[.grouping]) ?? request.grouping,
            category: values[.category],
            currency: request.currency
        )
        // A range that cannot be is refused here, where it can still be mended.
        _ = try chosen.periods(today: time.today)
        return chosen
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        guard field == .category else { return [] }
        return try await known.categories(for: values[.category])
    }

    func field(for error: any Error) -> Field? {
        .from
    }
}
