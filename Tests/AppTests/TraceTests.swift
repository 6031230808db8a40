import CoreDomain
import Foundation
import TestSupport
import Testing

struct TraceTests {
    @Test func theTraceIsAppendedToAPrivateFile() async throws {
        let app = try Executable()
        let path = try app.folder.write("trace.log", "earlier\n")
        let tracing = ["env", "\(AppName.variable("LOG"))=\(path)"]

        let outcome = try await app.run(input: ",\n", under: tracing)

        let trace = try app.folder.read("trace.log")
        #expect(outcome.status == 0)
        #expect(trace.hasPrefix("earlier\n"))
        #expect(trace.contains("key     ,"))
        #expect(trace.contains("event   MenuReducer settingsTapped"))
        #expect(trace.contains("effect  route settings"))
        #expect(trace.contains(#"state   + content.loaded[0].declaration.name: "mouse""#))

        let mode = try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions]
        #expect(mode as? Int == 0o600)
    }
}
