/// What a column's heading says about it. It is only a hint, and the cells must agree.
///
///     let heading = Heading("Paid out (EUR)")
///     heading.names(.debit)  // true
///     heading.currency       // "EUR"
struct Heading {
    /// The rest of a longer cell is not searched, because it is a sentence and not a heading.
    private static let searchedCharacters = 80
    /// These are words far more often than they are the Albanian lek and the Tongan paʻanga.
    private static let wordsThatLookLikeCodes = ["all", "top"]
    private static let currencySymbols = ["€", "£"]
    /// The rank of the first list of words that `HeadingVocabulary` has for a role.
    private static let bestRank = 0
    /// The rank of a heading that only hints at an amount.
    private static let weakestAmountRank = 2

    let text: String
    /// The currency that it names, or empty text.
    let currency: String
    let wordCount: Int
    /// Whether it is about something beside the transaction, as "Foreign amount" is.
    let isSecondary: Bool
    /// Whether it is like "Account number" or "IBAN".
    let namesAccountNumber: Bool
    /// Whether it names who sent the money, and not both parties as "Payer/Payee" does.
    let namesPayer: Bool
    /// Whether it is just "Name", which could be anyone's.
    let isBareName: Bool
    /// Whether it is like "Original currency", which is about a purchase abroad.
    let namesForeign: Bool
    /// Whether it is like "Category" or "City", which describes a row and changes nothing.
    let isDescriptive: Bool
    private let ranks: [ColumnRole: Int]

    init(_ text: String) {
        var wordList = Self.words(in: text)
        let code = Self.removeCurrencyCode(from: &wordList, of: text)
        let symbol = Self.currencySymbols.first(where: text.contains) ?? ""
        let words = CellWords(wordList.joined(separator: " "))
        let isAccountHash = wordList == ["account"] && text.contains("#")

        self.text = text
        currency = code ?? symbol
        wordCount = wordList.count
        isSecondary = HeadingVocabulary.secondary.match(words)
        namesAccountNumber = HeadingVocabulary.accountNumber.match(words) || isAccountHash
        namesPayer = HeadingVocabulary.payer.match(words) && !isSecondary && !text.contains("/")
        isBareName = HeadingVocabulary.bareName.match(words)
        namesForeign = HeadingVocabulary.foreign.match(words)
        isDescriptive =
            HeadingVocabulary.descriptive.match(words) || HeadingVocabulary.notPayee.match(words)
        ranks = Self.ranks(of: words, isSecondary: isSecondary)
    }

    var isKnown: Bool { !ranks.isEmpty }

    /// Whether its words say what the column holds, even if that has no role.
    var isExplained: Bool { isKnown || isSecondary || isDescriptive }

    /// Whether it only has a word for money in or out, as "Creditor" has. Above a column of names,
    /// that says nothing.
    var namesOnlySide: Bool {
        !isSecondary && isKnown
            && ranks.keys.allSatisfy { role in role == .debit || role == .credit }
    }

    /// Whether it is like "Net" or "Billing amount", which already includes any fee.
    var namesNetAmount: Bool { ranks[.amount] == Self.bestRank }

    /// Whether it is like "Payee" or "Merchant", rather than "Description".
    var namesParty: Bool { ranks[.payee] == Self.bestRank && !namesPayer }

    /// How well it names the role, from 0 for best, or `nil` if it does not.
    func rank(as role: ColumnRole) -> Int? {
        ranks[role]
    }

    /// Whether it names any of the roles.
    func names(_ roles: ColumnRole...) -> Bool {
        roles.contains { ranks[$0] != nil }
    }

    /// "RunningBalance" is two words.
    private static func words(in text: String) -> [String] {
        let start = String(text.prefix(searchedCharacters))
        let spaced = start.replacing(/(?<small>[a-z])(?<capital>[A-Z])/) { match in
            "\(match.small) \(match.capital)"
        }
        return CellWords(spaced).all
    }

    private static func removeCurrencyCode(from words: inout [String], of text: String) -> String? {
        let index = words.firstIndex { word in
            Currency(code: word.uppercased()) != nil && !wordsThatLookLikeCodes.contains(word)
        }
        guard let index else { return nil }

        let code = words.remove(at: index)
        // The "in" of "Amount in EUR" goes with the code. That of "Paid in (EUR)" means money in.
        if index > 0, text.lowercased().contains("t in \(code)") {
            words.remove(at: index - 1)
        }
        return code.uppercased()
    }

    private static func ranks(of words: CellWords, isSecondary: Bool) -> [ColumnRole: Int] {
        var ranks = HeadingVocabulary.wordsByRole.compactMapValues { lists in
            lists.firstIndex { $0.match(words) }
        }
        // Neither "Account name" nor "Counterparty status" is a payee.
        let isOwn =
            HeadingVocabulary.notPayee.match(words) && !HeadingVocabulary.otherHolder.match(words)
        if isSecondary || isOwn || ranks[.status] != nil {
            ranks[.payee] = nil
        }
        // Nor does the second say whether a row counts.
        if HeadingVocabulary.otherStatus.match(words) {
            ranks[.status] = nil
        }
        // "Amount after fees" is no fee.
        if words.all.contains("after") {
            ranks[.fee] = nil
        }
        // "Fee amount" and "Credit balance" are not the amount of the transaction.
        if ranks[.balance] != nil || ranks[.fee] != nil {
            ranks[.amount] = nil
            ranks[.debit] = nil
            ranks[.credit] = nil
        }
        if ranks[.debit] != nil, ranks[.credit] != nil {
            // "Debit/Credit" holds both, so it may be a signed amount.
            ranks[.amount] = weakestAmountRank
            ranks[.debit] = nil
            ranks[.credit] = nil
        } else if ranks[.debit] != nil || ranks[.credit] != nil {
            // "Debit amount" holds only one side.
            ranks[.amount] = nil
        }
        return ranks
    }
}
