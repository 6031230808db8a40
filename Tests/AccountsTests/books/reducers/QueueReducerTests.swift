import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct QueueReducerTests {
    let app: TestApp<AccountsFeature>
    let reducer: QueueReducer

    /// Transactions 4 and 3 have no category.
    init() async throws {
        app = try await .withBooks()
        reducer = app.makeContainer().queueReducer
    }

    @Test func aShortcutKeepsAnotherFieldThatWasEditedElsewhere() async throws {
        let store = try await openQueue()
        var expected = try #require(store.state.selectedTransaction)
        expected.category = "Groceries"
        expected.amount = dollars(-9_00)
        try await app.run("edit", "4", "--amount", "-9")

        tapFirstShortcut(in: store)
        try await store.commit { state in
            state.lastCategorised = expected
            state.recentChoices = [PayeeWords("CAFE ROMA"): "Groceries"]
        }

        #expect(store.state.proposal == "Groceries")
        #expect(try await app.newest() == "4 2026-03-14 CAFE ROMA 23 Groceries -9.00 USD Checking")
    }

    @Test func aShortcutLeavesACategoryThatWasGivenElsewhere() async throws {
        let store = try await openQueue()
        try await app.run("edit", "4", "--category", "Coffee")

        tapFirstShortcut(in: store)
        try await store.commit { _ = $0.lines.reloadPages() }
        skipLoads(of: store)

        #expect(store.notices.first?.contains("changed elsewhere") == true)
        #expect(try await app.newest().contains("Coffee"))
    }

    @Test func shortcutsKeepTheirPlacesAndStopAtNine() async throws {
        let store = try await openQueue()
        let suggestions = Suggestions(categories: ["A", "B", "C", "D", "E", "F", "G", "H"])

        store.send(.suggestionsLoaded(.success(suggestions))) { state in
            state.suggestions = suggestions
            state.shortcuts = ["Groceries", "Salary", "A", "B", "C", "D", "E", "F", "G"]
        }
    }

    @Test func rowsBeyondTheFirstPageCanBeReached() async throws {
        let store = try await openQueue(pageSize: 1)
        let secondPage = await loadPage(PageRequest(number: 2, size: 1))

        store.send(.list(.moved(Move(by: 1)))) { _ = $0.lines.nextPage() }
        try await store.receive { $0.lines.receive(page: secondPage) }

        #expect(store.state.lines.items.map(\.id) == [4, 3])
    }

    @Test func theFormsOpenOnTheSelectedRow() async throws {
        let store = try await openQueue()
        let selected = try #require(store.state.selectedTransaction)

        store.send(.typeCategoryTapped)
        store.send(.makeRuleTapped)

        #expect(store.routes == [.typeCategory([selected]), .newRule(example: selected)])
    }

    private func openQueue(pageSize: Int = 10) async throws -> TestStore<QueueReducer> {
        let state = QueueReducer.State(lines: ListState(pageSize: pageSize))
        let store = TestStore(reducer, state: state)
        let page = await loadPage(PageRequest(size: pageSize))
        let suggestions = try await reducer.getSuggestions.execute().get()
        let suggester = try await reducer.learnCategories.execute().get()

        store.refresh { _ = $0.lines.reloadPages() }
        try await store.receive { $0.lines.receive(page: page) }
        try await store.receive(QueueReducer.suggestionsLoad) { state in
            state.suggestions = suggestions
            state.shortcuts = ["Groceries", "Salary"]
        }
        try await store.receive(QueueReducer.suggesterLoad) { $0.suggester = suggester }
        return store
    }

    private func loadPage(
        _ request: PageRequest
    ) async -> Result<Page<RegisterLine>, AccountsError> {
        await reducer.listTransactions.execute(FilterDraft(onlyUncategorised: true), request)
    }

    /// The selected row leaves before its category is saved.
    private func tapFirstShortcut(in store: TestStore<QueueReducer>) {
        let otherLines = Array(store.state.lines.items.dropFirst())
        store.send(.shortcutTapped(index: 0)) { state in
            state.lines.receive(Result<_, AccountsError>.success(otherLines))
        }
    }

    private func skipLoads(of store: TestStore<QueueReducer>) {
        store.skip()
        store.skip(QueueReducer.suggestionsLoad)
        store.skip(QueueReducer.suggesterLoad)
    }
}
