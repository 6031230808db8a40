import CoreDomain
import Foundation
import TestSupport
import Testing

@testable import CoreFiles

struct InputFileTests {
    let folder: TemporaryFolder
    /// "one\ntwo\n", packed by gzip.
    let gzipped: [UInt8] = [
        31, 139, 8, 0, 0, 0, 0, 0, 0, 3, 203, 207, 75, 229, 42, 41, 207, 231, 2, 0, 230, 11, 186,
        18, 8, 0, 0, 0,
    ]

    init() throws { folder = try TemporaryFolder() }

    func file(_ bytes: some Sequence<UInt8>) throws -> InputFile {
        InputFile(try folder.write("file", bytes: bytes), megabytes: 2)
    }

    func refusal(of file: InputFile) throws -> String {
        try #require(throws: Fault.self) { try file.text() }.cause
    }

    @Test(
        arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian],
        ["", "\u{FEFF}"]
    )
    func readsUnicodeWithOrWithoutAMark(encoding: String.Encoding, mark: String) throws {
        let bytes = try #require((mark + "Café 千 😀\r\nand two\rand three\n").data(using: encoding))
        #expect(try file(bytes).text() == "Café 千 😀\nand two\nand three\n")
    }

    @Test func readsUTF32() throws {
        #expect(try file([0xFF, 0xFE, 0, 0, 0xE9, 0, 0, 0, 0, 0xF6, 1, 0]).text() == "é😀")
    }

    @Test func readsWindows1252HoweverLateItShows() throws {
        let start = String(repeating: "plain\n", count: 50_000)
        #expect(
            try file(Array(start.utf8) + [0x84, 0x46, 0x75, 0xDF, 0x93, 0x80, 0x9F]).text() == start
                + "„Fuß“€Ÿ"
        )
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian], 1...6)
    func aPieceMayEndAnywhere(encoding: String.Encoding, shortfall: Int) throws {
        let start = String(
            repeating: "a",
            count: ByteSource.pieceSize / (encoding == .utf8 ? 1 : 2) - shortfall
        )
        let bytes = try #require((start + "😀\r\nend").data(using: encoding))
        #expect(
            try file(bytes).text().utf8.dropFirst(start.utf8.count).elementsEqual("😀\nend".utf8)
        )
    }

    @Test func unpacksGzipAndNoticesWhenItIsCutShort() throws {
        #expect(try file(gzipped).text() == "one\ntwo\n")
        #expect(try refusal(of: file(gzipped.dropLast(6))).contains("cut short"))
    }

    @Test func saysWhatIsWrongWithAFile() throws {
        #expect(
            try refusal(of: InputFile(folder.path("none"), megabytes: 1)).hasSuffix(
                "does not exist."
            )
        )
        #expect(try refusal(of: InputFile(folder.path, megabytes: 1)).hasSuffix("is a folder."))
        #expect(try refusal(of: file([])).hasSuffix("is empty."))
        #expect(try refusal(of: file("\u{FEFF} \r\n".utf8)).hasSuffix("is empty."))
        #expect(try refusal(of: file([0x50, 0x4B, 3, 4, 20, 0, 0, 0])).contains("ZIP"))
        #expect(try refusal(of: file((0..<2000).map { UInt8($0 * 7 % 256) })).contains("binary"))
        #expect(
            try refusal(of: file(Data(repeating: 0x61, count: 2_000_001))).contains("limit of 2 MB")
        )
    }

    @Test func linesComeWholeAndNumbered() throws {
        var random = SeededGenerator(seed: 1)
        let lines =
            (0..<300).map { _ in String(repeating: "é", count: random.number(in: 0...1500)) } + [
                "last"
            ]
        var read: [String] = []
        try file(lines.joined(separator: "\n").utf8).open().forEachLine { line, number in
            read.append(String(decoding: line, as: UTF8.self))
            #expect(number == read.count)
        }
        #expect(read == lines)
    }

    @Test func refusesALongLine() throws {
        let stream = try file("short\nfar too long\n".utf8).open()
        let fault = try #require(throws: Fault.self) {
            try stream.forEachLine(limit: 8) { _, _ in }
        }
        #expect(fault.cause.hasPrefix("Line 2 "))
        #expect(stream.progress("Reading").fraction == 1)
    }

    @Test func listsAFolderWithoutHiddenFiles() throws {
        for name in ["b.txt", "a/c.txt", ".git/config", "a/.hidden"] {
            try folder.write(name, "text")
        }
        let inside = try InputFile(folder.path, megabytes: 1).filesInside()
        #expect(inside.map(\.path) == [folder.path("a/c.txt"), folder.path("b.txt")])
    }

    @Test func tellsMacRomanByItsLineEndsAndAccents() throws {
        #expect(try file([0x41, 0x8E, 0x0D, 0x9F, 0xD5, 0x0D]).text() == "Aé\nü’\n")
        #expect(try file([0x41, 0xE9, 0x0D, 0xFC, 0x92, 0x0D]).text() == "Aé\nü’\n")
        #expect(try file([0x41, 0x8E, 0x0D, 0x0A]).text() == "AŽ\n")
    }
}
