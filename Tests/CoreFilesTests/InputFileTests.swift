import CoreDomain
import CoreFiles
import Foundation
import TestSupport
import Testing

struct InputFileTests {
    let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
    }

    @Test func refusesAMissingFileAndAFolder() throws {
        let missing = InputFile(folder.path("none"), megabytes: 1)
        let wholeFolder = InputFile(folder.path, megabytes: 1)

        #expect(try missing.refusal().hasSuffix("does not exist."))
        #expect(try wholeFolder.refusal().hasSuffix("is a folder."))
    }

    @Test(arguments: ["", "\u{FEFF} \r\n"])
    func refusesAFileWithoutText(text: String) throws {
        #expect(try InputFile.holding(text.utf8).refusal().hasSuffix("is empty."))
    }

    @Test func refusesABinaryFile() throws {
        let archive = try InputFile.holding([0x50, 0x4B, 3, 4, 20, 0, 0, 0])
        let noise = try InputFile.holding((0..<2000).map { UInt8($0 * 7 % 256) })

        #expect(try archive.refusal().contains("ZIP"))
        #expect(try noise.refusal().contains("binary"))
    }

    @Test func refusesAFileOverItsLimit() throws {
        let file = try InputFile.holding(Data(repeating: UInt8(ascii: "a"), count: 2_000_001))

        #expect(try file.refusal().contains("limit of 2 MB"))
    }

    @Test func linesComeWholeAndNumbered() throws {
        var random = SeededGenerator(seed: 1)
        var lines = (0..<300).map { _ in String(repeating: "é", count: random.number(in: 0...1500))
        }
        lines.append("last")
        let file = try InputFile.holding(lines.joined(separator: "\n").utf8)

        var linesRead: [String] = []
        var numbers: [Int] = []
        try file.open().forEachLine { line, number in
            linesRead.append(String(decoding: line, as: UTF8.self))
            numbers.append(number)
        }

        #expect(linesRead == lines)
        #expect(numbers == Array(1...lines.count))
    }

    @Test func refusesALongLine() throws {
        let stream = try InputFile.holding("short\nfar too long\n".utf8).open()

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

        let files = try InputFile(folder.path, megabytes: 1).filesInside()

        #expect(files.map(\.path) == [folder.path("a/c.txt"), folder.path("b.txt")])
    }
}
