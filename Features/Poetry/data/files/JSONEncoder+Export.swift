import Foundation

extension JSONEncoder {
    /// Writes records as a file that people can read, and that compares well from day to day.
    static func exportDocument(of records: [some Encodable]) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return String(decoding: try encoder.encode(records), as: UTF8.self) + "\n"
    }
}
