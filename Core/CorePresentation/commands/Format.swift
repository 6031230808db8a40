import CoreDomain

/// How the text of an argument or option becomes a value.
///
///     Option("pages", "N", "How long it is.", .number(1...5000))
///     Argument("ISBN", "The book's number.", .parsed(by: ISBN.init))
public struct Format<Value>: Sendable {
    var offers = Offers()
    let parse: @Sendable (String) throws -> Value

    /// Whatever `parse` makes of the text. An error that it throws is reported as wrong usage.
    public static func parsed(by parse: @escaping @Sendable (String) throws -> Value) -> Self {
        Self(parse: parse)
    }

    /// The same format, which a shell completes with the user's own names.
    ///
    ///     Argument("SHELF", "Where it goes.", .text.completing { try await shelfNames() })
    public func completing(with names: @escaping @Sendable () async throws -> [String]) -> Self {
        var format = self
        format.offers.loadNames = names
        return format
    }
}

extension Format<String> {
    /// Any text.
    public static var text: Self {
        .parsed { $0 }
    }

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
            let digits = text.hasPrefix("#") ? text.dropFirst() : text[...]
            guard let number = Int(digits), range.contains(number) else {
                throw UsageError(
                    "'\(text)' does not fit. Give a whole number "
                        + "from \(range.lowerBound) to \(range.upperBound.grouped)."
                )
            }
            return number
        }
    }
}

extension Format<CalendarDay> {
    /// `YYYY-MM-DD`, `today` or `yesterday`.
    public static func day(_ time: any TimeSource) -> Self {
        .parsed { text in
            guard let day = CalendarDay(typed: text, today: time.today) else {
                throw UsageError("'\(text)' is not a date. Write YYYY-MM-DD, today or yesterday.")
            }
            return day
        }
    }
}

extension Format where Value: CaseIterable & RawRepresentable<String> & SendableMetatype {
    /// One of an enum's raw values, in any letter case.
    public static var choice: Self {
        let names = Value.allCases.map(\.rawValue)
        return Self(offers: Offers(choices: names)) { text in
            let match = Value.allCases.first { $0.rawValue.lowercased() == text.lowercased() }
            guard let match else {
                let list = names.joined(separator: ", ")
                throw UsageError("'\(text)' is not a choice. Choose from \(list).")
            }
            return match
        }
    }
}
