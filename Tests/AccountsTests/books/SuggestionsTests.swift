import Testing

@testable import Accounts

struct SuggestionsTests {
    let home: Household

    init() async throws {
        home = try await .withAccounts()
    }

    @Test func aKnownPayeeProposesItsLastCategory() async throws {
        try await home.add("-1", "Deli", category: "Food")
        try await home.add("-1", "Deli", category: "Lunch")
        try await home.add("-1", "Deli")

        let suggestions = try await GetSuggestionsUseCase(books: home.books).execute().get()

        #expect(suggestions.category(for: "deli") == "Lunch")
        #expect(suggestions.categories == ["Lunch", "Food"])
    }

    @Test func aPayeeIsStillKnownAfterThousandsOfOthers() async throws {
        let oldest = try await home.add("-1", "Deli", category: "Lunch")
        try await home.usingPorts { ports in
            for number in 1...2500 {
                var purchase = oldest
                purchase.id = 0
                purchase.payee = "Shop \(number)"
                try ports.transactions.save(purchase)
            }
        }

        let suggestions = try await GetSuggestionsUseCase(books: home.books).execute().get()

        #expect(suggestions.payees(for: "de") == ["Deli"])
        #expect(suggestions.category(for: "Deli") == "Lunch")
        #expect(suggestions.payees(for: "shop").first == "Shop 2500")
        #expect(suggestions.payees(for: "shop").count == Suggestions.mostPayeesOffered)
    }

    @Test func everyCategoryIsOffered() {
        let suggestions = Suggestions(categories: (1...50).map { "Trip \($0)" })

        #expect(suggestions.categories(for: "trip").count == 50)
    }
}
