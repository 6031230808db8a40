import CoreFiles
import Foundation
import Testing

struct JSONWriterTests {
    @Test func sortsTheKeysAndLeavesOrdinaryTextAlone() throws {
        let text = try JSONWriter.text(of: ["b": "Café/Bar", "a": "😀"])

        #expect(text == "{\n  \"a\" : \"😀\",\n  \"b\" : \"Café/Bar\"\n}\n")
    }

    @Test(arguments: ["\u{1B}", "\u{7F}", "\u{85}", "\u{2028}", "\u{202B}", "\u{2069}"])
    func aControlCodeIsEscapedAndReadsBack(code: String) throws {
        let notes = ["a\(code)b"]
        let text = try JSONWriter.text(of: notes)

        #expect(!text.unicodeScalars.contains { String($0) == code })
        #expect(try JSONDecoder().decode([String].self, from: Data(text.utf8)) == notes)
    }
}
