import CoreDomain

/// A ZIP archive, whose files are read like any other, without being written to disk.
///
///     let file = InputFile("export.zip", megabytes: 100)
///     if let archive = try ZipArchive(file) {
///         let diary = try archive.file(at: "diary.csv")?.text()
///     }
///
/// The file's limit also applies to all that the archive unpacks to.
public struct ZipArchive: Sendable {
    /// One file in the archive.
    public struct Entry: Sendable {
        /// Its path inside the archive, such as `lists/best.csv`.
        public let path: String
        /// It is unpacked when it is read. Its own path is `export.zip/lists/best.csv`.
        public let file: InputFile
    }

    /// No export or workbook has nearly as many files.
    public static let entryLimit = 10_000

    /// An archive starts with its first file or, if it has none, with its end.
    private static let signatures = [Array("PK\u{3}\u{4}".utf8), Array("PK\u{5}\u{6}".utf8)]
    private static let signatureLength = 4

    /// The files in order of path. Folders, hidden files and what macOS adds are left out.
    public let entries: [Entry]

    /// Gives `nil` for a file of another kind. A pipe is not looked into, because that would use
    /// it up: pass `file.loaded()` to read an archive from one.
    public init?(_ file: InputFile) throws(Fault) {
        guard file.canBeReadAgain,
            Self.signatures.contains(try RawFile(file).next(Self.signatureLength))
        else { return nil }

        let members = try ZipDirectory(of: file).members().filter(\.isContent)
        var room = file.byteLimit
        for member in members {
            guard member.size <= room else { throw .unpacksTooLarge(file) }
            room -= member.size
        }

        let sortedMembers = members.sorted { first, second in first.path < second.path }
        entries = sortedMembers.map { member in
            let path = file.name + "/" + member.path
            return Entry(path: member.path, file: file.other(path, from: .archive(member)))
        }
    }

    /// The file of each entry.
    public var files: [InputFile] { entries.map(\.file) }

    /// The file with that path inside the archive, in any letter case.
    public func file(at path: String) -> InputFile? {
        let wanted = path.lowercased()
        return entries.first { $0.path.lowercased() == wanted }?.file
    }
}
