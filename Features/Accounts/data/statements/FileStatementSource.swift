import CoreDomain
import CoreFiles

/// Loads a statement from a file, and picks its reader by its content rather than by its name.
struct FileStatementSource: StatementSource {
    /// A statement is held in memory, so that it can be read again with other answers.
    static let megabyteLimit = 200
    static let lineLimit = 2_000_000
    /// An OFX file may be one long line, so its tags are limited too. A value has up to two.
    private static let tagLimit = 2 * lineLimit

    func open(_ path: String) async -> Result<StatementFile, AccountsError> {
        await .catching {
            let stream = try InputFile(path, megabytes: Self.megabyteLimit).open()
            var bytes: [UInt8] = []
            while let piece = try stream.next() {
                bytes += piece
            }
            return try Self.file(bytes)
        }
    }

    func paths(at path: String) async -> Result<[String], AccountsError> {
        await .catching {
            let input = InputFile(path, megabytes: Self.megabyteLimit)
            return input.isFolder ? try input.filesInside().map(\.path) : [path]
        }
    }

    /// Takes UTF-8 with line feeds. What is neither OFX nor QIF is tried as CSV.
    static func file(_ bytes: [UInt8]) throws -> StatementFile {
        try checkSize(of: bytes)

        if let ofx = OFXFile(bytes) {
            var statementFile = file(layout: "ofx", writtenBy: ofx.writtenStatement)
            statementFile.accountNumber = ofx.accountNumber
            return statementFile
        }
        if let qif = QIFFile(bytes) {
            return file(layout: "qif") { _, answers in
                try qif.writtenStatement(answers: answers)
            }
        }
        let csv = try CSVFile(bytes)
        return file(layout: csv.layoutKey, writtenBy: csv.writtenStatement)
    }

    /// Joins the two stages of a reading: a format finds the cells, and all formats share the
    /// interpreter that gives them their values.
    private static func file(
        layout: String,
        writtenBy format:
            @escaping @Sendable (Currency, StatementAnswers) throws ->
            WrittenStatement
    ) -> StatementFile {
        StatementFile(layout: layout) { currency, answers in
            let written = try format(currency, answers)
            return try StatementInterpreter(written, in: currency, answers: answers).statement()
        }
    }

    private static func checkSize(of bytes: [UInt8]) throws(AccountsError) {
        let lineCount = bytes.count { $0 == ASCII.lineFeed }
        let tagCount = bytes.count { $0 == ASCII.lessThan }
        guard lineCount <= lineLimit, tagCount <= tagLimit else {
            throw .statement(.tooManyLines(limit: lineLimit))
        }
    }
}
