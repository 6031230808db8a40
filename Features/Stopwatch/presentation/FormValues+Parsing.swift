import CoreDomain
import CorePresentation

extension FormValues {
    /// The field as a date.
    func day(_ field: Field, today: CalendarDay) throws -> CalendarDay {
        try parsed(field) { text in
            guard let day = CalendarDay(typed: text, today: today) else {
                throw StopwatchError.invalidDay(text)
            }
            return day
        }
    }

    /// The field as a value, or `nil` if the user has left it as it was.
    func parsedIfChanged<Value>(_ field: Field, _ parse: (String) throws -> Value) throws -> Value?
    {
        changed(field) == nil ? nil : try parsed(field, parse)
    }
}
