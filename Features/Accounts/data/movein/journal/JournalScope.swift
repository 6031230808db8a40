import CoreDomain
import CoreFiles
import Foundation

/// What directives have set for the rest of a file, and for the files that it includes.
struct JournalScope {
    /// Another name for accounts: `alias bank = assets:bank`, or `alias /^exp/ = expenses`.
    struct Alias {
        let old: String
        let new: String
        let pattern: NSRegularExpression?

        init?(_ text: String) {
            let sides = text.split(separator: "=", maxSplits: 1).map(\.trimmed)
            guard sides.count == 2 else { return nil }

            old = sides[0]
            guard old.count > 2, old.hasPrefix("/"), old.hasSuffix("/") else {
                new = sides[1]
                pattern = nil
                return
            }
            let source = String(old.dropFirst().dropLast())
            guard let pattern = try? NSRegularExpression(pattern: source, options: .caseInsensitive)
            else { return nil }

            self.pattern = pattern
            new = sides[1].replacing("$", with: "\\$").replacing(/\\(\d)/) { "$" + $0.1 }
        }

        func apply(to name: String) -> String {
            if let pattern {
                let range = NSRange(name.startIndex..., in: name)
                return pattern.stringByReplacingMatches(in: name, range: range, withTemplate: new)
            }
            return name == old || name.hasPrefix(old + ":") ? new + name.dropFirst(old.count) : name
        }
    }

    var aliases: [Alias] = []
    /// The accounts of the open `apply account` blocks.
    var parents: [String] = []
    var year: Int?
    var commodity = ""
    var decimalMark: DecimalMark?

    /// The newest alias is applied first.
    func account(_ written: String) -> String {
        var name = (parents + [written]).joined(separator: ":")
        for alias in aliases.reversed() {
            name = alias.apply(to: name)
        }
        return name
    }

    /// Reads `2026-03-01`, `2026/3/1`, or `3.1` in the year that is given or declared.
    func day(_ text: Substring, near: CalendarDay? = nil) -> CalendarDay? {
        let parts = text.split(whereSeparator: "-/.".contains)
        var numbers = parts.compactMap { Int($0) }
        if numbers.count == 2, let year = near?.year ?? year {
            numbers.insert(year, at: 0)
        } else if parts.count != 3 || parts[0].count != 4 {
            return nil
        }
        guard numbers.count == 3 else { return nil }
        return CalendarDay(year: numbers[0], month: numbers[1], day: numbers[2])
    }

    func amount(_ text: String) -> JournalAmount? {
        guard var amount = JournalAmount(text) else { return nil }

        amount.declaredMark = decimalMark
        if amount.commodity.isEmpty {
            amount.commodity = commodity
        }
        return amount
    }
}
