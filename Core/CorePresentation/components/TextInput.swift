/// What a key does to a line of text.
public enum TextEdit: Equatable, Sendable {
    case insert(String)
    case replace(String)
    case left, right, start, end
    case deleteBackward, deleteForward, deleteWord, deleteToStart, deleteToEnd
}

/// A line of text with a cursor.
public struct TextInput: Equatable, Sendable {
    /// Keeps a runaway paste from slowing every frame.
    private static let longest = 10_000

    package private(set) var beforeCursor: String
    package private(set) var afterCursor = ""

    /// Starts with the cursor at the end.
    public init(_ text: String = "") { beforeCursor = text }

    /// The whole line.
    public var text: String { beforeCursor + afterCursor }

    /// Makes the edit. Pasted line breaks become spaces.
    public mutating func apply(_ edit: TextEdit) {
        switch edit {
        case .insert(let added):
            let line = added.split(whereSeparator: \.isNewline).joined(separator: " ").printable()
            beforeCursor += line.prefix(max(0, Self.longest - text.count))
        case .replace(let line):
            self = TextInput()
            apply(.insert(line))
        case .left: afterCursor = (beforeCursor.popLast().map(String.init) ?? "") + afterCursor
        case .right:
            beforeCursor += afterCursor.prefix(1)
            apply(.deleteForward)
        case .start: (beforeCursor, afterCursor) = ("", text)
        case .end: self = TextInput(text)
        case .deleteBackward: beforeCursor = String(beforeCursor.dropLast())
        case .deleteForward: afterCursor = String(afterCursor.dropFirst())
        case .deleteWord:
            while beforeCursor.last.map(Self.isBreak) == true { beforeCursor.removeLast() }
            while beforeCursor.last.map(Self.isBreak) == false { beforeCursor.removeLast() }
        case .deleteToStart: beforeCursor = ""
        case .deleteToEnd: afterCursor = ""
        }
    }

    private static func isBreak(_ character: Character) -> Bool {
        character.isWhitespace || character == "/"
    }
}
