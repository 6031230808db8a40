/// Finds what the rules give a transaction, by its payee and its bank's text.
///
/// Where several rules fit, the longest text wins, and then the newest rule. So "uber eats" beats
/// "uber" for the payee "UBER EATS 12". The category and the payee are each chosen among the rules
/// that give one.
struct RuleMatcher: Equatable, Sendable {
    /// Some of the rules, with the one that would win first.
    private struct Ranking: Equatable {
        private let rules: [Rule]
        private let texts: PatternTrie

        init(_ rules: [Rule]) {
            self.rules = rules.sorted { first, second in
                (first.text.count, first.id) > (second.text.count, second.id)
            }
            texts = PatternTrie(self.rules.map(\.text))
        }

        func winner(for payee: String, bankText: String?) -> Rule? {
            var place = texts.firstPattern(in: payee)
            if let bankText, bankText != payee, let other = texts.firstPattern(in: bankText) {
                place = min(other, place ?? other)
            }
            return place.map { rules[$0] }
        }
    }

    private let categoryRules: Ranking
    private let payeeRules: Ranking

    init(_ rules: [Rule]) {
        categoryRules = Ranking(rules.filter { $0.category != nil })
        payeeRules = Ranking(rules.filter { $0.payee != nil })
    }

    func category(for payee: String, bankText: String? = nil) -> String? {
        categoryRules.winner(for: payee, bankText: bankText)?.category
    }

    func tidyPayee(for payee: String, bankText: String? = nil) -> String? {
        payeeRules.winner(for: payee, bankText: bankText)?.payee
    }

    /// Renames a transaction that is being added, and gives it a category if it has none.
    func apply(to transaction: inout Transaction) {
        if let tidy = tidyPayee(for: transaction.payee), tidy != transaction.payee {
            transaction.originalPayee = transaction.payee
            transaction.payee = tidy
        }
        transaction.category =
            transaction.category
            ?? category(for: transaction.payee, bankText: transaction.originalPayee)
    }
}
