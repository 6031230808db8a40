import Testing

@testable import Accounts

/// A fuel purchase has the amount of a cheque that was written three days before.
struct PartingTests {
    let fuel = "Date,Description,Amount\n2026-03-05,SHELL OIL,-50.00\n"

    @Test(arguments: Household.Adapter.allCases)
    func anImportNamesItsMatchAndTheEntryGainsTheBanksText(adapter: Household.Adapter) async throws
    {
        let home = try await booksWithCheque(adapter)

        let outcome = try await home.import(fuel)

        #expect(outcome.matches.map(\.entry.payee) == ["Cheque"])
        #expect(try await home.rows().map(\.originalPayee) == ["SHELL OIL"])
    }

    @Test(arguments: Household.Adapter.allCases)
    func unmatchingAddsTheRowAndFreesTheEntry(adapter: Household.Adapter) async throws {
        let home = try await booksWithCheque(adapter)
        let cheque = try await home.rows()
        try await home.rule("shell", "Fuel")
        try await home.import(fuel)

        try await UnmatchUseCase(books: home.books).execute([1], consent: []).done()

        let rows = try await home.rows()
        #expect(rows.map(\.category) == ["Fuel", nil])
        #expect(rows.suffix(1) == cheque[...])

        let next = try await home.import(fuel + "2026-03-06,CHECK 101,-50.00\n")
        #expect(next.duplicates == 1)
        #expect(next.matches.map(\.bankRow.payee) == ["CHECK 101"])
    }

    @Test(arguments: Household.Adapter.allCases)
    func theRowKeepsTheSplitsThatItsFileGaveIt(adapter: Household.Adapter) async throws {
        let home = try await booksWithCheque(adapter)
        try await home.import(
            "!Type:Bank\nD2026-03-05\nT-50.00\nPShell\nSFuel\n$-45.00\nSFood\n$-5.00\n^\n"
        )

        try await UnmatchUseCase(books: home.books).execute([1], consent: []).done()

        let added = try #require(try await home.rows().first)
        #expect(added.categoryNames == ["Fuel", "Food"])
        #expect(added.splits.map(\.amount.decimal) == ["-45.00", "-5.00"])
    }

    @Test(arguments: Household.Adapter.allCases)
    func theRowFollowsARenamedCategory(adapter: Household.Adapter) async throws {
        let home = try await booksWithCheque(adapter)
        try await home.rule("shell", "Fuel")
        try await home.import(fuel)

        _ = try await RenameCategoryUseCase(books: home.books).execute("Fuel", to: "Car").get()
        try await UnmatchUseCase(books: home.books).execute([1], consent: []).done()

        #expect(try await home.rows().map(\.category) == ["Car", nil])
    }

    @Test(arguments: Household.Adapter.allCases)
    func theRowsSplitsFollowARenamedCategory(adapter: Household.Adapter) async throws {
        let home = try await booksWithCheque(adapter)
        try await home.budget("Food", "20")
        try await home.import(
            "!Type:Bank\nD2026-03-05\nT-50.00\nPShell\nSFuel\n$-45.00\nSFood\n$-5.00\n^\n"
        )

        _ = try await RenameCategoryUseCase(books: home.books).execute("Food", to: "Meals").get()
        try await UnmatchUseCase(books: home.books).execute([1], consent: []).done()

        #expect(try await home.rows().first?.categoryNames == ["Fuel", "Meals"])
    }

    @Test(arguments: Household.Adapter.allCases)
    func theRowFollowsRenamedAndRemovedTags(adapter: Household.Adapter) async throws {
        let home = try await booksWithCheque(adapter)
        try await home.import(fuel)
        try await home.edit(1, TransactionDraft(addedTags: ["Tax", "Trip"]))
        try await home.usingPorts { ports in
            for var match in try ports.entryMatches.all() {
                match.bankRow.tags = ["Tax", "Trip"]
                try ports.entryMatches.add(match)
            }
        }

        _ = try await RenameTagUseCase(books: home.books).execute("Trip", to: "Rome").get()
        _ = try await RemoveTagsUseCase(books: home.books).execute(["Tax"]).get()
        try await UnmatchUseCase(books: home.books).execute([1], consent: []).done()

        #expect(try await home.rows().map(\.tags) == [["Rome"], ["Rome"]])
    }

    @Test func theBanksRowTakesOverAReconciliation() async throws {
        let home = try await booksWithCheque(.sqlite)
        try await home.import(fuel)
        try await home.reconcile("950")
        let unmatch = UnmatchUseCase(books: home.books)

        #expect(await unmatch.execute([1], consent: []) == .success(.needsConsent(.reconciled(1))))
        try await unmatch.execute([1], consent: .reconciled).done()

        #expect(try await home.rows().map(\.status) == [.reconciled, .uncleared])
    }

    @Test func unmatchingIsUndone() async throws {
        let home = try await booksWithCheque(.sqlite)
        try await home.import(fuel)
        let before = try await home.export(.json)
        try await UnmatchUseCase(books: home.books).execute([1], consent: []).done()

        try await home.undo()

        #expect(try await home.export(.json) == before)
        #expect(before.contains(#""original_payee" : "SHELL OIL""#))
    }

    @Test(arguments: Household.Adapter.allCases)
    func theBanksTextOutlivesARenameAndIsSearched(adapter: Household.Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        try await home.import(fuel)

        try await home.edit(1, TransactionDraft(payee: "Petrol"))

        let found = try await home.rows(FilterDraft(search: "shell"))
        #expect(found.map(\.originalPayee) == ["SHELL OIL"])
    }

    @Test func unpairingLeavesTwoOrdinaryTransactions() async throws {
        let home = try await Household.withAccounts()
        try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "9"))

        let change = try await UnpairUseCase(books: home.books).execute([2, 1], consent: []).done()

        #expect(change.summary == "Unpaired a transfer")
        #expect(try await home.rows().map(\.isUncategorised) == [true, true])
    }

    @Test func whatWasNeverJoinedIsRefused() async throws {
        let home = try await booksWithCheque(.sqlite)

        #expect(
            await UnpairUseCase(books: home.books).execute([1], consent: [])
                == .failure(.notPaired(1))
        )
        #expect(
            await UnmatchUseCase(books: home.books).execute([1], consent: [])
                == .failure(.notMatched(1))
        )
    }

    private func booksWithCheque(_ adapter: Household.Adapter) async throws -> Household {
        let home = try await Household.withAccounts(adapter)
        try await home.add("-50", "Cheque", on: "2026-03-02")
        return home
    }
}
