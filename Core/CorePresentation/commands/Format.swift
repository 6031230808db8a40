import CoreDomain

/// How the text of an argument or option becomes a value.
public struct Format<Value>: Sendable {
    var choices: [String] = []
    let parse: @Sendable (String) throws -> Value

    /// Whatever `parse` makes of the text. An error that it throws is reported as wrong usage.
    public static func parsed(by parse: @escaping @Sendable (String) throws -> Value) -> Self {
        Self(parse: parse)
    }
}

extension Format<String> {
    /// Any text.
    public static var text: Self { .parsed { $0 } }

    /// The name of a file or folder.
    public static var path: Self {
        .parsed { text in
            guard !text.isEmpty else {
                throw UsageError("The name is empty. Give a file's or a folder's.")
            }
            return text
        }
    }
}

extension Format<Int> {
    /// A whole number within the range. An id may keep the `#` that messages print.
    public static func number(_ range: ClosedRange<Int> = 1...1_000_000_000) -> Self {
        .parsed { text in
            if let number = Int(text.dropFirst(text.hasPrefix("#") ? 1 : 0)), range.contains(number)
            {
                return number
            }
            throw UsageError(
                "'\(text)' does not fit. Give a whole number from \(range.lowerBound) to \(range.upperBound.grouped)."
            )
        }
    }
}

extension Format<CalendarDay> {
    /// `YYYY-MM-DD`, `today` or `yesterday`.
    public static func day(_ time: any TimeSource) -> Self {
        .parsed { text in
            if let day = CalendarDay(typed: text, today: time.today) { return day }
            throw UsageError("'\(text)' is not a date. Write YYYY-MM-DD, today or yesterday.")
        }
    }
}

extension Format where Value: CaseIterable & RawRepresentable<String> & SendableMetatype {
    /// One of an enum's raw values, in any letter case.
    public static var choice: Self {
        let names = Value.allCases.map(\.rawValue)
        return Self(choices: names) { text in
            if let value = Value.allCases.first(where: {
                $0.rawValue.lowercased() == text.lowercased()
            }) {
                return value
            }
            throw UsageError(
                "'\(text)' is not a choice. Choose from \(names.joined(separator: ", "))."
            )
        }
    }
}
