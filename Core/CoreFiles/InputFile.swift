import CoreDomain
import Foundation

/// A text file that the user named.
///
///     let file = InputFile("~/statement.csv", megabytes: 50)
///     let text = try file.text()
///
/// It may be gzipped, and in UTF-8, UTF-16, UTF-32, Windows-1252 or Mac Roman. Readers always get
/// UTF-8 with line feeds. They get a `Fault` instead when the file is missing, a folder, empty,
/// binary or too large, and when their task is cancelled.
public struct InputFile: Sendable {
    /// The path as the user typed it. `-` is standard input, which can be read only once.
    public let path: String
    let megabytes: Int

    /// Opens nothing yet. `megabytes` limits the size, also after unpacking.
    public init(_ path: String, megabytes: Int) {
        self.path = path
        self.megabytes = megabytes
    }

    /// What to call the file in a message.
    public var name: String { isStandardInput ? "Standard input" : path }

    /// Whether the path names a folder.
    public var isFolder: Bool {
        var status = stat()
        guard !isStandardInput, stat(path.expandingTilde, &status) == 0 else { return false }
        return status.st_mode & S_IFMT == S_IFDIR
    }

    /// The files in this folder and the folders below it, in order of path, without hidden ones.
    public func filesInside() throws(Fault) -> [InputFile] {
        let folder = path.hasSuffix("/") ? path : path + "/"
        let visiblePaths = try subpaths().filter { !Self.isHidden($0) }
        let entries = visiblePaths.sorted().map { subpath in
            InputFile(folder + subpath, megabytes: megabytes)
        }
        return entries.filter { entry in entry.exists && !entry.isFolder }
    }

    /// Opens the file to be read piece by piece, in little memory.
    public func open() throws(Fault) -> TextStream {
        try TextStream(self)
    }

    /// The whole text.
    public func text() throws(Fault) -> String {
        let stream = try open()
        var bytes: [UInt8] = []
        while let piece = try stream.next() {
            bytes += piece
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    var isStandardInput: Bool { path == "-" }

    var byteLimit: Int { megabytes * .bytesPerMegabyte }

    /// A symbolic link that leads nowhere does not exist.
    private var exists: Bool { FileManager.default.fileExists(atPath: path.expandingTilde) }

    private func subpaths() throws(Fault) -> [String] {
        do {
            return try FileManager.default.subpathsOfDirectory(atPath: path.expandingTilde)
        } catch {
            throw Fault(
                "The folder \(path) cannot be read.",
                remedy: "Check its permissions, and those inside it."
            )
        }
    }

    private static func isHidden(_ subpath: String) -> Bool {
        subpath.hasPrefix(".") || subpath.contains("/.")
    }
}
