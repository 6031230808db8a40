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
    /// Where the bytes come from.
    enum Source: Sendable {
        case path
        case memory([UInt8])
        case archive(ZipMember)
    }

    /// The path as the user typed it. `-` is standard input, which can be read only once.
    public let path: String
    let megabytes: Int
    private(set) var source = Source.path

    /// Opens nothing yet. `megabytes` limits the size, also after unpacking.
    public init(_ path: String, megabytes: Int) {
        self.path = path
        self.megabytes = megabytes
    }

    /// A file that is already in memory. `path` only names it.
    public init(_ path: String, holding bytes: [UInt8], megabytes: Int) {
        self.init(path, megabytes: megabytes)
        source = .memory(bytes)
    }

    /// What to call the file in a message.
    public var name: String { isStandardInput ? "Standard input" : path }

    /// Whether the path names a folder.
    public var isFolder: Bool { typeOnDisk == S_IFDIR }

    /// The files in this folder and the folders below it, in order of path, without hidden ones.
    /// A symbolic link that leads nowhere is among them, so that reading it reports the fault.
    public func filesInside() throws(Fault) -> [InputFile] {
        let folder = path.hasSuffix("/") ? path : path + "/"
        let visiblePaths = try subpaths().filter { !Self.isHidden($0) }
        let entries = visiblePaths.sorted().map { subpath in
            InputFile(folder + subpath, megabytes: megabytes)
        }
        return entries.filter { !$0.isFolder }
    }

    /// Opens the file to be read piece by piece, in little memory.
    public func open() throws(Fault) -> TextStream {
        try TextStream(self)
    }

    /// The whole text.
    public func text() throws(Fault) -> String {
        String(decoding: try utf8(), as: UTF8.self)
    }

    /// The whole text as UTF-8.
    public func utf8() throws(Fault) -> [UInt8] {
        let stream = try open()
        var bytes: [UInt8] = []
        while let piece = try stream.next() {
            bytes += piece
        }
        return bytes
    }

    /// All the bytes, unpacked if they are gzipped, but not taken for text.
    public func bytes() throws(Fault) -> [UInt8] {
        let source = try ByteSource(self)
        var bytes: [UInt8] = []
        while case let piece = try source.next(), !piece.isEmpty {
            bytes += piece
        }
        return bytes
    }

    /// The same file in memory, where it can be read many times even if it came through a pipe.
    public func loaded() throws(Fault) -> InputFile {
        other(path, from: .memory(try bytes()))
    }

    /// The same file in memory, read as text in that encoding instead of in a detected one.
    public func decoded(from encoding: CharacterEncoding) throws(Fault) -> InputFile {
        other(path, from: .memory(encoding.utf8(repairing: try bytes()[...], unitSize: 1)))
    }

    /// Another file with the same limit.
    func other(_ path: String, from source: Source) -> InputFile {
        var file = InputFile(path, megabytes: megabytes)
        file.source = source
        return file
    }

    var canBeReadAgain: Bool {
        guard case .path = source else { return true }
        return typeOnDisk == S_IFREG
    }

    var isStandardInput: Bool { path == "-" }

    var byteLimit: Int { megabytes * .bytesPerMegabyte }

    private var typeOnDisk: mode_t? {
        var status = stat()
        guard case .path = source, !isStandardInput, stat(path.expandingTilde, &status) == 0 else {
            return nil
        }
        return status.st_mode & S_IFMT
    }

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
