import Foundation
import TestSupport
import Testing

@testable import CoreFiles

struct TextDecodingTests {
    static let unicodeEncodings: [String.Encoding] = [.utf8, .utf16LittleEndian, .utf16BigEndian]

    @Test(arguments: unicodeEncodings, ["", "\u{FEFF}"])
    func readsUnicodeWithOrWithoutAMark(encoding: String.Encoding, mark: String) throws {
        let written = mark + "Café 千 😀\r\nand two\rand three\n"
        let bytes = try #require(written.data(using: encoding))

        #expect(try text(of: bytes) == "Café 千 😀\nand two\nand three\n")
    }

    @Test func readsUTF32() throws {
        #expect(try text(of: [0xFF, 0xFE, 0, 0, 0xE9, 0, 0, 0, 0, 0xF6, 1, 0]) == "é😀")
    }

    @Test func readsWindows1252HoweverLateItShows() throws {
        let start = String(repeating: "plain\n", count: 50_000)
        let windowsBytes: [UInt8] = [0x84, 0x46, 0x75, 0xDF, 0x93, 0x80, 0x9F]

        #expect(try text(of: Array(start.utf8) + windowsBytes) == start + "„Fuß“€Ÿ")
    }

    @Test func judgesEachLineOfAMixedFileByItself() throws {
        #expect(try text(of: Array("é\n\n".utf8) + [0xE9, 0x0A]) == "é\n\né\n")
    }

    @Test(arguments: [0x81, 0x8D, 0x8F, 0x90, 0x9D] as [UInt8])
    func marksAByteThatWindows1252LeavesUndefined(byte: UInt8) throws {
        #expect(try text(of: [0x41, byte, 0xE9, byte]) == "A\u{FFFD}é\u{FFFD}")
    }

    @Test func tellsMacRomanByItsLineEndsAndAccents() throws {
        let macRoman: [UInt8] = [0x41, 0x8E, 0x0D, 0x9F, 0xD5, 0x0D]
        let windowsWithMacLineEnds: [UInt8] = [0x41, 0xE9, 0x0D, 0xFC, 0x92, 0x0D]
        let windows: [UInt8] = [0x41, 0x8E, 0x0D, 0x0A]

        #expect(try text(of: macRoman) == "Aé\nü’\n")
        #expect(try text(of: windowsWithMacLineEnds) == "Aé\nü’\n")
        #expect(try text(of: windows) == "AŽ\n")
    }

    @Test func readsMacRomanAsAppleDefinesIt() throws {
        let bytes: [UInt8] = [0x8E, 0x8E, 0xC6, 0xF0, 0xDB, 0x0D]

        #expect(try text(of: bytes) == "éé\u{2206}\u{F8FF}€\n")
    }

    @Test(arguments: 1...20)
    func repairsUTF16AsTheStandardLibraryDoes(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let units: [UInt16] = (0..<30).map { _ in random.pick([0x41, 0x5343, 0xD83D, 0xDE00]) }

        let bytes = ([0xFEFF] + units).withUnsafeBytes(Array.init)

        #expect(try text(of: bytes) == String(decoding: units, as: UTF16.self))
    }

    @Test(arguments: 1...20)
    func repairsUTF32AsTheStandardLibraryDoes(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let choices: [UInt32] = [0x41, 0x1F600, 0xD83D, 0x110000, 0xFFFF_FFFF]
        let units = (0..<30).map { _ in random.pick(choices) }

        let bytes = ([0xFEFF] + units).withUnsafeBytes(Array.init)

        #expect(try text(of: bytes) == String(decoding: units, as: UTF32.self))
    }

    @Test(arguments: unicodeEncodings, 1...6)
    func aPieceMayEndAnywhere(encoding: String.Encoding, shortfall: Int) throws {
        let lettersInPiece = ByteSource.pieceSize / (encoding == .utf8 ? 1 : 2)
        let start = String(repeating: "a", count: lettersInPiece - shortfall)
        let bytes = try #require((start + "😀\r\nend").data(using: encoding))

        let ending = try text(of: bytes).utf8.dropFirst(start.utf8.count)

        #expect(String(ending) == "😀\nend")
    }

    private func text(of bytes: some Sequence<UInt8>) throws -> String {
        try InputFile.holding(bytes).text()
    }
}
