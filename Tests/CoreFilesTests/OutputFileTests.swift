import CoreDomain
import CoreFiles
import Foundation
import TestSupport
import Testing

struct OutputFileTests {
    @Test func onlyTheOwnerCanReadAnExport() throws {
        let folder = try TemporaryFolder()
        let path = folder.path("books.csv")

        try OutputFile.write("Café\n", to: path)

        let attributes = try FileManager.default.attributesOfItem(atPath: path)
        #expect(attributes[.posixPermissions] as? Int == 0o600)
        #expect(try folder.read("books.csv") == "Café\n")
    }

    @Test func neverReplacesAFile() throws {
        let folder = try TemporaryFolder()
        let path = try folder.write("books.csv", "old")

        let fault = try #require(throws: Fault.self) { try OutputFile.write("new", to: path) }

        #expect(fault.cause.hasSuffix("already exists."))
        #expect(try folder.read("books.csv") == "old")
    }
}
