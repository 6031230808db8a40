import CoreUI

/// Turns the bytes from a terminal into keys and clicks, wherever the reads happen to split them.
///
///     var decoder = KeyDecoder()
///     decoder.decode("a\u{1B}".utf8)  // [.key("a")]
///     decoder.decode("[B".utf8)       // [.key(.down)]
struct KeyDecoder {
    private enum State {
        /// Between keys, or inside a character of several bytes.
        case text
        /// After an escape byte, which is either the Esc key or the start of something longer.
        case escape
        /// After `ESC [` or `ESC O`, until a final letter.
        case sequence
        /// Inside a terminal's reply, which ends with a bell or `ESC \`.
        case reply
        case paste
    }

    /// No key's sequence is nearly this long, so further bytes need not be kept.
    private static let longestSequence = 32

    private static let startOfPaste = "200~"

    /// Terminals differ in what they send for some keys, so those have several sequences.
    private static let keysBySequence: [String: Key] = [
        "A": .up,
        "B": .down,
        "C": .right,
        "D": .left,
        "H": .home,
        "1~": .home,
        "7~": .home,
        "F": .end,
        "4~": .end,
        "8~": .end,
        "5~": .pageUp,
        "6~": .pageDown,
        "3~": .delete,
        "Z": .backTab,
        "M": .enter,
        "P": .f1,
        "11~": .f1,
    ]

    private var state = State.text
    private var pendingBytes: [UInt8] = []
    private var paste = PasteBuffer()

    /// How long to wait for more bytes before calling `timeOut`, or `nil` if nothing is unfinished.
    ///
    /// The Esc key must feel instant. What has clearly begun gets time to cross a slow connection.
    var timeout: Duration? {
        switch state {
        case .text: nil
        case .escape: .milliseconds(50)
        case .sequence, .reply: .milliseconds(500)
        case .paste: .seconds(3)
        }
    }

    mutating func decode(_ bytes: some Sequence<UInt8>) -> [TerminalInput] {
        bytes.flatMap { decode(byte: $0) }
    }

    /// Silence shows that an escape byte was the Esc key, and ends anything else that was open.
    mutating func timeOut() -> [TerminalInput] {
        defer { enter(.text) }
        return switch state {
        case .escape: [.key(.escape)]
        case .paste: [.key(paste.take())]
        case .text, .sequence, .reply: []
        }
    }

    private mutating func decode(byte: UInt8) -> [TerminalInput] {
        let scalar = Unicode.Scalar(byte)
        switch (state, scalar) {
        case (.paste, _):
            paste.append(byte)
            return paste.isComplete ? timeOut() : []
        case (.escape, "\0"..<" "), (.sequence, .controlC), (.reply, .controlC):
            // These bytes cannot continue what is open, so it ends and they count as keys.
            return timeOut() + decode(byte: byte)
        case (_, .escape):
            enter(.escape)
        case (.text, _):
            return continueCharacter(with: byte)
        case (.sequence, _):
            return continueSequence(with: byte)
        case (.escape, _):
            enter(Self.state(afterEscapeAnd: scalar))
        case (.reply, .bell):
            enter(.text)
        case (.reply, _):
            break
        }
        return []
    }

    private static func state(afterEscapeAnd scalar: Unicode.Scalar) -> State {
        switch scalar {
        case "[", "O": .sequence
        case "]", "P", "_", "^": .reply
        default: .text
        }
    }

    private mutating func continueSequence(with byte: UInt8) -> [TerminalInput] {
        // The Linux console writes its function keys with a second bracket: F1 is `ESC [ [ A`.
        let isSecondBracket = byte == UInt8(ascii: "[") && pendingBytes.isEmpty
        let isFinal = (UInt8(ascii: "@")...UInt8(ascii: "~")).contains(byte) && !isSecondBracket
        if pendingBytes.count < Self.longestSequence {
            pendingBytes.append(byte)
        }
        guard isFinal else { return [] }

        let sequence = String(decoding: pendingBytes, as: UTF8.self)
        enter(sequence == Self.startOfPaste ? .paste : .text)
        if let key = Self.keysBySequence[sequence] {
            return [.key(key)]
        }
        guard let mouseInput = TerminalInput(mouseReport: sequence) else { return [] }
        return [mouseInput]
    }

    private mutating func continueCharacter(with byte: UInt8) -> [TerminalInput] {
        if !UTF8.isContinuation(byte) {
            pendingBytes = []
        }
        pendingBytes.append(byte)
        guard let text = String(validating: pendingBytes, as: UTF8.self) else { return [] }
        pendingBytes = []

        switch Unicode.Scalar(byte) {
        case "\t":
            return [.key(.tab)]
        case "\n", "\r":
            return [.key(.enter)]
        case .backspace, .delete:
            return [.key(.backspace)]
        case .controlA ... .controlZ:
            let letter = Unicode.Scalar(UInt8(ascii: "a") + byte - 1)
            return [.key(.control(Character(letter)))]
        case "\0"..<" ":
            return []
        default:
            return text.map { .key(.character($0)) }
        }
    }

    private mutating func enter(_ newState: State) {
        state = newState
        pendingBytes = []
    }
}

extension Unicode.Scalar {
    fileprivate static let controlA: Self = "\u{1}"
    fileprivate static let controlC: Self = "\u{3}"
    fileprivate static let bell: Self = "\u{7}"
    fileprivate static let backspace: Self = "\u{8}"
    fileprivate static let controlZ: Self = "\u{1A}"
    fileprivate static let escape: Self = "\u{1B}"
    fileprivate static let delete: Self = "\u{7F}"
}
