import CoreDomain
import CorePresentation

extension Form {
    /// A form that changes the books says what it did.
    func notice<Value>(for change: Change<Value>) -> String where Output == Change<Value> { change.sentence }
}

extension FormValues {
    /// `nil` for an empty field.
    func day(_ field: Field, _ time: any TimeSource) throws -> CalendarDay? {
        try parsed(field) { text in
            guard let day = CalendarDay(typed: text, today: time.today) else { throw AccountsError.invalidDate(text) }
            return text.isEmpty ? nil : day
        }
    }
}

extension AccountsError {
    var isAboutAmount: Bool {
        switch self {
        case .invalidAmount, .tooManyDecimals, .tooLarge, .notPositive, .isSplit: true
        default: false
        }
    }
}
