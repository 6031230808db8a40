import CoreDomain
import CorePresentation

struct SplitForm: ConsentForm {
    enum Field: Hashable {
        case category(Int)
        case amount(Int)
    }

    let row: Transaction
    let split: SplitTransactionUseCase
    let completer: Completer
    let title = "Split"

    var introduction: String { "\(row.label). Fill in two parts or more." }

    var fields: [FormField<Field>] {
        places.flatMap { place -> [FormField<Field>] in
            let part = row.splits.dropFirst(place).first
            let category = part?.category ?? (place == 0 ? row.category : nil)
            return [
                FormField(.category(place), "Category \(place + 1)", text: category ?? ""),
                FormField(
                    .amount(place),
                    "  Amount",
                    text: part.map(text) ?? "",
                    hint: place == 1 ? "leave one empty for the rest" : ""
                ),
            ]
        }
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<Transaction> {
        let parts = places.map {
            SplitDraft(category: values[.category($0)], amount: values[.amount($0)])
        }
        .filter { !$0.category.isEmpty || !$0.amount.isEmpty }
        var seen = row
        while true {
            let outcome = try await askingToEdit(values) { consent in
                await split.execute(over: seen, into: parts, consent: consent)
            }
            switch outcome {
            case .saved(let change):
                return change
            case .changedElsewhere(let stored):
                try confirmOverwriting(stored, with: values)
                seen = stored
            }
        }
    }

    /// The parts only make sense together, so this form asks about them as a whole, where an
    /// `EditForm` would ask about each field.
    private func confirmOverwriting(_ stored: Transaction, with values: FormValues<Field>) throws {
        let hasSameCategories = stored.splits == row.splits && stored.category == row.category
        guard !hasSameCategories || stored.amount != row.amount else { return }

        let parts = stored.splits.map { part in "\(part.category) \(part.amount.grouped)" }
        let categories = stored.category ?? parts.joined(separator: " + ")
        try values.confirm(
            "This was changed elsewhere while this form was open, to \(stored.amount) "
                + "(\(categories.nonBlank ?? "no category")). Saving splits it as you typed."
        )
    }

    func field(for question: ConsentQuestion) -> Field? { nil }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        guard case .category = field else { return [] }
        return try await completer.known.categories(for: values[field])
    }

    private var places: Range<Int> { 0..<max(5, row.splits.count + 1) }

    /// Without a sign where all parts run one way, which is how further parts will be typed.
    private func text(of part: Transaction.Split) -> String {
        let isOneWay = row.splits.allSatisfy {
            $0.amount.minorUnits.signum() == row.amount.minorUnits.signum()
        }
        return (isOneWay ? part.amount.magnitude : part.amount).decimal
    }
}
