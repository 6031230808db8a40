import CoreFiles
import Foundation
import TestSupport
import Testing

struct SecretsFileTests {
    @Test func keepsOneSecretFromOtherUsers() throws {
        let folder = try TemporaryFolder()
        let secrets = SecretsFile(path: folder.path("new/movies.secret"))
        #expect(try secrets.read() == nil)
        try secrets.write("first")
        try secrets.write("second")
        #expect(try secrets.read() == "second")
        #expect(
            try FileManager.default.attributesOfItem(atPath: secrets.path)[.posixPermissions]
                as? Int == 0o600
        )
        #expect(
            try FileManager.default.contentsOfDirectory(atPath: folder.path("new")) == [
                "movies.secret"
            ]
        )
        try secrets.delete()
        try secrets.delete()
        #expect(try secrets.read() == nil)
    }
}
