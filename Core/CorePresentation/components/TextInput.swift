/// One step of editing text.
public enum TextEdit: Equatable, Sendable {
    case insert(String)
    case replace(String)
    case left, right, start, end
    case deleteBackward, deleteForward, deleteWord, deleteToStart, deleteToEnd
}

/// Text with a cursor.
///
///     var input = TextInput("fern")
///     input.apply(.insert("s"))
///     input.text  // "ferns"
public struct TextInput: Equatable, Sendable {
    package private(set) var beforeCursor: String
    package private(set) var afterCursor = ""
    package let isMultiline: Bool

    /// One line, with the cursor at its end.
    public init(_ text: String = "") {
        self.init(text, isMultiline: false)
    }

    package init(_ text: String, isMultiline: Bool) {
        beforeCursor = text
        self.isMultiline = isMultiline
    }

    /// The whole text.
    public var text: String {
        beforeCursor + afterCursor
    }

    /// Makes the edit. In a single line, inserted line breaks become spaces. In several lines, the
    /// start and the end are those of the cursor's line.
    public mutating func apply(_ edit: TextEdit) {
        switch edit {
        case .insert(let added):
            beforeCursor += cleaned(added)
        case .replace(let newText):
            beforeCursor = cleaned(newText)
            afterCursor = ""
        case .left:
            moveLeft(by: 1)
        case .right:
            moveRight(by: 1)
        case .start:
            moveLeft(by: distanceToStart)
        case .end:
            moveRight(by: distanceToEnd)
        case .deleteBackward:
            beforeCursor = String(beforeCursor.dropLast())
        case .deleteForward:
            afterCursor = String(afterCursor.dropFirst())
        case .deleteWord:
            deleteWord()
        case .deleteToStart:
            beforeCursor.removeLast(distanceToStart)
        case .deleteToEnd:
            afterCursor.removeFirst(distanceToEnd)
        }
    }

    /// Moves to the same column of the line above, and returns whether there is one.
    mutating func moveUp() -> Bool {
        guard isMultiline, beforeCursor.contains(where: \.isNewline) else { return false }
        let column = distanceToStart
        moveLeft(by: column + 1)
        moveLeft(by: max(0, distanceToStart - column))
        return true
    }

    /// Moves to the same column of the line below, and returns whether there is one.
    mutating func moveDown() -> Bool {
        guard isMultiline, afterCursor.contains(where: \.isNewline) else { return false }
        let column = distanceToStart
        moveRight(by: distanceToEnd + 1)
        moveRight(by: min(column, distanceToEnd))
        return true
    }

    private var distanceToStart: Int {
        guard isMultiline else { return beforeCursor.count }
        return beforeCursor.reversed().prefix { !$0.isNewline }.count
    }

    private var distanceToEnd: Int {
        guard isMultiline else { return afterCursor.count }
        return afterCursor.prefix { !$0.isNewline }.count
    }

    private mutating func moveLeft(by count: Int) {
        afterCursor = beforeCursor.suffix(count) + afterCursor
        beforeCursor = String(beforeCursor.dropLast(count))
    }

    private mutating func moveRight(by count: Int) {
        beforeCursor += afterCursor.prefix(count)
        afterCursor = String(afterCursor.dropFirst(count))
    }

    /// A slash ends a word too, so that a path loses one folder at a time.
    private mutating func deleteWord() {
        func endsWord(_ character: Character) -> Bool {
            character.isWhitespace || character == "/"
        }
        while let last = beforeCursor.last, endsWord(last) {
            beforeCursor.removeLast()
        }
        while let last = beforeCursor.last, !endsWord(last) {
            beforeCursor.removeLast()
        }
    }

    private func cleaned(_ added: String) -> String {
        let lines = added.split(
            omittingEmptySubsequences: !isMultiline,
            whereSeparator: \.isNewline
        )
        return lines.map { String($0).printable() }.joined(separator: isMultiline ? "\n" : " ")
    }
}
