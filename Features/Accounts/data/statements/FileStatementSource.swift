import CoreDomain
import CoreFiles

/// Loads a statement from a file, a workbook or a ZIP archive.
///
/// A file in an archive has a path as if the archive were a folder: `march.zip/checking.xml`.
struct FileStatementSource: StatementSource {
    /// A statement is held in memory, so that it can be read again with other answers.
    static let megabyteLimit = 200
    static let lineLimit = 2_000_000

    func entries(at path: String) async -> Result<[StatementEntry], AccountsError> {
        await .catching {
            let input = try Self.input(at: path)
            let files = input.isFolder ? try input.filesInside() : [input]
            return try files.flatMap(Self.unpacked).map { file in
                StatementEntry(path: file.path) { await .catching { try Self.file(file) } }
            }
        }
    }

    /// Takes UTF-8 with line feeds.
    static func file(_ bytes: [UInt8]) throws -> StatementFile {
        try StatementFile(text: bytes, name: "The file")
    }

    static func file(_ input: InputFile, isInArchive: Bool = false) throws -> StatementFile {
        let bytes = try input.bytes()
        if let format = UnreadFormat(signatureOf: bytes) {
            throw AccountsError.statement(.unreadFormat(format))
        }

        let loaded = InputFile(input.path, holding: bytes, megabytes: megabyteLimit)
        guard let archive = try ZipArchive(loaded) else {
            return try EncodedStatement(loaded, bytes: bytes).file
        }
        if let workbook = Workbook(archive, name: input.name) {
            return StatementFile(try WorkbookFile(workbook))
        }
        if let format = UnreadFormat(archive) {
            throw AccountsError.statement(.unreadFormat(format))
        }

        // An archive could hold itself, so only one is opened on the way to a statement.
        guard archive.files.count == 1, !isInArchive else {
            throw AccountsError.statement(.archiveOfSeveral(count: archive.files.count))
        }
        return try file(archive.files[0], isInArchive: true)
    }

    /// The statements in an archive of several. Any other file stands for itself.
    private static func unpacked(_ file: InputFile) throws -> [InputFile] {
        guard let archive = try ZipArchive(file), archive.files.count > 1,
            Workbook(archive, name: file.name) == nil, UnreadFormat(archive) == nil
        else { return [file] }

        let eventful = try archive.files.filter { try !hasOnlyBalances($0) }
        return eventful.isEmpty ? archive.files : eventful
    }

    /// A bank's archive may have a statement for every day, even for one on which nothing happened.
    /// A file that cannot be read is kept, so that opening it says why.
    private static func hasOnlyBalances(_ file: InputFile) throws -> Bool {
        try Task.checkCancellation()
        guard let text = try? file.utf8() else { return false }

        if CAMTParser.recognises(text) {
            return (try? CAMTParser.file(text, name: file.name))?.hasOnlyBalances == true
        }
        return MT940Parser.recognises(text) && MT940Parser.file(text).hasOnlyBalances
    }

    private static func input(at path: String) throws -> InputFile {
        for slash in path.indices where path[slash] == "/" {
            let outer = InputFile(String(path[..<slash]), megabytes: megabyteLimit)
            if let inner = try ZipArchive(outer)?.files.first(where: { $0.path == path }) {
                return inner
            }
        }
        return InputFile(path, megabytes: megabyteLimit)
    }
}
