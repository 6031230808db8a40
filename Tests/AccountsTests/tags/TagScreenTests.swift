import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct TagScreenTests {
    let app: TestApp<AccountsFeature>

    /// The newest transaction has the tag Trip.
    init() async throws {
        app = try await .withBooks()
        try await app.run("edit", "4", "--tag", "Trip")
        await app.open()
    }

    @Test func theAddFormCompletesTheLastTagOfAList() async throws {
        await app.press("a", .paste("Bus"), .enter, .paste("-2"), .down, .down, .down, .down)
        await app.press(.paste("Work, tr"), .tab, .enter)

        #expect(try await app.storedRows().first?.tags == ["Trip", "Work"])
    }

    @Test func theDetailsReplaceTheTags() async throws {
        await app.press(.enter)
        #expect(app.screen.contains("tags: Trip"))

        await app.press(.enter, .backTab, .control("u"), .paste("Tax"), .enter)
        #expect(try await app.storedRows().first?.tags == ["Tax"])
    }

    @Test func markedRowsAreTaggedAndKeepTheirOtherTags() async throws {
        await app.press(.enter, "M", "M", "#")
        await app.fill("Tax", "")

        #expect(try await app.storedRows().map(\.tags) == [["Tax", "Trip"], ["Tax"], [], []])
    }

    @Test func theFilterFindsATag() async {
        await app.press(.enter, "f", .down, .down, .down, .down, .paste("trip"), .control("s"))

        #expect(app.screen.contains("CAFE ROMA 23"))
        #expect(!app.screen.contains("CAFE ROMA 17"))
    }

    @Test func theListOfTagsRenamesOne() async throws {
        await app.press("#", "e")
        await app.fill("Rome")

        #expect(app.screen.contains("Renamed the tag Trip to Rome."))
    }

    @Test func theReducerLeadsToATagsTransactionsAndRemovesIt() async throws {
        let store = TestStore(app.makeContainer().tagsReducer, state: TagsReducer.State())
        store.refresh()
        try await store.receive { $0.tags = ListState([.init(name: "Trip", transactionCount: 1)]) }
        store.skip(TransactionsPane.loadID)

        store.send(.showTransactionsTapped)
        store.send(.removeTapped)
        try await store.commit()
        try await store.receive { $0.tags = ListState([]) }

        #expect(store.routes == [.register(FilterDraft(tags: ["Trip"]))])
        #expect(store.notices == ["Removed the tag Trip. You can undo that."])
    }
}

struct TagPreviews {
    @Test func tags() throws {
        let rows = Rows.sample([
            TagRow(.init(name: "Rome 2026", transactionCount: 31)),
            TagRow(.init(name: "Tax", transactionCount: 1204)),
        ])

        try Preview.check(
            "tags",
            [
                Preview("empty", view(.sample([]))),
                Preview("full", view(rows)),
                Preview("failed", view(.failed())),
                Preview("wide", size: .wide, view(rows)),
            ]
        )
    }

    private func view(_ rows: Rows<TagRow>) throws -> TagsView {
        TagsView(state: TagsViewState(rows: rows, transactions: .loaded(try SampleBooks().rows)))
    }
}
