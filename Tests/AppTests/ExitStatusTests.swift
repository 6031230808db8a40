import Testing

/// How the real executable ends when it has no terminal.
struct ExitStatusTests {
    private let app: Executable

    init() throws {
        app = try Executable()
    }

    @Test func exitStatusesTellUsageFromFailure() async throws {
        let wrongUsage = try await app.run("backup")
        let failure = try await app.run("backup", app.folder.path("copy"), "--json")

        #expect(wrongUsage.status == 2)
        #expect(failure.status == 1)
        #expect(failure.output.isEmpty)
        #expect(failure.errors.contains("holds no data"))
    }

    @Test func aClosedPipeEndsItQuietly() async throws {
        // `yes` ends only once the pipe has no reader.
        let intoClosedPipe = #"set -o pipefail; { yes 2>/dev/null; exec "$@"; } | true"#

        let outcome = try await app.run("--help", under: ["bash", "-c", intoClosedPipe, "-"])

        #expect(outcome == Executable.Outcome(status: 0, output: "", errors: ""))
    }

    @Test func plainModeRefusesALineThatNeverEnds() async throws {
        let outcome = try await app.run(input: String(repeating: "x", count: 1_000_001))

        #expect(outcome.status == 1)
        #expect(outcome.errors.contains("longer than 1,000,000 bytes"))
    }
}
