import CoreFiles
import Foundation
import Testing

struct GzipTests {
    /// "one\ntwo\n", packed by gzip.
    static let member: [UInt8] = [
        31, 139, 8, 0, 0, 0, 0, 0, 0, 3, 203, 207, 75, 229, 42, 41, 207, 231, 2, 0, 230, 11, 186,
        18, 8, 0, 0, 0,
    ]
    /// The letter a, 10,000 times, packed by gzip.
    static let largeMember: [UInt8] = [
        31, 139, 8, 0, 0, 0, 0, 0, 2, 3, 237, 193, 1, 13, 0, 0, 0, 194, 160, 172, 239, 95, 194, 28,
        110, 64, 1, 0, 0, 0, 0, 0, 0, 0, 0, 192, 191, 1, 151, 212, 126, 70, 16, 39, 0, 0,
    ]

    @Test func unpacksAFile() throws {
        #expect(try InputFile.holding(Self.member).text() == "one\ntwo\n")
    }

    @Test func unpacksEveryMemberAcrossPieces() throws {
        let memberCount = 40_000
        let file = try InputFile.holding(repeatElement(Self.member, count: memberCount).joined())

        #expect(try file.text() == String(repeating: "one\ntwo\n", count: memberCount))
    }

    @Test func unpacksAPipe() throws {
        let pipe = Pipe()
        try pipe.fileHandleForWriting.write(contentsOf: Self.member)
        let file = InputFile("/dev/fd/\(pipe.fileHandleForReading.fileDescriptor)", megabytes: 1)
        try pipe.fileHandleForWriting.close()

        let text = try withExtendedLifetime(pipe) { try file.text() }

        #expect(text == "one\ntwo\n")
    }

    @Test func ignoresZerosAtTheEnd() throws {
        #expect(try InputFile.holding(Self.member + [0, 0, 0]).text() == "one\ntwo\n")
    }

    @Test(arguments: 2..<member.count)
    func refusesAFileThatIsCutShort(length: Int) throws {
        let file = try InputFile.holding(Self.member.prefix(length))

        #expect(try file.refusal().contains("cut short"))
    }

    @Test(arguments: [[31], [31, 139, 8], [0, 7], Array("more".utf8)])
    func refusesAnythingElseAtTheEnd(ending: [UInt8]) throws {
        #expect(try InputFile.holding(Self.member + ending).refusal().contains("damaged"))
    }

    @Test func refusesAWrongChecksum() throws {
        var bytes = Self.member
        let checksumOffset = bytes.count - 8
        bytes[checksumOffset] += 1

        #expect(try InputFile.holding(bytes).refusal().contains("damaged"))
    }

    @Test func theLimitCountsUnpackedBytes() throws {
        let atLimit = try InputFile.holding(repeatElement(Self.largeMember, count: 200).joined())
        let overLimit = try InputFile.holding(repeatElement(Self.largeMember, count: 201).joined())

        #expect(try atLimit.text().utf8.count == 2_000_000)
        #expect(try overLimit.refusal().contains("limit of 2 MB"))
    }
}
