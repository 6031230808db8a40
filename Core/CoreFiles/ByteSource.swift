import CoreDomain

/// The bytes of an input file, piece by piece, and unpacked if they are gzipped.
final class ByteSource {
    /// Large enough that a gigabyte takes few reads, and small enough to stay in the CPU's cache.
    static let pieceSize = 256 * 1024

    private let rawFile: RawFile
    private let gzip: GzipReader?
    /// The start of a plain file, which was read to see whether it is gzipped.
    private var firstPiece: [UInt8]?

    init(_ file: InputFile) throws(Fault) {
        rawFile = try RawFile(file)

        let start = try rawFile.next(Self.pieceSize)
        if start.starts(with: GzipReader.signature) {
            gzip = try GzipReader(file, start: start, rest: rawFile)
        } else {
            gzip = nil
            firstPiece = start
        }
    }

    /// The size on disk, which a pipe does not have.
    var size: Int? { rawFile.size }

    /// How much of `size` has been read.
    var position: Int { rawFile.bytesRead }

    /// A full piece, a shorter one at the end, and then empty ones.
    func next() throws(Fault) -> [UInt8] {
        if let gzip {
            return try gzip.next(Self.pieceSize)
        }
        if let piece = firstPiece.take() {
            return piece
        }
        return try rawFile.next(Self.pieceSize)
    }
}
