import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import App

@MainActor
struct MenuTests {
    private let navigator = Shell(container: .sample(), opening: nil).navigator

    private var screen: String {
        navigator.frame(width: 80, height: 24).lines.joined(separator: "\n")
    }

    @Test func theFirstFrameDoesNotWaitForSummaries() {
        #expect(screen.contains("Herb Garden"))
        #expect(!screen.contains("3 herbs"))
    }

    @Test func aBrokenFeatureSaysWhyAndTheOthersWork() async throws {
        await navigator.settle()
        try expectGolden(screen, named: "menu")

        await navigator.enter(line: "1")

        #expect(screen.contains("\(AppName.title) › Herb Garden"))
        #expect(screen.contains("All green."))
    }

    @Test func aLargeWindowShowsCardsThatCanBeClicked() async throws {
        await navigator.settle(includingBackgroundLoads: true)
        let frame = navigator.frame(width: 120, height: 20)
        try expectGolden(frame.lines.joined(separator: "\n"), named: "menu-cards")

        for _ in 1...2 {
            navigator.click(x: 100, y: 10)
            _ = navigator.frame(width: 120, height: 20)
        }

        #expect(screen.contains("\(AppName.title) › Cellar"))
    }

    @Test func thePaletteLeadsFromOneFeatureToAnother() async {
        for line in ["1", "ctrl-p", "cellar"] {
            await navigator.enter(line: line)
        }

        #expect(screen.contains("Herb Garden › Cellar"))
    }

    @Test func arrowsAndEnterOpenAFeature() async {
        for line in ["down", "k", "j", "enter"] {
            await navigator.enter(line: line)
        }

        #expect(screen.contains("\(AppName.title) › Cellar"))
    }

    @Test(arguments: [90, 300])
    func aPlainPageKnowsWhetherItLeavesRowsOut(rowCount: Int) async {
        let text = (1...rowCount).map { "Row \($0)" }.joined(separator: "\n")
        navigator.push(Screen(Job("Rows") { _ in Report(text, json: [:]) }))
        await navigator.settle()

        let page = PlainPage(navigator: navigator)

        #expect(page.isPartial == (rowCount == 300))
    }
}
