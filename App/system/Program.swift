import Foundation

/// This program, as the system runs it. Every command pays for these two, so they do without Foundation's conveniences.
enum Program {
    static var environment: [String: String] {
        var variables: [String: String] = [:]
        for index in 0... {
            guard let entry = environ[index] else { break }
            guard let equals = strchr(entry, Int32(UInt8(ascii: "="))) else { continue }
            let name = UnsafeRawBufferPointer(start: entry, count: equals - entry)
            variables[String(decoding: name, as: UTF8.self)] = String(cString: equals + 1)
        }
        return variables
    }

    /// Skips the clean-up of some thirty libraries. Nothing is lost, since no output is buffered.
    static func end(status: Int32) -> Never { _exit(status) }
}
