import CoreFeature
import CoreUI
import TestSupport
import Testing

@testable import App

@MainActor
struct MenuTests {
    let shell = Shell(container: .sample(), opening: nil)

    var screen: String {
        shell.navigator.frame(width: 80, height: 24).lines.joined(separator: "\n")
    }

    @Test func theFirstFrameDoesNotWaitForSummaries() {
        #expect(screen.contains("Herb Garden") && !screen.contains("3 herbs"))
    }

    @Test func aBrokenFeatureSaysWhyAndTheOthersWork() async throws {
        await shell.navigator.settle()
        try expectGolden(screen, named: "menu")
        await shell.navigator.enter(line: "1")
        #expect(screen.contains("Satchel › Herb Garden") && screen.contains("All green."))
    }

    @Test(.needs("poetry")) func anOfferedKeyOpensItsFeatureAndIsPressedThere() async throws {
        let folder = try TemporaryFolder()
        let container = AppContainer(
            types: featureList,
            environment: ["SATCHEL_HOME": folder.path("data")],
            time: ManualClock(),
            http: FakeTransport()
        )
        let navigator = Shell(container: container, opening: nil).navigator
        await navigator.settle()
        navigator.press("s")
        #expect(navigator.frame(width: 80, height: 24).lines[0].contains("Satchel › Poetry › Sync"))
        await navigator.close()
    }

    @Test func arrowsAndEnterOpenAFeature() async {
        for line in ["down", "k", "j", "enter"] { await shell.navigator.enter(line: line) }
        #expect(screen.contains("Satchel › Cellar"))
    }
}
