import CoreDomain

/// An open input file, read once from start to end as UTF-8 with no byte order mark and with line feeds only.
public final class TextStream {
    let file: InputFile
    private let source: ByteSource
    private let encoding: TextEncoding
    private var undecoded: [UInt8]
    private var ready: [UInt8]?
    private var followsCarriageReturn = false

    /// Reads as far as the first text, so that an empty or binary file is refused at once.
    init(_ file: InputFile) throws(Fault) {
        self.file = file
        source = try ByteSource(file)
        let start = try source.next()
        guard let encoding = TextEncoding(detectingIn: start) else {
            throw .binary(file, startingWith: start)
        }
        self.encoding = encoding
        undecoded = start
        var first = try next() ?? []
        while first.starts(with: "\u{FEFF}".utf8) { first.removeFirst(3) }
        guard !undecoded.isEmpty || first.contains(where: { $0 > 0x20 }) else { throw .empty(file) }
        ready = first
    }

    /// The next piece, of about 256 kB, or `nil` at the end. A piece may end inside a line, but not in a character.
    public func next() throws(Fault) -> [UInt8]? {
        if let piece = ready.take() { return piece }
        guard !undecoded.isEmpty else { return nil }
        var bytes = undecoded
        undecoded = try source.next()
        if !undecoded.isEmpty {
            let unfinished = encoding.unfinished(in: bytes)
            undecoded.insert(contentsOf: bytes.suffix(unfinished), at: 0)
            bytes.removeLast(unfinished)
        }
        let text = encoding.utf8(from: bytes)
        guard text.position(of: 0) == nil else { throw .binary(file, startingWith: bytes) }
        return withLineFeeds(text)
    }

    /// The next piece, left in place for the next read: enough to tell a file's format by.
    public func peek() throws(Fault) -> [UInt8] {
        ready = try next()
        return ready ?? []
    }

    /// How far the reading has come, under a label such as "12,000 films read".
    public func progress(_ label: String) -> WorkProgress {
        WorkProgress(label, done: source.position, of: source.size)
    }

    /// Passes each line without its line feed, and its number from 1. A line of more than `limit` bytes is refused.
    public func forEachLine(
        limit: Int = 1_000_000,
        _ body: (ArraySlice<UInt8>, _ number: Int) throws -> Void
    ) throws {
        var (bytes, number) = ([UInt8](), 1)
        func check(length: Int) throws(Fault) {
            guard length > limit else { return }
            throw Fault(
                "Line \(number) of \(file.name) is longer than the limit of \(limit) bytes.",
                remedy: "Check that it is the file you meant."
            )
        }
        while let piece = try next() {
            bytes += piece
            var start = 0
            while let end = bytes.position(of: .lineFeed, from: start) {
                try check(length: end - start)
                try body(bytes[start..<end], number)
                (start, number) = (end + 1, number + 1)
            }
            bytes.removeFirst(start)
            try check(length: bytes.count)
        }
        if !bytes.isEmpty { try body(bytes[...], number) }
    }

    private func withLineFeeds(_ text: [UInt8]) -> [UInt8] {
        guard followsCarriageReturn || text.position(of: .carriageReturn) != nil else {
            return text
        }
        var (result, follows) = ([UInt8](), followsCarriageReturn)
        result.reserveCapacity(text.count)
        for byte in text {
            if !(follows && byte == .lineFeed) {
                result.append(byte == .carriageReturn ? .lineFeed : byte)
            }
            follows = byte == .carriageReturn
        }
        followsCarriageReturn = follows
        return result
    }
}
