import CoreDomain
import CoreFiles

/// Loads a statement, and tells its format by its content.
struct FileStatementSource: StatementSource {
    static let megabytes = 200
    static let lineLimit = 2_000_000

    func open(_ path: String) async -> Result<StatementFile, AccountsError> {
        await .catching {
            let stream = try InputFile(path, megabytes: Self.megabytes).open()
            var bytes: [UInt8] = []
            while let piece = try stream.next() { bytes += piece }
            return try Self.file(bytes)
        }
    }

    /// `bytes` are UTF-8 with line feeds.
    static func file(_ bytes: [UInt8]) throws -> StatementFile {
        // An OFX file may be one long line, so its tags are counted too.
        guard bytes.count(where: { $0 == 10 }) <= lineLimit,
            bytes.count(where: { $0 == UInt8(ascii: "<") }) <= 2 * lineLimit
        else { throw AccountsError.statement(.tooManyLines(limit: lineLimit)) }
        if let file = OFXFile(bytes) { return StatementFile(layout: "ofx", reader: file.read) }
        if let file = QIFFile(bytes) { return StatementFile(layout: "qif", reader: file.read) }
        let file = try CSVFile(bytes)
        return StatementFile(layout: file.layout, reader: file.read)
    }
}
