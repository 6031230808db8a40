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
