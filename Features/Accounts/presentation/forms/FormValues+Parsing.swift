import CoreDomain
import CorePresentation

extension FormValues {
    /// The date in a field, or `nil` if the field is empty.
    func day(_ field: Field, _ time: any TimeSource) throws -> CalendarDay? {
        try parsed(field) { text in
            guard !text.isEmpty else { return nil }
            guard let day = CalendarDay(typed: text, today: time.today) else {
                throw AccountsError.invalidDate(text)
            }
            return day
        }
    }

    /// The month in a field, or `nil` if the field is empty.
    func month(in field: Field) throws -> Month? {
        try parsed(field) { text in
            text.isEmpty ? nil : try Month(text)
        }
    }

    /// The currency in a field, or `nil` if the field is empty.
    func currency(in field: Field) throws -> Currency? {
        try parsed(field) { text in
            text.isEmpty ? nil : try Currency(text)
        }
    }

    /// Asks before it takes an amount with no sign for money in. Most amounts are spending, so
    /// "12.50" is often a slip for "-12.50".
    func confirmSign(ofAmountIn field: Field) throws {
        let amount = self[field]
        if amount.contains(where: \.isNumber), !amount.hasSign {
            try confirm("With no minus, this is money in.", at: field)
        }
    }
}

extension AccountsError {
    /// Whether a form should show the error beside its amount.
    var isAboutAmount: Bool {
        switch self {
        case .invalidAmount, .tooManyDecimals, .tooLarge, .notPositive, .isSplit: true
        default: false
        }
    }
}
