import CorePresentation
import CoreUI
import Testing

struct TextTests {
    @Test func textIsCutWithAnEllipsis() {
        let text = Text("千と千尋の")

        #expect(text.lines(width: 6, height: 1) == ["千と…"])
    }

    @Test func aParagraphWrapsWithAHangingIndent() {
        let paragraph = Paragraph("  one two three four\n\nabcdefghijklmnop", hangingIndent: 2)

        let expected = [
            "  one two",
            "    three four",
            "",
            "abcdefghijklmn",
            "  op",
        ]
        #expect(paragraph.lines(width: 14, height: 5) == expected)
    }

    @Test func aLongParagraphWrapsAnewForAnotherWidthOrText() {
        let text = String(repeating: "one two\n", count: 400)
        let otherText = String(repeating: "two one\n", count: 400)

        #expect(Paragraph(text).lines(width: 7, height: 1) == ["one two"])
        #expect(Paragraph(text).lines(width: 5, height: 1) == ["one"])
        #expect(Paragraph(otherText).lines(width: 5, height: 1) == ["two"])
    }

    @Test func aFieldKeepsItsCursorInView() {
        let field = TextField(TextInput("abcdefghij"))

        let canvas = Canvas(field, width: 5, height: 1)

        #expect(canvas.lines == ["ghij"])
        #expect(canvas.cursor?.x == 4)
    }
}
