import CoreDomain
import CoreFiles
import Foundation

/// Loads another program's export, and picks its reader by its content rather than by its name.
struct FileForeignBooksSource: ForeignBooksSource {
    /// The books are held in memory while they move in. A million transactions take about 300 MB
    /// as JSON, and a third of that in the other formats.
    static let megabyteLimit = 500

    func open(_ path: String) async -> Result<ForeignBooksFile, AccountsError> {
        await .catching {
            try Self.file(InputFile(path, megabytes: Self.megabyteLimit).loaded())
        }
    }

    static func file(_ input: InputFile) throws -> ForeignBooksFile {
        if let archive = try ZipArchive(input) {
            return try register(in: archive)
        }

        let bytes = try input.utf8()
        if bytes.first(where: { !$0.isSpaceOrControl }) == UInt8(ascii: "{") {
            let books = try ArchiveReader(bytes).books()
            return ForeignBooksFile { _, _ in books }
        }
        if QIFBooksReader.recognises(bytes) {
            let name = URL(filePath: input.name).deletingPathExtension().lastPathComponent
            return file(QIFBooksReader(bytes, unnamedAccount: name).books)
        }
        if let written = try appExport(bytes) {
            return file(written)
        }

        let journal = try JournalParser(input).journal
        guard !journal.entries.isEmpty else { throw AccountsError.moveIn(.unknownFormat) }
        return ForeignBooksFile { currency, answers in
            JournalInterpreter(journal, usualCurrency: currency, answers: answers).books
        }
    }

    private static func file(_ written: WrittenBooks) -> ForeignBooksFile {
        ForeignBooksFile { currency, answers in
            WrittenBooksInterpreter(written, usualCurrency: currency, answers: answers).books
        }
    }

    private static func appExport(_ bytes: [UInt8]) throws -> WrittenBooks? {
        if let table = ExportTable(bytes, headedBy: YNABReader.headings) {
            return try YNABReader.books(in: table)
        }
        if let table = ExportTable(bytes, headedBy: MintReader.headings) {
            return try MintReader.books(in: table)
        }
        if let table = ExportTable(bytes, headedBy: ActualReader.headings) {
            return try ActualReader.books(in: table)
        }
        return nil
    }

    /// YNAB's download has the register, and the monthly plan beside it.
    private static func register(in archive: ZipArchive) throws -> ForeignBooksFile {
        let tables = archive.entries.filter { entry in
            [".csv", ".tsv"].contains(where: entry.path.lowercased().hasSuffix)
        }
        for table in tables {
            guard var written = try appExport(table.file.utf8()) else { continue }

            for other in archive.entries where other.path != table.path {
                let place = MoveInNote.Place(file: other.path)
                written.notes.append(MoveInNote(place: place, subject: .otherFile))
            }
            return file(written)
        }
        throw AccountsError.moveIn(.unknownFormat)
    }
}
