import TestSupport
import Testing

@testable import Movies

/// What the forms do when a command changes their row while they are open.
@MainActor
struct EditFormTests {
    let app: TestApp<MoviesFeature>

    /// Opens the details of film 1, which has one rated viewing.
    init() async throws {
        app = try TestApp(MoviesFeature.self)
        try await app.run("log", "1", "--rating", "3")
        await app.open()
        await app.fill("trip moon")
        await app.press(.enter)
    }

    func diaryJSON() async throws -> String {
        try await app.run("diary").json.text
    }

    func typeNoteAndSubmit() async {
        await app.press(.enter, .enter)
        await app.fill("Mine")
        await app.press(.enter, .enter)
    }

    @Test func aChangeElsewhereToAnotherFieldIsKept() async throws {
        await app.press("e")
        try await app.run("diary", "edit", "1", "--rating", "5")

        await typeNoteAndSubmit()

        #expect(try await diaryJSON().contains(#""rating":5"#))
        #expect(try await diaryJSON().contains(#""note":"Mine""#))
    }

    @Test func aChangeElsewhereToTheSameFieldIsAskedAbout() async throws {
        await app.press("e")
        try await app.run("diary", "edit", "1", "--note", "Theirs")

        await typeNoteAndSubmit()
        #expect(app.screen.contains("Note was changed to 'Theirs'"))
        #expect(try await diaryJSON().contains("Theirs"))

        await app.press(.enter)
        #expect(try await diaryJSON().contains("Mine"))
    }

    @Test func aRemovedViewingKeepsWhatWasTyped() async throws {
        await app.press("e")
        try await app.run("diary", "remove", "1")

        await typeNoteAndSubmit()

        #expect(app.screen.contains("This viewing was removed elsewhere"))
        #expect(app.screen.contains("Mine"))
    }

    @Test func aRatingChangedElsewhereIsAskedAbout() async throws {
        await app.press("r")
        try await app.run("rate", "1", "5")

        await app.fill("2")
        #expect(app.screen.contains("The rating was changed to ★★★★★"))
        #expect(try await app.run("ratings").json.text.contains(#""rating":5"#))

        await app.press(.enter)
        #expect(try await app.run("ratings").json.text.contains(#""rating":2"#))
    }
}
