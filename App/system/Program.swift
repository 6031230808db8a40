import Foundation

/// This program, as the system runs it.
///
/// Every command pays for what is here, so it does without Foundation's slower conveniences.
enum Program {
    static var environment: [String: String] {
        var variables: [String: String] = [:]
        for index in 0... {
            // Each entry reads NAME=VALUE, and a null pointer ends the list.
            guard let entry = environ[index] else { break }
            guard let equalsSign = strchr(entry, Int32(UInt8(ascii: "="))) else { continue }

            let name = UnsafeRawBufferPointer(start: entry, count: equalsSign - entry)
            variables[String(decoding: name, as: UTF8.self)] = String(cString: equalsSign + 1)
        }
        return variables
    }

    /// Skips the clean-up of some thirty libraries. Nothing is lost, since no output is buffered.
    static func end(with status: ExitStatus) -> Never {
        _exit(status.code)
    }
}
