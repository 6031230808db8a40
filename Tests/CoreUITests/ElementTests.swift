import CorePresentation
import CoreUI
import TestSupport
import Testing

struct ElementTests {
    struct Item: Identifiable, Equatable {
        let id: Int
        var name: String { "Item \(id)" }
        var amount: String { "\(id).00" }
    }

    func lines(_ element: some Element, _ width: Int, _ height: Int) -> [String] {
        Canvas(element, width: width, height: height).lines
    }

    func table(_ rows: Rows<Item>) -> Table<Item> {
        Table(rows, empty: EmptyState("None.")) {
            Column("Name", \.name, .fill)
            Column("Sum", \.amount, .right)
        }
    }

    @Test func aBorderStaysStraightAroundWideText() {
        let box = Border { Paragraph("千尋❤️e\u{301}\n👨‍👩‍👧\u{1B}") }
        #expect(
            lines(box, 12, 4) == [
                "╭──────────╮", "│ 千尋❤️e\u{301}  │", "│ 👨‍👩‍👧�      │", "╰──────────╯",
            ]
        )
    }

    @Test func textIsCutWithAnEllipsis() { #expect(lines(Text("千と千尋の"), 6, 1) == ["千と…"]) }

    @Test func aParagraphWrapsWithAHangingIndent() {
        let paragraph = Paragraph("  one two three four\n\nabcdefghijklmnop", hangingIndent: 2)
        #expect(
            lines(paragraph, 14, 5) == [
                "  one two", "    three four", "", "abcdefghijklmn", "  op",
            ]
        )
    }

    @Test func aLongParagraphWrapsAnewForAnotherWidthOrText() {
        let (one, two) = (
            String(repeating: "one two\n", count: 400), String(repeating: "two one\n", count: 400)
        )
        let frames = [(one, 7), (one, 5), (two, 5)].map { lines(Paragraph($0), $1, 1) }
        #expect(frames == [["one two"], ["one"], ["two"]])
    }

    @Test func aTableMapsOnlyTheRowsThatShow() {
        var list = ListState((1...10_000).map(Item.init))
        list.select(5000)
        var mapped = 0
        let rows = list.rows { item in
            mapped += 1
            return item
        }
        #expect(
            lines(table(rows), 24, 4) == [
                "  Name            Sum", "  Item 4999   4999.00  │", "› Item 5000   5000.00  ┃",
                "  Item 5001   5001.00  │",
            ]
        )
        #expect(mapped == 3)
    }

    @Test func aFieldKeepsItsCursorInView() {
        let canvas = Canvas(TextField(TextInput("abcdefghij")), width: 5, height: 1)
        #expect(canvas.lines == ["ghij"] && canvas.cursor?.x == 4)
    }

    @Test func barsScaleToTheLongest() {
        let chart = BarChart([
            Bar("a", value: 4, text: "4"), Bar("b", value: -2, text: "-2"),
            Bar("c", value: 0, text: "0"),
        ])
        #expect(lines(chart, 15, 3) == ["a   4  ■■■■■■■■", "b  -2  ■■■■", "c   0"])
    }

    @Test func bigDigitsShrinkToFit() {
        #expect(lines(BigDigits("10"), 7, 3) == ["▀█  █▀█", " █  █ █", "▀▀▀ ▀▀▀"])
        #expect(lines(BigDigits("10"), 6, 3) == ["", "", ""])
    }

    @Test(arguments: 1...10)
    func everythingFitsAnySize(seed: Int) {
        var random = SeededGenerator(seed: seed)
        for _ in 1...30 {
            let text = random.text(
                from: ["word", " ", "千", "❤️", "\n", "\t", "\u{1B}", "\u{301}", "\u{200B}"],
                upTo: 40
            )
            let parts: [any Element] = [
                Paragraph(text, hangingIndent: 4), Text(text, alignment: .right),
                TextField(TextInput(text)),
                BigDigits("00:00.00"),
                table(ListState((0..<random.number(in: 0...30)).map(Item.init)).rows(\.self)),
                ProgressBar(.nan),
                BarChart([Bar(text, value: 0, text: text)]),
                Scroll(offset: 3) { Centered { Paragraph(text) } },
            ]
            let screen = VStack {
                Border(text) { random.pick(parts) }
                HStack { (0..<3).map { _ in random.pick(parts) } }
                random.pick(parts)
            }
            let canvas = Canvas(
                screen,
                width: random.number(in: 0...30),
                height: random.number(in: 0...12)
            )
            let rows = (0..<canvas.height).map {
                canvas.cells[$0 * canvas.width..<($0 + 1) * canvas.width]
            }
            #expect(
                rows.allSatisfy {
                    $0.compactMap(\.character?.cellWidth).reduce(0, +) == canvas.width
                }
            )
            #expect(canvas.lines.allSatisfy { $0.printable() == $0 })
        }
    }
}
