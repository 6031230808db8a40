import CoreDomain
import CoreFiles
import Foundation

/// The files that an `include` line names. Its path starts at the including file's folder, and may
/// have wildcards.
///
///     include 2026/*.journal
struct JournalInclude {
    /// hledger lets a path name its format. No other format than this can move in.
    private static let formatPrefix = "journal:"
    private static let wildcards = "*?["

    private let path: String
    private let includingPath: String

    init(_ text: String, in includingPath: String) {
        let written = String(text.trimmingPrefix(Self.formatPrefix))
        let isAbsolute = written.hasPrefix("/") || written.hasPrefix("~")
        path = isAbsolute ? written : Self.folder(of: includingPath[...]) + written
        self.includingPath = includingPath
    }

    /// A pattern that fits no file is given as a file, so that reading it says what is missing.
    func files() throws -> [InputFile] {
        let matching = try filesFittingPattern()
        guard !matching.isEmpty else { return [Self.file(at: path)] }

        // `include *.journal` fits the file that it stands in.
        return matching.filter { file in
            file.path.trimmingPrefix("./") != includingPath.trimmingPrefix("./")
        }
    }

    private func filesFittingPattern() throws -> [InputFile] {
        // A folder above the journal may have a bracket in its name, which is no wildcard.
        let ownFolder = Self.folder(of: includingPath[...])
        let written = path.trimmingPrefix(ownFolder)
        guard let wildcard = written.firstIndex(where: Self.wildcards.contains) else { return [] }

        let fixedFolder = Self.folder(of: path[..<wildcard])
        let searchedFolder = fixedFolder.nonBlank ?? "./"
        let rest = String(path.dropFirst(fixedFolder.count))
        // `**/` stands for any number of folders, and so its star may pass over slashes.
        let pattern = rest.replacing("**/", with: "*")
        let flags = rest.contains("**") ? 0 : FNM_PATHNAME

        return try Self.file(at: searchedFolder).filesInside().filter { file in
            fnmatch(pattern, String(file.path.dropFirst(searchedFolder.count)), flags) == 0
        }
    }

    /// The path up to and with its last slash, or empty text.
    private static func folder(of path: Substring) -> String {
        path.lastIndex(of: "/").map { String(path[...$0]) } ?? ""
    }

    private static func file(at path: String) -> InputFile {
        InputFile(path, megabytes: FileForeignBooksSource.megabyteLimit)
    }
}
