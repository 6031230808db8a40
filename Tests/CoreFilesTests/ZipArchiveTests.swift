import CoreDomain
import CoreFiles
import Foundation
import TestSupport
import Testing

struct ZipArchiveTests {
    private let note = ZipBuilder.archive(of: ["note.txt": "Low tide"])
    /// The note's line in the directory follows its header, name and text.
    private let directoryStart = 30 + 8 + 8

    @Test func listsTheUsersFilesInOrder() throws {
        let bytes = ZipBuilder.archive(of: [
            "lists/": "", "lists/b.csv": "B\r\n", "__MACOSX/._a": "", ".DS_Store": "", "a.csv": "A",
        ])

        let archive = try #require(try open(bytes))

        #expect(archive.files.map(\.name) == ["all.zip/a.csv", "all.zip/lists/b.csv"])
        #expect(try archive.file(at: "Lists/B.csv")?.text() == "B\n")
    }

    @Test func readsADeflatedZip64FileThatWasPackedAsAStream() throws {
        let base64 = """
            UEsDBC0ACAAIAAAAIQAAAAAA//////////8FABQAYS50eHQBABAAAAAAAAAAAAAAAAAAAAAAACvJTElVKBkl\
            RhIBAFBLBwhlddsNDAAAAAAAAAD0AQAAAAAAAFBLAQItAy0ACAAIAAAAIQBlddsN//////////8FABQAAAAA\
            AAAAAACAAQAAAABhLnR4dAEAEAD0AQAAAAAAAAwAAAAAAAAAUEsGBiwAAAAAAAAALQAtAAAAAAAAAAAAAQAA\
            AAAAAAABAAAAAAAAAEcAAAAAAAAAWwAAAAAAAABQSwYHAAAAAKIAAAAAAAAAAQAAAFBLBQYAAAAAAQABAEcA\
            AABbAAAAAAA=
            """
        let bytes = try #require(Data(base64Encoded: base64))

        let text = try ZipArchive(.holding(bytes))?.files.first?.text()

        #expect(text == String(repeating: "tide ", count: 100))
    }

    @Test func anotherKindOfFileIsNoArchive() throws {
        #expect(try open(Array("PK,Name".utf8)) == nil)
    }

    @Test func namesAnEncryptedFile() throws {
        var bytes = note
        bytes[directoryStart + 8] = 1

        #expect(try open(bytes)?.files.first?.refusal() == "all.zip/note.txt is encrypted.")
    }

    @Test func refusesToUnpackPastTheLimit() throws {
        var bytes = note
        bytes[directoryStart + 27] = 1

        let fault = try #require(throws: Fault.self) { try open(bytes) }

        #expect(fault.cause == "all.zip unpacks to more than the limit of 1 MB.")
    }

    @Test func aChangedByteNeverGivesOtherText() {
        for position in note.indices {
            var bytes = note
            bytes[position] ^= 0xFF

            let text = try? open(bytes)?.files.first?.text()

            #expect(text == nil || text == "Low tide")
        }
    }

    @Test func refusesAnArchiveThatIsCutShort() {
        for length in 4..<note.count {
            #expect(throws: Fault.self) { try open(Array(note.prefix(length))) }
        }
    }

    private func open(_ bytes: [UInt8]) throws -> ZipArchive? {
        try ZipArchive(InputFile("all.zip", holding: bytes, megabytes: 1))
    }
}
