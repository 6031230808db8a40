import CoreUI
import TestSupport
import Testing

@testable import App

struct RendererTests {
    func frame(_ text: String) -> Canvas { Canvas(Paragraph(text), width: 12, height: 4) }

    @Test func writesOnlyWhatChangedAndNothingWhenNothingDid() {
        var renderer = Renderer(theme: Theme(usesColour: true))
        _ = renderer.changes(to: frame("00:01.25"))
        #expect(renderer.changes(to: frame("00:01.29")) == "\u{1B}[?25l\u{1B}[1;8H\u{1B}[0m9")
        #expect(renderer.changes(to: frame("00:01.29")).isEmpty)
    }

    @Test(arguments: 1...10)
    func theTerminalEndsUpShowingEachFrame(seed: Int) {
        var (random, renderer, output) = (
            SeededGenerator(seed: seed), Renderer(theme: Theme(usesColour: true)), ""
        )
        for _ in 1...20 {
            let next = frame(
                random.text(from: ["a", " ", "千", "❤️", "e\u{301}", "\n", "\u{1B}[31m"], upTo: 30)
            )
            output += renderer.changes(to: next)
            #expect(Emulator(output).lines(4) == next.lines)
        }
    }
}
