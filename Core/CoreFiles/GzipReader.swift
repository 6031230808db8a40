import CZlib
import CoreDomain

/// Unpacks a gzip file with zlib as it is read, up to the file's limit.
///
/// A file may hold several members one after another, as `cat a.gz b.gz` makes it, and may be
/// padded with zeros at its end. Anything else, or a wrong checksum, is refused as damage.
final class GzipReader {
    private enum Place {
        case insideMember, afterMember, inPadding
    }

    /// The bytes that every gzip file starts with.
    static let signature: [UInt8] = [0x1F, 0x8B]

    /// Adding 16 to the window size tells zlib to expect gzip's header and checksum.
    private static let gzipWindowBits = MAX_WBITS + 16

    private let file: InputFile
    private let rawFile: RawFile
    /// zlib keeps a pointer to the stream, so it must never move.
    private let stream: UnsafeMutablePointer<z_stream>
    private var packed: ArraySlice<UInt8>
    private var place = Place.insideMember
    private var unpackedCount = 0

    /// `start` is what has already been read from `rest`.
    init(_ file: InputFile, start: [UInt8], rest: RawFile) throws(Fault) {
        self.file = file
        rawFile = rest
        packed = start[...]
        stream = .allocate(capacity: 1)
        stream.initialize(to: z_stream())

        let streamSize = Int32(MemoryLayout<z_stream>.size)
        guard inflateInit2_(stream, Self.gzipWindowBits, ZLIB_VERSION, streamSize) == Z_OK else {
            throw .zlibUnavailable(file)
        }
    }

    deinit {
        inflateEnd(stream)
        stream.deallocate()
    }

    /// The next `count` unpacked bytes. There are fewer only at the end of the file.
    func next(_ count: Int) throws(Fault) -> [UInt8] {
        guard !Task.isCancelled else { throw Fault(CancellationError()) }

        var bytes = [UInt8](repeating: 0, count: count)
        var filled = 0
        while filled < count, try hasMorePackedBytes() {
            if place == .insideMember {
                filled += try unpack(into: &bytes, at: filled)
            } else {
                try passEndOfMember()
            }
        }
        bytes.removeLast(count - filled)

        unpackedCount += filled
        guard unpackedCount <= file.byteLimit else { throw .tooLarge(file) }
        return bytes
    }

    /// Reads on when the packed bytes are used up. Throws when the file ends inside a member.
    private func hasMorePackedBytes() throws(Fault) -> Bool {
        if packed.isEmpty {
            packed = try rawFile.next(ByteSource.pieceSize)[...]
        }
        if packed.isEmpty, place == .insideMember {
            throw .damagedGzip(file)
        }
        return !packed.isEmpty
    }

    /// Calls zlib once, and returns how many bytes it wrote.
    private func unpack(into bytes: inout [UInt8], at offset: Int) throws(Fault) -> Int {
        let room = bytes.count - offset
        let status = packed.withUnsafeBufferPointer { input in
            bytes.withUnsafeMutableBufferPointer { output in
                stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
                stream.pointee.avail_in = uInt(input.count)
                stream.pointee.next_out = output.baseAddress?.advanced(by: offset)
                stream.pointee.avail_out = uInt(room)
                return inflate(stream, Z_NO_FLUSH)
            }
        }
        guard status == Z_OK || status == Z_STREAM_END else { throw .damagedGzip(file) }

        if status == Z_STREAM_END {
            place = .afterMember
        }
        packed = packed.suffix(Int(stream.pointee.avail_in))
        return room - Int(stream.pointee.avail_out)
    }

    /// Starts on the next member, or skips the zeros after the last.
    private func passEndOfMember() throws(Fault) {
        if place == .afterMember, packed.first != 0 {
            inflateReset(stream)
            place = .insideMember
            return
        }

        guard packed.allSatisfy({ $0 == 0 }) else { throw .damagedGzip(file) }
        place = .inPadding
        packed = []
    }
}
