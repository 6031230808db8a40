import CoreDomain
import CoreUI
import TestSupport
import Testing

@testable import App

struct RendererTests {
    private func frame(_ text: String) -> Canvas {
        Canvas(Paragraph(text), width: 12, height: 4)
    }

    @Test func writesOnlyWhatChangedAndNothingWhenNothingDid() {
        var renderer = Renderer(theme: Theme(usesColour: true))
        _ = renderer.changes(to: frame("00:01.25"))

        let firstChanges = renderer.changes(to: frame("00:01.29"))
        let secondChanges = renderer.changes(to: frame("00:01.29"))

        #expect(firstChanges == "\u{1B}[?25l\u{1B}[1;8H\u{1B}[0m9")
        #expect(secondChanges.isEmpty)
    }

    @Test(arguments: [true, false])
    func aPictureIsDrawnInTheColoursThatTheTerminalHas(hasTrueColour: Bool) throws {
        let red = Bitmap.Colour(red: 250, green: 0, blue: 0)
        let bitmap = try #require(Bitmap(rows: Array(repeating: [red], count: 12)))
        var renderer = Renderer(theme: Theme(usesColour: true, hasTrueColour: hasTrueColour))

        let output = renderer.changes(to: Canvas(Picture(bitmap), width: 1, height: 6))

        let colour = hasTrueColour ? "2;250;0;0" : "5;196"
        #expect(output.contains("\u{1B}[0;38;\(colour);48;\(colour)m▀"))
    }

    @Test(arguments: 1...10)
    func theTerminalEndsUpShowingEachFrame(seed: Int) {
        let pieces = ["a", " ", "千", "❤️", "e\u{301}", "\n", "\u{1B}[31m"]
        var random = SeededGenerator(seed: seed)
        var renderer = Renderer(theme: Theme(usesColour: true))
        var output = ""

        for _ in 1...20 {
            let nextFrame = frame(random.text(from: pieces, upTo: 30))
            output += renderer.changes(to: nextFrame)

            #expect(Emulator(output).lines(height: 4) == nextFrame.lines)
        }
    }
}
