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

    /// What holds from an `apply` line to its `end`.
    private enum Applied {
        case account(String)
        case tag(String)
        case year
    }

    var aliases: [Alias] = []
    /// The aliases under `account` lines. Ledger keeps these beyond the end of their file.
    var accountAliases: [Alias] = []
    var bucket: String?
    var year: Int?
    var commodity = ""
    var decimalMark: DecimalMark?

    /// The open `apply` blocks, the innermost last.
    private var applied: [Applied] = []

    /// The tags of the open `apply tag` blocks, as comments would have them.
    var appliedComments: [String] {
        applied.compactMap { block in
            guard case .tag(let text) = block else { return nil }
            return text.contains(":") ? text : text + ":"
        }
    }

    /// Takes what follows `apply`, and returns whether it was understood.
    mutating func startBlock(_ text: String) -> Bool {
        let word = text.prefix { !$0.isWhitespace }
        let argument = text[word.endIndex...].trimmed
        switch word {
        case "account":
            applied.append(.account(argument))
        case "tag":
            applied.append(.tag(argument))
        case "year":
            year = Int(argument)
            applied.append(.year)
        default:
            return false
        }
        return true
    }

    /// Returns whether there was a block to end.
    mutating func endBlock() -> Bool {
        applied.popLast() != nil
    }

    /// The newest alias is applied first.
    func account(_ written: String) -> String {
        var name = written
        for case .account(let parent) in applied.reversed() {
            name = "\(parent):\(name)"
        }
        for alias in (accountAliases + aliases).reversed() {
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
