import CoreFiles

/// The readers that the features share.
enum Target: String, FuzzTarget {
    case gzip, zip, xml, json

    /// Any shape of record will do, because it is the splitting into records that is tried.
    private struct Record: Decodable {
        let title: String
        let year: Int?
    }

    func read(_ input: FuzzInput) throws {
        switch self {
        case .gzip:
            // Whatever the encoding and the packing, readers are promised UTF-8.
            let bytes = try input.file.utf8()
            precondition(String(validating: bytes, as: UTF8.self) != nil)
        case .zip:
            for file in try ZipArchive(input.file)?.files ?? [] {
                _ = try file.bytes()
            }
        case .xml:
            _ = try XMLReader(input.bytes, name: "input").root(handingOver: ["item"])
        case .json:
            try input.file.open().forEachRecord(of: Record.self) { _, _ in }
        }
    }
}
