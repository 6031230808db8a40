import CoreFiles
import Foundation
import TestSupport
import Testing

struct SecretsFileTests {
    let folder: TemporaryFolder
    let secrets: SecretsFile

    init() throws {
        folder = try TemporaryFolder()
        secrets = SecretsFile(path: folder.path("new/movies.secret"))
    }

    @Test func startsWithoutASecret() throws {
        #expect(try secrets.read() == nil)
    }

    @Test func keepsOnlyTheLatestSecret() throws {
        try secrets.write("first")
        try secrets.write("second")

        let names = try FileManager.default.contentsOfDirectory(atPath: folder.path("new"))
        #expect(try secrets.read() == "second")
        #expect(names == ["movies.secret"])
    }

    @Test func keepsTheSecretFromOtherUsers() throws {
        try secrets.write("token")

        let attributes = try FileManager.default.attributesOfItem(atPath: secrets.path)
        #expect(attributes[.posixPermissions] as? Int == 0o600)
    }

    @Test func deletingTwiceDoesNoHarm() throws {
        try secrets.write("token")

        try secrets.delete()
        try secrets.delete()

        #expect(try secrets.read() == nil)
    }
}
