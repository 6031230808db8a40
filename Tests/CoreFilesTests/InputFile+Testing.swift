import CoreDomain
import CoreFiles
import TestSupport
import Testing

extension InputFile {
    /// A new file with these bytes, and a limit of 2 MB.
    static func holding(_ bytes: some Sequence<UInt8>) throws -> InputFile {
        InputFile(try TemporaryFolder().write("file", bytes: bytes), megabytes: 2)
    }

    /// Expects reading to fail, and returns the cause.
    func refusal() throws -> String {
        let fault = try #require(throws: Fault.self) { try text() }
        return fault.cause
    }
}
