import CoreDomain
import CorePresentation

/// Shares a transaction out among categories.
///
/// The parts only make sense together. So this is not an `EditForm`, which would compare them one
/// field at a time: it saves them all, and asks about a change made elsewhere as a whole.
struct SplitForm: ConsentForm {
    enum Field: Hashable {
        case category(part: Int)
        case amount(part: Int)
    }

    /// This is enough for most receipts. A split that has filled them all opens with one more.
    private static let fewestPartsOffered = 5

    let original: Transaction
    let splitTransaction: SplitTransactionUseCase
    let known: FormSuggestions
    let title = "Split"

    var introduction: String { "\(original.label). Fill in two parts or more." }

    var fields: [FormField<Field>] {
        partIndices.flatMap(fields(forPart:))
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<Transaction> {
        let parts = typedParts(in: values)
        var seen = original
        while true {
            let outcome = try await askingToEdit(values) { consent in
                await splitTransaction.execute(over: seen, into: parts, consent: consent)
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

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        guard case .category = field else { return [] }
        return try await known.categories(for: values[field])
    }

    func field(for question: ConsentQuestion) -> Field? {
        nil
    }

    // MARK: Showing the parts

    private var partIndices: Range<Int> {
        0..<max(Self.fewestPartsOffered, original.splits.count + 1)
    }

    private func fields(forPart index: Int) -> [FormField<Field>] {
        let split = original.splits.dropFirst(index).first
        // A transaction that is not split yet lends its category to the first part.
        let lentCategory = index == 0 ? original.category : nil
        let category = split?.category ?? lentCategory
        let isSecond = index == 1
        let isLast = index == partIndices.last

        return [
            FormField(
                .category(part: index),
                "Category \(index + 1)",
                text: category ?? "",
                hint: isLast ? "for more parts, save and split it again" : ""
            ),
            FormField(
                .amount(part: index),
                "  Amount",
                text: split.map(amountText) ?? "",
                hint: isSecond ? "leave one empty for the rest" : ""
            ),
        ]
    }

    /// Where all parts run one way they show without a sign, as further parts will be typed.
    private func amountText(of split: Transaction.Split) -> String {
        let direction = original.amount.minorUnits.signum()
        let isOneWay = original.splits.allSatisfy { $0.amount.minorUnits.signum() == direction }
        return isOneWay ? split.amount.magnitude.decimal : split.amount.decimal
    }

    // MARK: Saving them

    private func typedParts(in values: FormValues<Field>) -> [SplitDraft] {
        partIndices.compactMap { index in
            let category = values[.category(part: index)]
            let amount = values[.amount(part: index)]
            guard !category.isEmpty || !amount.isEmpty else { return nil }
            return SplitDraft(category: category, amount: amount)
        }
    }

    private func confirmOverwriting(_ stored: Transaction, with values: FormValues<Field>) throws {
        let isRecategorised =
            stored.splits != original.splits || stored.category != original.category
        guard isRecategorised || stored.amount != original.amount else { return }

        let categories = stored.category ?? stored.splits.map(\.label).joined(separator: " + ")
        try values.confirm(
            "This was changed elsewhere while this form was open, to \(stored.amount) "
                + "(\(categories.nonBlank ?? "no category")). Saving splits it as you typed."
        )
    }
}
