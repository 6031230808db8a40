import CoreDatabase
import CoreDomain
import CoreFeature
import CoreFiles
import CoreNetwork
import CorePresentation
import CoreUI
import Foundation
import Testing

/// One whole feature on real SQLite and a manual clock, driven by command and by key.
///
///     let app = try TestApp(NotesFeature.self)
///     try await app.run("add", "Ferns")
///
///     await app.open()
///     await app.press("d")
///
///     #expect(app.screen.contains("Deleted Ferns."))
@MainActor
public final class TestApp<Tested: Feature> {
    /// The data folder.
    public let folder: TemporaryFolder
    /// The feature's clock.
    public let clock: ManualClock
    /// What the feature was given.
    public let platform: Platform
    /// The feature under test.
    public let feature: Tested
    /// What a hidden prompt is answered with.
    public var secret = ""

    /// Where copied text and opened links go.
    public let desktop = FakeDesktop()

    let navigator = Navigator()

    /// Pass another app's `folder` to stand in for a second process, or for a restart.
    public init(
        _: Tested.Type,
        folder: TemporaryFolder? = nil,
        clock: ManualClock = ManualClock(),
        http: any HTTPTransport = FakeTransport(answers: []),
        environment: [String: String] = [:],
        processes: any Processes = FakeProcesses()
    ) throws {
        self.folder = try folder ?? TemporaryFolder()
        self.clock = clock
        platform = Platform(
            for: Tested.self,
            folder: self.folder.path,
            time: clock,
            http: http,
            environment: environment,
            processes: processes
        )
        feature = Tested(platform: platform)
        navigator.features = [feature]
        navigator.desktop = desktop
    }

    /// Changes one of the feature's settings, as `config set` does.
    public func configure(_ name: String, to text: String) throws {
        _ = try SettingsFile(folder: folder.path).set(Tested.settings.named(name), to: text)
    }

    // MARK: Commands

    /// Runs what would follow the feature's name on the command line.
    @discardableResult
    public func run(_ words: String...) async throws -> Report {
        try await run(words: words)
    }

    /// The message with which a command fails, or `nil` if it succeeds.
    public func refusal(_ words: String...) async -> String? {
        do {
            try await run(words: words)
            return nil
        } catch {
            return error.explanation
        }
    }

    /// Runs a command whose words the test has put together.
    @discardableResult
    public func run(words: [String]) async throws -> Report {
        let command = try #require(feature.allCommands.matching(words), "There is no such command.")
        let arguments = Array(words.dropFirst(command.words.count))
        let console = Console(progress: { _ in }, secret: { [secret] _ in secret })
        return try await command.run(arguments, console: console)
    }

    /// What a shell would offer for a command's argument or option, such as `ACCOUNT` or `--name`.
    public func completions(of parameter: String, in commandName: String) async throws -> [String] {
        let command = try #require(feature.allCommands.first { $0.name == commandName })
        let syntax = command.syntax.first { ($0.option ?? $0.placeholder) == parameter }
        return try await #require(syntax, "There is no such parameter.").completions()
    }

    // MARK: Screens

    /// Opens the feature's first screen, and waits for it to load.
    public func open() async {
        navigator.openFeature(at: 0)
        await settle()
    }

    /// Presses each key, and waits for what it starts.
    public func press(_ keys: Key...) async {
        for key in keys {
            // A user sees a frame before each key, and the page keys go by that frame.
            _ = screen
            navigator.acknowledgeFailures()
            navigator.press(key)
            await settle()
        }
    }

    /// Puts each text into the field that has the cursor, in place of what is there, and presses
    /// Enter.
    public func fill(_ texts: String...) async {
        for text in texts {
            await press(.end, .control("u"), .paste(text), .enter)
        }
    }

    /// Clicks on the first place where the screen shows that text, and waits for what it starts.
    public func click(
        on text: String,
        size: WindowSize = .standard,
        at place: SourceLocation = #_sourceLocation
    ) async throws {
        let lines = screen(size).split(separator: "\n", omittingEmptySubsequences: false)
        let row = lines.firstIndex { $0.contains(text) }
        let y = try #require(row, "The screen does not show '\(text)'.", sourceLocation: place)
        let before = lines[y].components(separatedBy: text)[0]

        navigator.click(x: before.cellWidth, y: y)
        await settle()
    }

    /// Makes the open screen load again, as it does when another process has written.
    public func refresh() async {
        navigator.refresh()
        await settle()
    }

    /// The open screen at 80x24.
    public var screen: String {
        screen(.standard)
    }

    /// The open screen in a window of that size.
    public func screen(_ size: WindowSize) -> String {
        navigator.frame(width: size.width, height: size.height).lines.joined(separator: "\n")
    }

    /// Compares the open screen with the golden frame `Fixtures/NAME.txt`.
    public func expectFrame(
        _ name: String,
        size: WindowSize = .standard,
        at place: SourceLocation = #_sourceLocation
    ) throws {
        try expectGolden(screen(size), named: name, at: place)
    }

    func settle() async {
        await navigator.settle(includingBackgroundLoads: true)
    }
}
