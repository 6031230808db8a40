import CoreDomain

extension Account.Kind {
    private static let cardWords = ["card", "visa", "mastercard", "amex", "discover"]
    private static let loanWords = ["loan", "loans", "mortgage"]
    private static let savingsWords = ["saving", "savings"]
    private static let cashWords = ["cash", "wallet"]

    /// Most exports give only a name, such as "Joint Savings" or "Visa".
    init?(suggestedBy name: String) {
        let words = Set(name.lowercased().split { !$0.isLetter }.map(String.init))

        if !words.isDisjoint(with: Self.cardWords), !words.contains("debit") {
            self = .card
        } else if !words.isDisjoint(with: Self.loanWords) {
            self = .loan
        } else if !words.isDisjoint(with: Self.savingsWords) {
            self = .savings
        } else if !words.isDisjoint(with: Self.cashWords) {
            self = .cash
        } else {
            return nil
        }
    }
}

extension Currency {
    /// What a symbol that several currencies share means, unless the user's own is among them.
    private static let likeliestCodes = ["USD", "GBP", "JPY"]

    /// The currency that a code or a symbol stands for, or `nil` for something else, like `AAPL`.
    init?(unit: String, preferring usual: Currency) {
        guard let codes = Self.codesBySymbol[unit] ?? Self.codesBySymbol[unit.uppercased()] else {
            guard let currency = unit.isEmpty ? usual : Currency(code: unit.uppercased()) else {
                return nil
            }
            self = currency
            return
        }
        let likeliest = ([usual.code] + Self.likeliestCodes + codes).first(where: codes.contains)
        self.init(code: likeliest ?? "")
    }

    /// Whether taking the unit for this currency is a mere guess, as it is to take `kr` for SEK.
    func isGuess(for unit: String, preferring usual: Currency) -> Bool {
        let codes = Self.codesBySymbol[unit] ?? Self.codesBySymbol[unit.uppercased()] ?? []
        return codes.count > 1 && self != usual && !Self.likeliestCodes.contains(code)
    }
}
