import CoreDomain

/// An open input file, read once from start to end.
///
///     let stream = try InputFile(path, megabytes: 100).open()
///     try stream.forEachLine { line, number in
///         print(number, String(decoding: line, as: UTF8.self))
///     }
///
/// The text is always UTF-8, with no byte order mark, and with line feeds as its only line ends.
public final class TextStream {
    private static let byteOrderMark = Array("\u{FEFF}".utf8)

    let file: InputFile
    private let source: ByteSource
    private var decoder: TextDecoder
    /// Reading stays one piece ahead, to know which piece is the last.
    private var undecoded: [UInt8]
    private var peeked: [UInt8]?
    /// A piece may end between the two bytes of a Windows line end.
    private var endedInCarriageReturn = false

    /// Reads as far as the first text, so that an empty or binary file is refused at once.
    init(_ file: InputFile) throws(Fault) {
        self.file = file
        source = try ByteSource(file)

        let start = try source.next()
        guard let layout = TextLayout(detectingIn: start) else {
            throw .binary(file, startingWith: start)
        }
        decoder = TextDecoder(layout: layout)
        undecoded = start

        var firstPiece = try next() ?? []
        while firstPiece.starts(with: Self.byteOrderMark) {
            firstPiece.removeFirst(Self.byteOrderMark.count)
        }
        if undecoded.isEmpty, firstPiece.allSatisfy(\.isBlank) {
            throw .empty(file)
        }
        peeked = firstPiece
    }

    /// The next piece, of about 256 kB, or `nil` at the end. A piece may end inside a line, but
    /// not inside a character.
    public func next() throws(Fault) -> [UInt8]? {
        if let piece = peeked.take() {
            return piece
        }
        guard !undecoded.isEmpty else { return nil }

        let bytes = try takeWholeCharacters()
        let text = try decoder.utf8(from: bytes)
        guard text.position(of: 0) == nil else { throw .binary(file, startingWith: bytes) }
        return normalizingLineEnds(in: text)
    }

    /// The next piece, left in place for the next read. It is enough to tell a file's format by.
    public func peek() throws(Fault) -> [UInt8] {
        peeked = try next()
        return peeked ?? []
    }

    /// How far the reading has come, under a label such as "12,000 films read".
    public func progress(_ label: String) -> WorkProgress {
        WorkProgress(label, done: source.position, of: source.size)
    }

    /// Passes each line without its line feed, and its number from 1. A line of more than `limit`
    /// bytes is refused.
    public func forEachLine(
        limit: Int = 1_000_000,
        _ body: (ArraySlice<UInt8>, _ number: Int) throws -> Void
    ) throws {
        var unread: [UInt8] = []
        var number = 1

        func checkLength(_ length: Int) throws(Fault) {
            guard length <= limit else { throw .lineTooLong(file, number: number, limit: limit) }
        }

        while let piece = try next() {
            unread += piece
            var lineStart = 0
            while let lineEnd = unread.position(of: .lineFeed, from: lineStart) {
                try checkLength(lineEnd - lineStart)
                try body(unread[lineStart..<lineEnd], number)
                lineStart = lineEnd + 1
                number += 1
            }
            unread.removeFirst(lineStart)
            try checkLength(unread.count)
        }

        if !unread.isEmpty {
            try body(unread[...], number)
        }
    }

    /// Takes the undecoded piece, but leaves an unfinished character at its end for the next.
    private func takeWholeCharacters() throws(Fault) -> [UInt8] {
        var bytes = undecoded
        undecoded = try source.next()
        guard !undecoded.isEmpty else { return bytes }

        let unfinishedCount = decoder.layout.unfinishedCount(atEndOf: bytes)
        undecoded.insert(contentsOf: bytes.suffix(unfinishedCount), at: 0)
        bytes.removeLast(unfinishedCount)
        return bytes
    }

    /// Turns each `\r\n`, and each `\r` that stands alone, into `\n`.
    private func normalizingLineEnds(in text: [UInt8]) -> [UInt8] {
        guard endedInCarriageReturn || text.position(of: .carriageReturn) != nil else {
            return text
        }

        var result: [UInt8] = []
        result.reserveCapacity(text.count)
        var followsCarriageReturn = endedInCarriageReturn
        for byte in text {
            if byte == .carriageReturn {
                result.append(.lineFeed)
            } else if byte != .lineFeed || !followsCarriageReturn {
                result.append(byte)
            }
            followsCarriageReturn = byte == .carriageReturn
        }
        endedInCarriageReturn = followsCarriageReturn
        return result
    }
}
