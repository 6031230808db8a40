import CoreDomain

/// Reads the two kinds of line that make up an entry.
extension JournalScope {
    /// Reads `2026-03-01=03-02 * (101) Bakery | rolls  ; a comment`.
    func entry(headed line: Substring, at place: MoveInNote.Place) -> WrittenJournal.Entry? {
        let text = line.prefix { $0 != ";" }
        let dates = text.prefix { !$0.isWhitespace }
        guard let date = day(dates.prefix { $0 != "=" }) else { return nil }

        var entry = WrittenJournal.Entry(place: place, date: date)
        var rest = text[dates.endIndex...].drop(while: \.isWhitespace)
        entry.isCleared = Self.takeStatus(from: &rest) ?? false
        var code = ""
        if rest.hasPrefix("("), let end = rest.firstIndex(of: ")") {
            code = rest[..<end].dropFirst().trimmed
            rest = rest[end...].dropFirst()
        }

        let description = rest.split(separator: "|", maxSplits: 1, omittingEmptySubsequences: false)
        entry.payee = description.first?.trimmed ?? ""
        entry.notes = description.dropFirst().map(\.trimmed)
        if !code.isEmpty {
            entry.notes.append("#" + code)
        }
        entry.comments = appliedComments
        if let comment = line[text.endIndex...].dropFirst().trimmed.nonBlank {
            entry.comments.append(comment)
        }
        entry.bucket = bucket
        return entry
    }

    /// Takes a posting without its comment. Two spaces or a tab end the account's name.
    func posting(_ text: Substring, at place: MoveInNote.Place) -> WrittenJournal.Posting? {
        var rest = text
        let isCleared = Self.takeStatus(from: &rest)
        let ends = [rest.firstRange(of: "  ")?.lowerBound, rest.firstIndex(of: "\t")]
        let nameEnd = ends.compactMap(\.self).min() ?? rest.endIndex
        let name = rest[..<nameEnd].trimmed

        let kind: WrittenJournal.Posting.Kind =
            switch name.prefix(1) + name.suffix(1) {
            case "()": .virtual
            case "[]": .balancedVirtual
            default: .real
            }
        let bareName = kind == .real ? name : String(name.dropFirst().dropLast())
        var posting = WrittenJournal.Posting(place: place, account: account(bareName))
        posting.kind = kind
        posting.isCleared = isCleared
        return readAmounts(in: rest[nameEnd...], into: &posting) ? posting : nil
    }

    /// The day that a posting's comment gives, as `date:03-02` or `[2026-03-02]`.
    func day(inComment comment: String, near: CalendarDay) -> CalendarDay? {
        guard comment.contains("date:") || comment.contains("["),
            let match = comment.firstMatch(of: /(?:(?:^|[\s,])date: *|\[)(\d+[-\/.][\d\/.-]+)/)
        else { return nil }
        return day(match.1, near: near)
    }

    /// Returns whether all of `AMOUNT {LOT} @ COST = BALANCE` could be read.
    private func readAmounts(in text: Substring, into posting: inout WrittenJournal.Posting) -> Bool
    {
        let priced = text.prefix { $0 != "=" }
        let assertion = text[priced.endIndex...].drop { $0 == "=" }
        let quantity = priced.prefix { !"@{[".contains($0) }
        let price = priced.drop { $0 != "@" }
        let lot = priced.drop { $0 != "{" }.prefix { $0 != "}" }

        // `=*` also counts the accounts below this one, so it is not checked.
        if !assertion.isEmpty, !assertion.hasPrefix("*") {
            posting.balance = amount(assertion.prefix { $0 != "@" }.trimmed)
            guard posting.balance != nil else { return false }
        }
        guard let written = quantity.trimmed.nonBlank else { return !assertion.hasPrefix("*") }
        posting.amount = amount(written)

        let cost = price.isEmpty ? lot : price
        guard !cost.isEmpty else { return posting.amount != nil }
        posting.isCostTotal = cost.hasPrefix("@@") || cost.hasPrefix("{{")
        posting.cost = amount(cost.drop(while: "@{".contains).trimmed)
        return posting.amount != nil && posting.cost != nil
    }

    /// `*` is cleared, and `!` is pending.
    private static func takeStatus(from text: inout Substring) -> Bool? {
        guard let mark = text.first, mark == "*" || mark == "!" else { return nil }

        text = text.dropFirst().drop(while: \.isWhitespace)
        return mark == "*"
    }
}
