import CZlib
import CoreDomain

/// One file of a ZIP archive, still packed.
struct ZipMember: Sendable {
    private static let storedMethod = 0
    private static let deflatedMethod = 8
    /// A negative window size tells zlib that the data has no header of its own.
    private static let rawWindowBits = -MAX_WBITS
    private static let systemFiles = ["__MACOSX", "Thumbs.db", "desktop.ini"]

    let path: String
    let method: Int
    let isEncrypted: Bool
    let checksum: Int
    /// The size that the archive states. Unpacking stops there, so a false one does no harm.
    let size: Int
    let packed: ArraySlice<UInt8>

    /// Whether it is a file that the user meant to pack.
    var isContent: Bool {
        let isJunk = path.split(separator: "/").contains { name in
            let isHidden = name.hasPrefix(".") && name != "."
            return isHidden || Self.systemFiles.contains(String(name))
        }
        return !isJunk && !path.hasSuffix("/")
    }

    /// A refusal names `file`.
    func unpacked(as file: InputFile) throws(Fault) -> [UInt8] {
        guard !isEncrypted else { throw .encrypted(file) }

        let bytes: [UInt8]
        switch method {
        case Self.storedMethod:
            bytes = Array(packed)
        case Self.deflatedMethod:
            bytes = try inflated(as: file)
        default:
            throw .unknownPacking(file)
        }

        let foundChecksum = Int(crc32_z(0, bytes, bytes.count))
        guard bytes.count == size, foundChecksum == checksum else { throw .damagedZip(file) }
        return bytes
    }

    private func inflated(as file: InputFile) throws(Fault) -> [UInt8] {
        // zlib keeps a pointer to the stream, so it must never move.
        let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
        stream.initialize(to: z_stream())
        defer {
            inflateEnd(stream)
            stream.deallocate()
        }
        let streamSize = Int32(MemoryLayout<z_stream>.size)
        guard inflateInit2_(stream, Self.rawWindowBits, ZLIB_VERSION, streamSize) == Z_OK else {
            throw .zlibUnavailable(file)
        }

        // The spare byte gives zlib somewhere to write even for an empty file.
        var bytes = [UInt8](repeating: 0, count: size + 1)
        let status = packed.withUnsafeBufferPointer { input in
            bytes.withUnsafeMutableBufferPointer { output in
                stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
                stream.pointee.avail_in = uInt(clamping: input.count)
                stream.pointee.next_out = output.baseAddress
                stream.pointee.avail_out = uInt(clamping: output.count)
                return inflate(stream, Z_FINISH)
            }
        }
        guard status == Z_STREAM_END else { throw .damagedZip(file) }

        bytes.removeLast(Int(stream.pointee.avail_out))
        return bytes
    }
}
