import CorePresentation
import Foundation
import TestSupport
import Testing

struct ReportTests {
    @Test func noControlCodeReachesTheText() {
        let report = Report("a\u{1B}[2J\u{9B}\r\n\tb\u{202E}", json: [:])

        #expect(report.text == "a�[2J�\n\tb�")
    }

    @Test func tablesAlignWideText() {
        let table = TextTable("Name", .right("N"))

        #expect(table.text([["千尋", "1"], ["a\nb", "22"]]) == "Name   N\n千尋   1\na b   22")
    }

    @Test func objectsKeepTheirOrderAndTheirNulls() {
        let json: JSON = ["b": Int?.none, "a": [1.5]]

        #expect(json.text == #"{"b":null,"a":[1.5]}"#)
    }

    @Test(arguments: 1...10)
    func anyStringReadsBackFromItsJSON(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let pieces = ["\"", "\\", "\n", "\0", "\u{1B}", "\u{85}", "\u{2028}", "é", "😀", "a"]
        let text = random.text(from: pieces, upTo: 40)

        let json = JSON(text).text

        #expect(try JSONDecoder().decode(String.self, from: Data(json.utf8)) == text)
        #expect(json.printable() == json)
    }

    @Test func countsWithCommasAndPlurals() {
        #expect(1.counting("poem") == "1 poem")
        #expect(3000.counting("poem") == "3,000 poems")
        #expect((-123_456).grouped == "-123,456")
    }
}
