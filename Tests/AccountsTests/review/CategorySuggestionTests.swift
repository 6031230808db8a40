import Testing

@testable import Accounts

struct CategorySuggestionTests {
    private let learnt = CategorySuggestion(category: "Groceries", isConfident: true)

    @Test(arguments: [nil, "Groceries"])
    func whatTheBooksTaughtStandsUnlessTheUserDisagrees(justGiven: String?) {
        let chosen = CategorySuggestion.choose(
            learnt: learnt,
            justGiven: justGiven,
            fallback: "Fuel"
        )
        #expect(chosen == learnt)
    }

    @Test func aCategoryJustGivenWinsButIsNotConfident() {
        let chosen = CategorySuggestion.choose(learnt: learnt, justGiven: "Gifts", fallback: "Fuel")
        #expect(chosen == CategorySuggestion(category: "Gifts", isConfident: false))
    }

    @Test func theFallbackServesWhereNothingElseIsKnown() {
        let chosen = CategorySuggestion.choose(learnt: nil, justGiven: nil, fallback: "Fuel")
        #expect(chosen == CategorySuggestion(category: "Fuel", isConfident: false))
    }

    @Test func anUnknownPayeeGetsNoSuggestion() {
        #expect(CategorySuggestion.choose(learnt: nil, justGiven: nil, fallback: nil) == nil)
    }
}
