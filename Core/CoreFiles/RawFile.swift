import CoreDomain
import Foundation

/// An open file, pipe or entry of an archive, read as it is stored, up to the file's limit.
final class RawFile {
    private enum Storage {
        case descriptor(FileHandle)
        case memory([UInt8])
    }

    /// The size on disk, which a pipe does not have.
    let size: Int?
    private(set) var bytesRead = 0

    private let file: InputFile
    private let storage: Storage

    convenience init(_ file: InputFile) throws(Fault) {
        switch file.source {
        case .path:
            try self.init(opening: file)
        case .memory(let bytes):
            self.init(file, holding: bytes)
        case .archive(let member):
            self.init(file, holding: try member.unpacked(as: file))
        }
    }

    private init(_ file: InputFile, holding bytes: [UInt8]) {
        self.file = file
        storage = .memory(bytes)
        size = bytes.count
    }

    private init(opening file: InputFile) throws(Fault) {
        guard !file.path.trimmed.isEmpty else { throw .unnamedInput }

        let descriptor =
            file.isStandardInput
            ? dup(STDIN_FILENO) : open(file.path.expandingTilde, O_RDONLY | O_NOCTTY)
        var status = stat()
        guard descriptor >= 0, fstat(descriptor, &status) == 0 else {
            throw .unreadable(file, errorNumber: errno)
        }

        let isRegularFile = status.st_mode & S_IFMT == S_IFREG
        self.file = file
        storage = .descriptor(FileHandle(fileDescriptor: descriptor, closeOnDealloc: true))
        size = isRegularFile ? Int(status.st_size) : nil

        guard isatty(descriptor) == 0 else { throw .keyboard(file) }
        if let size, size > file.byteLimit {
            throw .tooLarge(file)
        }
    }

    /// The next `count` bytes. There are fewer only at the end of the file.
    func next(_ count: Int) throws(Fault) -> [UInt8] {
        guard !Task.isCancelled else { throw Fault(CancellationError()) }

        let bytes: [UInt8]
        switch storage {
        case .descriptor(let handle):
            bytes = try next(count, from: handle)
        case .memory(let all):
            bytes = Array(all.dropFirst(bytesRead).prefix(count))
        }

        bytesRead += bytes.count
        guard bytesRead <= file.byteLimit else { throw .tooLarge(file) }
        return bytes
    }

    private func next(_ count: Int, from handle: FileHandle) throws(Fault) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: count)
        var filled = 0
        while filled < count {
            let added = try readSome(from: handle, into: &bytes, at: filled)
            guard added > 0 else { break }
            filled += added
        }
        bytes.removeLast(count - filled)
        return bytes
    }

    /// Reads as much as has arrived, and tries again when a signal interrupts it.
    private func readSome(from handle: FileHandle, into bytes: inout [UInt8], at offset: Int)
        throws(Fault) -> Int
    {
        while true {
            let count = bytes.withUnsafeMutableBytes { buffer in
                let start = buffer.baseAddress?.advanced(by: offset)
                return read(handle.fileDescriptor, start, buffer.count - offset)
            }
            if count >= 0 {
                return count
            }
            guard errno == EINTR else { throw .unreadable(file, errorNumber: errno) }
        }
    }
}
