/// What a column's heading says about it. It is only a hint: the cells must agree.
struct Heading {
    let text: String
    /// The currency that it names, as in "Amount (EUR)", or empty text.
    let currency: String
    let wordCount: Int
    let isAside: Bool
    let namesOwnAccount: Bool
    let namesPayer: Bool
    let isMereName: Bool
    private var ranks: [ColumnChoice.Role: Int] = [:]

    init(_ text: String) {
        self.text = text
        // "RunningBalance" is two words.
        var all = Phrases.Words(
            String(text.prefix(80)).replacing(/([a-z])([A-Z])/) { "\($0.1) \($0.2)" }
        ).all
        let isCode =
            { Currency(code: $0.uppercased()) != nil && !["all", "top"].contains($0) }
            as (String) -> Bool
        let code = all.firstIndex(where: isCode)
        currency =
            code.map { all[$0].uppercased() } ?? ["€", "£"].first(where: text.contains) ?? ""
        // "Amount in EUR" is not money in, but "Paid in (EUR)" is.
        if let code {
            all.removeSubrange(
                (text.lowercased().contains("t in \(all[code])") ? max(0, code - 1) : code)...code
            )
        }
        let words = Phrases.Words(all.joined(separator: " "))
        wordCount = all.count
        isAside = Vocabulary.aside.match(words)
        namesOwnAccount =
            Vocabulary.ownAccount.match(words) || all == ["account"] && text.contains("#")
        namesPayer = Vocabulary.payer.match(words) && !isAside && !text.contains("/")
        isMereName = Vocabulary.mereName.match(words)
        for (role, lists) in Vocabulary.headings {
            ranks[role] = lists.firstIndex { $0.match(words) }
        }
        if isAside || Vocabulary.notPayee.match(words) { ranks[.payee] = nil }
        if all.contains("after") { ranks[.fee] = nil }
        if ranks[.balance] != nil || ranks[.fee] != nil {
            (ranks[.amount], ranks[.debit], ranks[.credit]) = (nil, nil, nil)
        }
        if ranks[.debit] != nil, ranks[.credit] != nil {
            (ranks[.amount], ranks[.debit], ranks[.credit]) = (2, nil, nil)
        } else if ranks[.debit] != nil || ranks[.credit] != nil {
            ranks[.amount] = nil
        }
    }

    /// How well it names the role, from 0 for best, or `nil` if it does not.
    func rank(as role: ColumnChoice.Role) -> Int? { ranks[role] }
    func names(_ roles: ColumnChoice.Role...) -> Bool { roles.contains { ranks[$0] != nil } }
    var isKnown: Bool { !ranks.isEmpty }
}
