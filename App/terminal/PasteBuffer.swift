import CoreFeature
import CoreUI

/// Collects pasted bytes until the terminal marks their end.
struct PasteBuffer {
    /// This holds the longest paste that the navigator takes, even if it is all long emoji.
    static let capacity = Navigator.longestPaste * 32

    private static let endMarker = Array("\u{1B}[201~".utf8)

    private var bytes: [UInt8] = []
    private var hasOverflowed = false

    var isComplete: Bool {
        bytes.last == Self.endMarker.last
            && bytes.suffix(Self.endMarker.count).elementsEqual(Self.endMarker)
    }

    mutating func append(_ byte: UInt8) {
        if bytes.count == Self.capacity {
            // Only what may be the start of the end marker still matters.
            bytes.removeFirst(bytes.count - Self.endMarker.count)
            hasOverflowed = true
        }
        bytes.append(byte)
    }

    /// Empties the buffer, and returns what was pasted.
    mutating func take() -> Key {
        defer { self = PasteBuffer() }

        // A part must never pass for the whole. The navigator refuses this, and tells the user.
        if hasOverflowed {
            return .paste(String(repeating: " ", count: Navigator.longestPaste + 1))
        }
        let text = isComplete ? bytes.dropLast(Self.endMarker.count) : bytes[...]
        return .paste(String(decoding: text, as: UTF8.self))
    }
}
