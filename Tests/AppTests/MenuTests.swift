import CoreFeature
import CoreUI
import TestSupport
import Testing

@testable import App

@MainActor
struct MenuTests {
    let shell = Shell(container: .sample(), opening: nil)

    var screen: String { shell.navigator.frame(width: 80, height: 24).lines.joined(separator: "\n") }

    @Test func theFirstFrameDoesNotWaitForSummaries() {
        #expect(screen.contains("Herb Garden") && !screen.contains("3 herbs"))
    }

    @Test func aBrokenFeatureSaysWhyAndTheOthersWork() async throws {
        await shell.navigator.settle()
        try expectGolden(screen, named: "menu")
        await shell.navigator.enter(line: "1")
        #expect(screen.contains("Satchel › Herb Garden") && screen.contains("All green."))
    }

    @Test func arrowsAndEnterOpenAFeature() async {
        for line in ["down", "k", "j", "enter"] { await shell.navigator.enter(line: line) }
        #expect(screen.contains("Satchel › Cellar"))
    }
}
