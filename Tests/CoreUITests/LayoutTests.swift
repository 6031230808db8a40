import CorePresentation
import CoreUI
import TestSupport
import Testing

struct LayoutTests {
    /// Pieces of text that are wide, have no width, or are control codes.
    private static let awkwardPieces = [
        "word", " ", "千", "❤️", "\n", "\t", "\u{1B}", "\u{301}", "\u{200B}",
    ]

    @Test func aBorderStaysStraightAroundWideText() {
        let box = Border { Paragraph("千尋❤️e\u{301}\n👨‍👩‍👧\u{1B}") }

        let expected = [
            "╭──────────╮",
            "│ 千尋❤️e\u{301}  │",
            "│ 👨‍👩‍👧�      │",
            "╰──────────╯",
        ]
        #expect(box.lines(width: 12, height: 4) == expected)
    }

    @Test(arguments: 1...10)
    func everythingFitsAnySize(seed: Int) {
        var random = SeededGenerator(seed: seed)
        for _ in 1...30 {
            let screen = randomScreen(using: &random)
            let width = random.number(in: 0...30)
            let height = random.number(in: 0...12)

            let canvas = Canvas(screen, width: width, height: height)

            for y in 0..<height {
                let row = canvas.cells[(y * width)..<((y + 1) * width)]
                let drawnWidth = row.compactMap(\.character?.cellWidth).reduce(0, +)
                #expect(drawnWidth == width)
            }
            for line in canvas.lines {
                #expect(line.printable() == line)
            }
        }
    }

    private func randomScreen(using random: inout SeededGenerator) -> VStack {
        let text = random.text(from: Self.awkwardPieces, upTo: 40)
        let items = (0..<random.number(in: 0...30)).map(SampleItem.init)
        let elements: [any Element] = [
            Paragraph(text, hangingIndent: 4),
            Text(text, alignment: .right),
            TextField(TextInput(text)),
            BigDigits("00:00.00"),
            SampleItem.table(of: ListState(items).rows(\.self)),
            ProgressBar(.nan),
            BarChart([Bar(text, value: 0, text: text)]),
            Scroll(offset: 3) { Centered { Paragraph(text) } },
        ]

        return VStack {
            Border(text) { random.pick(elements) }
            HStack { (0..<3).map { _ in random.pick(elements) } }
            random.pick(elements)
        }
    }
}
