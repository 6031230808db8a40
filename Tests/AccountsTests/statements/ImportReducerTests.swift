import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct ImportReducerTests {
    let home: Household
    let request = ImportRequest(account: "Bank")
    let plainFile = csv("2026-03-01,Bakery,-4.20")

    init() async throws {
        home = try await .withAccounts(.fake)
    }

    private func store(for text: String) throws -> TestStore<ImportReducer> {
        let reducer = ImportReducer(
            file: try statementFile(text),
            importStatement: ImportStatementUseCase(books: home.books)
        )
        return TestStore(reducer, state: ImportReducer.State(request: request))
    }

    /// A store that has loaded its preview of the plain file.
    private func previewingStore() async throws -> TestStore<ImportReducer> {
        let store = try store(for: plainFile)
        let outcome = try await home.import(plainFile, isDryRun: true)
        store.refresh()
        try await store.receive { $0.show(.preview(outcome)) }
        return store
    }

    @Test func previewsThenImportsThenCloses() async throws {
        let store = try await previewingStore()
        let outcome = try #require(store.state.step.outcome)
        #expect(try await home.rows().isEmpty)

        store.send(.proceedTapped) { $0.show(.importing) }
        try await store.commit { $0.show(.done(outcome)) }
        #expect(store.notices == ["Imported into Bank: 1 new (-4.20 USD)."])
        #expect(try await home.payeesOldestFirst() == ["Bakery"])

        store.send(.proceedTapped)
        #expect(store.wentBack)
    }

    @Test func theSelectedAnswerGoesIntoTheNextPreview() async throws {
        let file = csv("01/03/2026,Bakery,-4.20")
        let store = try store(for: file)
        let result = try await home.importResult(of: file, request)
        guard case .needsAnswer(let question) = result else { throw ImportStopped(result: result) }
        let monthFirst = try await home.import(file, .dateOrder(.mdy), isDryRun: true)

        store.refresh()
        try await store.receive { $0.show(.question(question)) }
        store.send(.list(.moved(Move(by: 1)))) { $0.choices.move(Move(by: 1)) }
        store.send(.proceedTapped) { state in
            state.request.answers.add(.dateOrder(.mdy))
            state.show(.reading)
        }
        try await store.receive { $0.show(.preview(monthFirst)) }
    }

    @Test func goesOnWithoutUnreadableLinesOnlyWhenTold() async throws {
        let file = csv("2026-03-01,A,-1", "2026-03-02,B,oops")
        let store = try store(for: file)
        let line = SkippedLine(line: 3, reason: .unreadable(.amount("oops")))
        let outcome = try await home.import(file, skipping: true, isDryRun: true)

        store.refresh()
        try await store.receive { $0.show(.unreadable([line])) }
        store.send(.proceedTapped) { state in
            state.request.skipsUnreadable = true
            state.show(.reading)
        }
        try await store.receive { $0.show(.preview(outcome)) }
    }

    @Test func optionsReplaceTheAnswers() async throws {
        let store = try await previewingStore()
        let inverted = StatementAnswers([.invert(true)])
        let outcome = try await home.import(plainFile, .invert(true), isDryRun: true)

        store.send(.optionsTapped)
        #expect(store.routes == [.options(StatementAnswers())])

        store.send(.optionsChosen(inverted)) { state in
            state.request.answers = inverted
            state.show(.reading)
        }
        try await store.receive { $0.show(.preview(outcome)) }
    }

    @Test func goesRoundTheListsThatHaveAnything() async throws {
        let store = try await previewingStore()

        #expect(store.state.lists == [.newRows, .skippedLines, .columns])
        #expect(store.state.nextList == .skippedLines)

        store.send(.listChosen(.columns)) { $0.list = .columns }
        #expect(store.state.nextList == .newRows)
    }

    @Test func aChangedRoleGoesIntoTheNextPreview() async throws {
        let store = try await previewingStore()
        let reading = try #require(store.state.step.outcome?.columns)
        let choice = reading.choice(giving: .category, to: reading.columns[1])
        let outcome = try await home.import(plainFile, .columns(choice), isDryRun: true)

        store.send(.changeRoleTapped)
        #expect(store.routes == [.role(of: reading.columns[0], in: reading)])

        store.send(.columnsChosen(choice)) { state in
            state.request.answers.add(.columns(choice))
            state.show(.reading)
        }
        try await store.receive { $0.show(.preview(outcome)) }
        #expect(store.state.newRows.selected?.value.category == "Bakery")
    }

    @Test func aFailedImportStaysOnScreen() async throws {
        let store = try await previewingStore()
        let closeAccount = await home.books.change(\.accounts) { accounts in
            var account = try AccountLookup(accounts).account(named: "Bank")
            account.isClosed = true
            return Change(try accounts.save(account), .closedAccount(account))
        }
        #expect(try closeAccount.get().value.isClosed)

        store.send(.proceedTapped) { $0.show(.importing) }
        try await store.commit { $0.show(.failed(.accountClosed("Bank"))) }

        #expect(try await home.rows().isEmpty)
    }
}
