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

    /// The currency in a field, or `nil` if the field is empty.
    func currency(in field: Field) throws -> Currency? {
        try parsed(field) { text in
            text.isEmpty ? nil : try Currency(text)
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
