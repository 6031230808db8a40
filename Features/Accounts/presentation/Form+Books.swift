import CoreDomain
import CorePresentation

/// Lets an extension of `Form` name every `Change`. A generic method would lose to the default `notice(for:)`.
protocol Announced {
    var sentence: String { get }
}

extension Change: Announced {
    var sentence: String { summary + "." }
}

extension Form where Output: Announced {
    /// A form that changes the books says what it did.
    func notice(for output: Output) -> String { output.sentence }
}

extension FormValues {
    /// `nil` for an empty field.
    func day(_ field: Field, _ time: any TimeSource) throws -> CalendarDay? {
        try parsed(field) { text in
            guard let day = CalendarDay(typed: text, today: time.today) else {
                throw AccountsError.invalidDate(text)
            }
            return text.isEmpty ? nil : day
        }
    }
}

extension AccountsError {
    var isAboutAmount: Bool {
        switch self {
        case .invalidAmount, .tooManyDecimals, .tooLarge, .notPositive, .isSplit:
            true
        default: false
        }
    }
}
