import CoreDomain
import TestSupport
import Testing

@Suite(.needs("movies"))
struct MoviesExecutableTests {
    private let app: Executable

    init() throws {
        app = try Executable()
    }

    @Test func aBadFileIsRefused() async throws {
        try await app.expectBadFilesRefused(by: "movies", "import")
        try await app.expectBadFilesRefused(by: "movies", "catalog", "import")
    }

    @Test func theTraceHasRequestsAndStatementsButNoKey() async throws {
        let key = String(repeating: "c0ffee12", count: 4)
        let server = try LoopbackServer { _ in .text(#"{"success": true, "results": []}"#) }
        let tracing = [
            "env",
            "\(AppName.variable("LOG"))=\(app.folder.path("trace.log"))",
            "\(AppName.variable("TMDB_URL"))=\(server.url)",
        ]

        let login = try await app.run("movies", input: "ctrl-p\nlog in\n\(key)\n", under: tracing)
        let search = try await app.run("movies", "search", "orchard", under: tracing)

        let trace = try app.folder.read("trace.log")
        #expect(login.output.contains("TMDB accepted the key."))
        #expect(search.status == 0)
        #expect(trace.contains("request GET 127.0.0.1"))
        #expect(trace.contains("sql     SELECT"))
        #expect(!trace.contains(key))
    }

    @Test func anInterruptedImportStoresAllOrNothing() async throws {
        let rows = (1...InterruptedImport.rowCount).map { number in
            "2026-01-15,\(InterruptedImport.marker) \(number),1999,\n"
        }
        let interruptedImport = InterruptedImport(
            fileText: "Date,Name,Year,Letterboxd URI\n" + rows.joined(),
            setUpCommand: ["movies", "recent"],
            importCommand: ["movies", "import", "--as", "watchlist"],
            listCommand: ["movies", "watchlist", "list"]
        )

        try await interruptedImport.expectAllOrNothing()
    }

    @Test(arguments: ProcessSignal.endings)
    func aSignalAtAHiddenPromptLetsTypingShowAgain(signal: ProcessSignal) async throws {
        let login = [Executable.path, "movies", "login"]
        let terminal = try PseudoTerminal(login, environment: app.environment)
        try await terminal.waitFor("token:")
        #expect(!terminal.device.isEchoing)

        terminal.process.send(signal)

        #expect(try await terminal.status() == signal.exitStatus)
        #expect(terminal.device.isEchoing)
    }
}
