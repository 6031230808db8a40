import CoreDomain
import Foundation

/// The bytes of an input file, unpacked by the system's `gzip` if they need it, up to the file's limit.
final class ByteSource {
    static let pieceSize = 1 << 18

    private let file: InputFile
    private let handle: FileHandle
    private var gzip: (process: Process, output: FileHandle)?
    private var count = 0
    /// The size on disk, which a pipe does not have.
    let size: Int?

    init(_ file: InputFile) throws(Fault) {
        guard !file.path.trimmed.isEmpty else {
            throw Fault("No file was named.", remedy: "Give the name of a file.")
        }
        let descriptor =
            file.path == "-"
            ? dup(STDIN_FILENO) : open(file.path.expandingTilde, O_RDONLY | O_NOCTTY)
        var status = stat()
        guard descriptor >= 0, fstat(descriptor, &status) == 0 else {
            throw .unreadable(file, errno)
        }
        self.file = file
        handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        size = status.st_mode & S_IFMT == S_IFREG ? Int(status.st_size) : nil
        guard isatty(descriptor) == 0 else {
            throw Fault("\(file.name) is the keyboard.", remedy: "Name a file, or pipe one in.")
        }
        guard size ?? 0 <= file.megabytes * 1_000_000 else { throw .tooLarge(file) }
        var mark: [UInt8] = [0, 0]
        if pread(descriptor, &mark, 2, 0) == 2, mark == [0x1F, 0x8B] { try startGzip() }
    }

    deinit {
        if let gzip, gzip.process.isRunning { kill(gzip.process.processIdentifier, SIGKILL) }
    }

    /// How much of `size` has been read. `gzip` shares the file's offset, so this follows it too.
    var position: Int { Int(lseek(handle.fileDescriptor, 0, SEEK_CUR)) }

    /// A full piece, a shorter one at the end, and then empty ones.
    func next() throws(Fault) -> [UInt8] {
        guard !Task.isCancelled else { throw Fault(CancellationError()) }
        var piece = [UInt8](repeating: 0, count: Self.pieceSize)
        var filled = 0
        while filled < piece.count {
            let descriptor = (gzip?.output ?? handle).fileDescriptor
            let added = piece.withUnsafeMutableBytes {
                read(descriptor, $0.baseAddress?.advanced(by: filled), $0.count - filled)
            }
            guard added >= 0 || errno == EINTR else { throw .unreadable(file, errno) }
            if added == 0 { break }
            filled += max(0, added)
        }
        count += filled
        guard count <= file.megabytes * 1_000_000 else { throw .tooLarge(file) }
        if filled < piece.count { try finishGzip() }
        piece.removeLast(piece.count - filled)
        return piece
    }

    private func startGzip() throws(Fault) {
        let (process, pipe) = (Process(), Pipe())
        process.executableURL = URL(filePath: "/usr/bin/env")
        process.arguments = ["gzip", "-dc"]
        process.standardInput = handle
        process.standardOutput = pipe
        process.standardError = FileHandle.nullDevice
        do { try process.run() } catch { throw .needsGzip(file) }
        gzip = (process, pipe.fileHandleForReading)
    }

    private func finishGzip() throws(Fault) {
        guard let process = gzip?.process else { return }
        process.waitUntilExit()
        guard process.terminationStatus != 127 else { throw .needsGzip(file) }
        guard process.terminationStatus == 0 else {
            throw Fault(
                "\(file.name) is damaged or cut short: gzip cannot unpack it.",
                remedy: "Download it again."
            )
        }
    }
}
