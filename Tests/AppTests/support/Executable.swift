import CoreDomain
import Foundation
import TestSupport
import Testing

/// The real executable, with a data folder that does not exist yet.
struct Executable {
    /// How a run ended.
    struct Outcome: Equatable {
        let status: Int32
        let output: String
        let errors: String
    }

    /// A run that has been started.
    struct Run {
        let process: SpawnedProcess
        let outputPath: String
        let errorsPath: String

        func outcome() async throws -> Outcome {
            Outcome(
                status: try await process.status(),
                output: try String(contentsOfFile: outputPath, encoding: .utf8),
                errors: try String(contentsOfFile: errorsPath, encoding: .utf8)
            )
        }
    }

    static let path = TestMachine.productsFolder.appending(path: AppName.command).path

    let folder: TemporaryFolder
    var home: String

    init() throws {
        folder = try TemporaryFolder()
        home = folder.path("data")
    }

    var environment: [String: String] {
        [AppName.variable("HOME"): home, "TERM": "xterm", "PATH": "/usr/bin:/bin"]
    }

    /// `wrapper` is a command that runs the rest of its arguments.
    func start(_ words: [String], input: String = "", under wrapper: [String] = []) throws -> Run {
        let inputPath = try folder.write("\(UUID())", input)
        let outputPath = inputPath + ".output"
        let errorsPath = inputPath + ".errors"
        let process = try SpawnedProcess(
            wrapper + [Self.path] + words,
            environment: environment,
            streams: [inputPath, outputPath, errorsPath]
        )
        return Run(process: process, outputPath: outputPath, errorsPath: errorsPath)
    }

    func run(
        _ words: String...,
        input: String = "",
        under wrapper: [String] = []
    ) async throws -> Outcome {
        try await start(words, input: input, under: wrapper).outcome()
    }

    /// The output of a command that must succeed.
    @discardableResult
    func succeed(
        _ words: String...,
        at place: SourceLocation = #_sourceLocation
    ) async throws -> String {
        let outcome = try await start(words).outcome()
        try #require(outcome.status == 0, "\(outcome.errors)", sourceLocation: place)
        return outcome.output
    }
}
