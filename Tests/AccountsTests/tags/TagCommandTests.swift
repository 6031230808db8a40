import CorePresentation
import Foundation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct TagCommandTests {
    let app: TestApp<AccountsFeature>

    /// #2 has Tax and Trip, and #3 has Trip.
    init() async throws {
        app = try await .withBooks()
        try await app.run("edit", "2", "3", "--tag", "Trip")
        try await app.run("edit", "2", "--tag", "Tax")
    }

    @Test func aTagTakesTheSpellingOfTheBooksAndCountsOnce() async throws {
        let added = try await app.run(
            "add",
            "Checking",
            "-1",
            "Bus",
            "--tag",
            "TRIP, new",
            "--tag=New"
        )

        #expect(added.json.text.contains(#""tags":["new","Trip"]"#))
    }

    @Test func tagsAreAlwaysAList() async throws {
        let newest = try await app.run("transactions", "--limit", "1")

        #expect(newest.json.text.contains(#""tags":[]"#))
    }

    @Test func oneEditAddsAndTakesAwayAndIsOneStep() async throws {
        try await app.run("edit", "2", "3", "--tag", "Rome", "--untag", "trip")
        #expect(try await tags() == [[], ["Rome"], ["Rome", "Tax"], []])

        try await app.run("undo")
        #expect(try await tags() == [[], ["Trip"], ["Tax", "Trip"], []])
    }

    @Test func otherChangesKeepTheTags() async throws {
        try await app.run("edit", "2", "--note", "x")
        try await app.run("split", "2", "Food=2", "Home")
        try await app.run("delete", "3")
        try await app.run("undo")

        #expect(try await tags() == [[], ["Trip"], ["Tax", "Trip"], []])
    }

    @Test func aReconciledRowCanBeTaggedWithoutConsent() async throws {
        try await app.run("reconcile", "Checking", "3597.40", "--all")
        try await app.run("edit", "1", "--tag", "Tax")

        #expect(try await tags().last == ["Tax"])
    }

    @Test func aTagIsRenamedMergedAndRemoved() async throws {
        #expect(try await app.run("tag", "rename", "tax", "TAX").text.hasPrefix("Renamed"))
        #expect(try await app.run("tag", "rename", "Trip", "tax").text.hasPrefix("Merged"))
        #expect(try await app.run("tag", "list").json.text == #"[{"name":"TAX","transactions":2}]"#)

        try await app.run("tag", "remove", "tax")
        #expect(try await tags() == [[], [], [], []])
    }

    @Test func whatCannotBeATagIsRefused() async throws {
        let tooMany = (0...Accounts.Tag.mostOnOneTransaction).map(String.init)

        let mistyped = await app.refusal("edit", "2", "--untag", "Tripp")
        let blank = await app.refusal("edit", "2", "--tag", " , ")
        let comma = await app.refusal("tag", "rename", "Trip", "a,b")
        let crowded = await app.refusal("edit", "1", "--tag", tooMany.joined(separator: ","))

        #expect(mistyped?.contains("Did you mean 'Trip'?") == true)
        #expect(blank?.contains("cannot be a tag") == true)
        #expect(comma?.contains("with no comma") == true)
        #expect(crowded?.contains("50 tags at most") == true)
    }

    @Test func aShellCompletesTags() async throws {
        #expect(try await app.completions(of: "--tag", in: "add") == ["Tax", "Trip"])
    }

    @Test func theCSVExportEndsWithTheTagsAndReadsBack() async throws {
        let path = app.folder.path + "/books.csv"
        try await app.run("export", "--output", path)
        try await app.run("open", "Copy")
        try await app.run("import", path, "--account", "Copy")

        let copies = try await app.storedRows().filter { $0.accountName == "Copy" }
        #expect(try await app.run("export").text.contains(#",uncleared,"Tax, Trip""#))
        #expect(copies.map(\.payee) == ["CAFE ROMA 23", "CAFE ROMA 17", "Corner Shop", "Payroll"])
    }

    @Test func theJournalHasALineForEachTag() async throws {
        let journal = try await app.run("export", "--format", "journal").text

        #expect(journal.contains("(2) Corner Shop\n    ; Tax:\n    ; Trip:\n"))
    }

    @Test(arguments: [
        ("Rome 2026", "Rome-2026:"), ("trip:Rome", "trip: Rome"), ("a::b", "a: :b"),
        ("[1/2]", "(1/2):"),
    ])
    func noTagCanBreakTheJournal(name: String, written: String) {
        #expect(JournalText.tag(name) == written)
    }

    /// The newest transaction's come first.
    private func tags() async throws -> [[String]] {
        try await app.storedRows().map(\.tags)
    }
}
