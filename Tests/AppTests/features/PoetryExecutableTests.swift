import CoreDomain
import CoreFeature
import CoreUI
import TestSupport
import Testing

@testable import App

@Suite(.needs("poetry"))
struct PoetryExecutableTests {
    @Test func aBadFileIsRefused() async throws {
        try await Executable().expectBadFilesRefused(by: "poetry", "import")
    }

    @Test func anInterruptedImportStoresAllOrNothing() async throws {
        let poems = (1...InterruptedImport.rowCount).map { number in
            let author = "\(InterruptedImport.marker) \(number)"
            return #"{"title": "One", "author": "\#(author)", "lines": ["A line"]}"# + "\n"
        }
        let interruptedImport = InterruptedImport(
            fileText: poems.joined(),
            setUpCommand: ["poetry", "authors"],
            importCommand: ["poetry", "import"],
            listCommand: ["poetry", "authors"]
        )

        try await interruptedImport.expectAllOrNothing()
    }

    @Test func aSyncThatCtrlCInterruptsSaysHowFarItGot() async throws {
        let server = try LoopbackServer { request in
            request.path == "/author" ? .text(#"{"authors": ["Ann", "Bo"]}"#) : .silence
        }
        let pointingAtServer = ["env", "\(AppName.variable("POETRYDB_URL"))=\(server.url)"]
        let run = try Executable().start(["poetry", "sync"], under: pointingAtServer)
        try await waitUntil("a poet is asked for") { server.requests.count > 1 }

        run.process.send(.interrupt)

        let outcome = try await run.outcome()
        #expect(outcome.status == ProcessSignal.interrupt.exitStatus)
        #expect(outcome.errors.contains("0 of 2"), "\(outcome.errors)")
    }

    @MainActor
    @Test func aKeyOfferedInTheMenuOpensItsFeatureAndIsPressedThere() async throws {
        let environment = [AppName.variable("HOME"): try TemporaryFolder().path("data")]
        let container = AppContainer.sample(of: featureList, environment: environment)
        let navigator = Shell(container: container, opening: nil).navigator
        await navigator.settle()

        navigator.press("s")

        let titleLine = navigator.frame(width: 80, height: 24).lines[0]
        #expect(titleLine.contains("\(AppName.title) › Poetry › Sync"))
        await navigator.close()
    }
}
