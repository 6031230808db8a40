import CoreDatabase
import CoreFeature
import CoreNetwork
import CorePresentation
import CoreUI
import Foundation
import Testing

/// One whole feature on real SQLite and a manual clock, driven by command and by key as a user would.
@MainActor
package final class TestApp<Tested: Feature> {
    package let folder: TemporaryFolder
    package let clock: ManualClock
    package let platform: Platform
    package let feature: Tested
    /// What a hidden prompt is answered with.
    package var secret = ""
    private let navigator = Navigator()

    /// Pass another app's `folder` to stand in for a second process, or for a restart.
    package init(
        _: Tested.Type,
        folder: TemporaryFolder? = nil,
        clock: ManualClock = ManualClock(),
        http: any HTTPTransport = FakeTransport(answers: []),
        environment: [String: String] = [:]
    ) throws {
        (self.folder, self.clock) = (try folder ?? TemporaryFolder(), clock)
        platform = Platform(
            for: Tested.self,
            folder: self.folder.path,
            time: clock,
            http: http,
            environment: environment
        )
        feature = Tested(platform: platform)
    }

    /// Runs what would follow `satchel FEATURE`. The report has `text`, `json` and `warnings`.
    @discardableResult
    package func run(_ words: String...) async throws -> Report { try await run(words) }

    /// The message with which a command fails, or `nil` if it succeeds.
    package func refusal(_ words: String...) async -> String? {
        do { _ = try await run(words) } catch { return error.explanation }
        return nil
    }

    /// Opens the feature's first screen, and waits for it to load.
    package func open() async {
        navigator.push(feature.firstScreen(navigator: navigator))
        await navigator.settle()
    }

    /// Presses each key, and waits for what it starts.
    package func press(_ keys: Key...) async {
        for key in keys {
            _ = screen
            navigator.press(key)
            await navigator.settle()
        }
    }

    /// Puts each text into the field that has the cursor, in place of what is there, and presses Enter.
    package func fill(_ texts: String...) async {
        for text in texts { await press(.end, .control("u"), .paste(text), .enter) }
    }

    /// Makes the open screen load again, as it does when another process has written.
    package func refresh() async {
        navigator.refresh()
        await navigator.settle()
    }

    /// The open screen at 80x24.
    package var screen: String {
        navigator.frame(width: 80, height: 24).lines.joined(separator: "\n")
    }

    /// Compares the open screen with the golden frame `Fixtures/NAME.txt`.
    package func expectFrame(_ name: String, at place: SourceLocation = #_sourceLocation) throws {
        try expectGolden(screen, named: name, at: place)
    }

    private func run(_ words: [String]) async throws -> Report {
        let command = try #require(feature.commands.matching(words), "There is no such command.")
        let console = Console(progress: { _ in }, secret: { [secret] _ in secret })
        return try await command.run(Array(words.dropFirst(command.words.count)), console: console)
    }
}
