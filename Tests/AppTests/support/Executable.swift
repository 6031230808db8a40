import Foundation
import TestSupport
import Testing

@testable import App

/// The real `satchel`, with a data folder that does not exist yet.
struct Executable {
    struct Outcome: Equatable {
        let status: Int32
        let output: String
        let errors: String
    }

    static let path = Bundle.main.bundleURL.appending(path: "satchel").path

    let folder: TemporaryFolder
    var home: String

    init() throws {
        folder = try TemporaryFolder()
        home = folder.path("data")
    }

    var environment: [String: String] {
        ["SATCHEL_HOME": home, "TERM": "xterm", "PATH": "/usr/bin:/bin"]
    }

    /// `wrapper` is a command that runs the rest of its arguments.
    func start(_ words: [String], input: String = "", under wrapper: [String] = []) throws -> (
        Child, String
    ) {
        let files = try folder.write("\(UUID())", input)
        let child = try Child(
            wrapper + [Self.path] + words,
            environment: environment,
            streams: [files, files + ".1", files + ".2"]
        )
        return (child, files)
    }

    func run(_ words: String..., input: String = "", under wrapper: [String] = []) async throws
        -> Outcome
    {
        let (child, files) = try start(words, input: input, under: wrapper)
        return try await finish(child, files)
    }

    /// The output of a command that must succeed.
    @discardableResult
    func succeed(_ words: String..., at place: SourceLocation = #_sourceLocation) async throws
        -> String
    {
        let (child, files) = try start(words)
        let outcome = try await finish(child, files)
        try #require(outcome.status == 0, "\(outcome.errors)", sourceLocation: place)
        return outcome.output
    }

    func finish(_ child: Child, _ files: String) async throws -> Outcome {
        Outcome(
            status: try await child.status(),
            output: try String(contentsOfFile: files + ".1", encoding: .utf8),
            errors: try String(contentsOfFile: files + ".2", encoding: .utf8)
        )
    }
}

extension Trait where Self == ConditionTrait {
    /// Skips a test when a feature that it types into has been removed.
    static func needs(_ word: String) -> Self {
        .enabled(if: featureList.contains { $0.word == word })
    }
}
