import CoreDomain
import CorePresentation
import CoreUI
import Testing

struct GraphicsTests {
    @Test func barsScaleToTheLongest() {
        let chart = BarChart([
            Bar("a", value: 4, text: "4"),
            Bar("b", value: -2, text: "-2"),
            Bar("c", value: 0, text: "0"),
        ])

        let expected = [
            "a   4  ■■■■■■■■",
            "b  -2  ■■■■",
            "c   0",
        ]
        #expect(chart.lines(width: 15, height: 3) == expected)
    }

    @Test func aPictureKeepsItsProportionsOrIsLeftOut() throws {
        let row = Array(repeating: Bitmap.Colour.black, count: 20)
        let picture = Picture(try #require(Bitmap(rows: Array(repeating: row, count: 30))))

        let shrunk = Canvas(picture, width: 40, height: 6)
        let tooLow = Canvas(picture, width: 40, height: 5)
        let plain = Canvas(picture, width: 40, height: 6, isPlain: true)

        #expect(shrunk.lines == Array(repeating: "▀▀▀▀▀▀▀▀", count: 6))
        #expect(tooLow.lines.joined().isEmpty)
        #expect(plain.lines.joined().isEmpty)
    }

    @Test func bigDigitsShrinkToFit() {
        let expected = [
            "▀█  █▀█",
            " █  █ █",
            "▀▀▀ ▀▀▀",
        ]
        #expect(BigDigits("10").lines(width: 7, height: 3) == expected)
    }

    @Test func bigDigitsDrawNothingWhereTheyCannotFit() {
        #expect(BigDigits("10").lines(width: 6, height: 3) == ["", "", ""])
    }
}
