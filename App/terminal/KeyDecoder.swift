import CoreUI

/// Turns the bytes from a terminal into keys, wherever the reads happen to split them.
struct KeyDecoder {
    private enum State {
        case ground, escape
        /// After `ESC [` or `ESC O`, until a final letter.
        case sequence
        /// A terminal's reply, which ends with BEL or `ESC \`.
        case string
        case paste
    }

    private static let escape: UInt8 = 0x1B
    private static let endOfPaste = Array("\u{1B}[201~".utf8)
    private static let longestPaste = 100_000

    private var state = State.ground
    private var pending: [UInt8] = []

    /// How many milliseconds to wait for more before calling `timeOut`, or `nil` if nothing is unfinished.
    var patience: Int32? {
        switch state {
        case .ground: nil
        case .escape: 50
        case .sequence, .string: 500
        case .paste: 3000
        }
    }

    /// Silence shows that an escape byte was the Esc key, and ends anything else that was left open.
    mutating func timeOut() -> [Key] {
        defer { enter(.ground) }
        return state == .escape
            ? [.escape] : state == .paste ? [.paste(String(decoding: pending, as: UTF8.self))] : []
    }

    mutating func decode(_ bytes: some Sequence<UInt8>) -> [Key] {
        bytes.flatMap { decode(byte: $0) }
    }

    private mutating func decode(byte: UInt8) -> [Key] {
        switch (state, Unicode.Scalar(byte)) {
        case (.paste, _): return paste(byte)
        case (.escape, "\0"..."\u{1F}"): return timeOut() + decode(byte: byte)
        case (_, "\u{1B}"): enter(.escape)
        case (.ground, _): return character(byte)
        case (.escape, "["), (.escape, "O"): enter(.sequence)
        case (.escape, "]"), (.escape, "P"), (.escape, "_"), (.escape, "^"): enter(.string)
        case (.escape, _), (.string, "\u{7}"): enter(.ground)
        case (_, "\u{3}"): return timeOut() + decode(byte: byte)
        case (.string, _): break
        // The Linux console writes its function keys with a second bracket.
        case (.sequence, "[") where pending.isEmpty: pending.append(byte)
        case (.sequence, "@"..."~"):
            let sequence = String(decoding: pending + [byte], as: UTF8.self)
            enter(sequence == "200~" ? .paste : .ground)
            return Self.sequences[sequence].map { [$0] } ?? []
        case (.sequence, _): if pending.count < 32 { pending.append(byte) }
        }
        return []
    }

    private mutating func character(_ byte: UInt8) -> [Key] {
        if UTF8.isContinuation(byte) { pending.append(byte) } else { pending = [byte] }
        guard let text = String(validating: pending, as: UTF8.self) else { return [] }
        pending = []
        switch byte {
        case 9: return [.tab]
        case 10, 13: return [.enter]
        case 8, 127: return [.backspace]
        case 1...26: return [.control(Character(Unicode.Scalar(byte + 96)))]
        case 0...31: return []
        default: return text.map(Key.character)
        }
    }

    private mutating func paste(_ byte: UInt8) -> [Key] {
        let marker = Self.endOfPaste
        pending.append(byte)
        if pending.count > Self.longestPaste {
            pending.remove(at: pending.count - marker.count - 1)
        }
        guard pending.suffix(marker.count).elementsEqual(marker) else { return [] }
        pending.removeLast(marker.count)
        return timeOut()
    }

    private mutating func enter(_ next: State) { (state, pending) = (next, []) }

    private static let sequences: [String: Key] = [
        "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .backTab,
        "P": .f1, "M": .enter,
        "1~": .home, "7~": .home, "4~": .end, "8~": .end, "3~": .delete, "5~": .pageUp,
        "6~": .pageDown, "11~": .f1,
    ]
}
