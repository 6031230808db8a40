import CoreDomain
import Foundation

/// A text file that the user named. It may be gzipped, and in UTF-8, UTF-16, UTF-32 or Windows-1252.
///
/// Readers always get UTF-8 with line feeds. They get a `Fault` instead when the file is missing, a folder, empty,
/// binary or too large, and when their task is cancelled.
public struct InputFile: Sendable {
    /// As the user typed it. `-` is standard input, which can be read only once.
    public let path: String
    let megabytes: Int

    /// Opens nothing yet. `megabytes` limits the size after unpacking.
    public init(_ path: String, megabytes: Int) {
        self.path = path
        self.megabytes = megabytes
    }

    /// What to call the file in a message.
    public var name: String { path == "-" ? "Standard input" : path }

    /// Whether the path names a folder.
    public var isFolder: Bool {
        var status = stat()
        return path != "-" && stat(path.expandingTilde, &status) == 0
            && status.st_mode & S_IFMT == S_IFDIR
    }

    /// The files in this folder and those below it, in order of path, without hidden ones.
    public func filesInside() throws(Fault) -> [InputFile] {
        let names: [String]
        do {
            names = try FileManager.default.subpathsOfDirectory(atPath: path.expandingTilde)
        } catch {
            throw Fault(
                "The folder \(path) cannot be read.",
                remedy: "Check its permissions, and those inside it."
            )
        }
        return names.filter { !$0.hasPrefix(".") && !$0.contains("/.") }.sorted()
            .map { InputFile(path + (path.hasSuffix("/") ? "" : "/") + $0, megabytes: megabytes) }
            .filter {
                FileManager.default.fileExists(atPath: $0.path.expandingTilde) && !$0.isFolder
            }
    }

    /// Opens the file to be read piece by piece, in little memory.
    public func open() throws(Fault) -> TextStream { try TextStream(self) }

    /// The whole text.
    public func text() throws(Fault) -> String {
        let stream = try open()
        var bytes: [UInt8] = []
        while let piece = try stream.next() { bytes += piece }
        return String(decoding: bytes, as: UTF8.self)
    }
}
