import CoreDomain
import CorePresentation
import CoreUI

/// Input by line, as plain mode reads it.
extension Navigator {
    /// Takes the name of a key, a character, or the text for a field and then Enter.
    package func enter(line: String) async {
        if !unfinishedLines.isEmpty {
            await fillField(with: line)
        } else if line.isEmpty {
            press(.enter)
        } else if let key = Key(name: line) {
            press(key)
        } else if isText(.paste(line)) {
            await fillField(with: line)
        } else if line.count == 1, let character = line.first {
            press(.character(character))
        } else {
            let message = "'\(line)' is not a key. Type one key to a line, or ? to list them."
            show(Notice(failure: message))
        }
        await settle()
    }

    /// In a text area, a line that ends in a backslash is continued by the next.
    private func fillField(with line: String) async {
        guard let field = currentKeyMap.field else { return }
        let continues = field.isMultiline && line.hasSuffix("\\")
        let lines = unfinishedLines + [continues ? String(line.dropLast()) : line]
        unfinishedLines = continues ? lines : []

        let text = lines.joined(separator: "\n")
        guard text.count <= Self.longestPaste else { return refuseLongPaste() }

        Trace.record(.key, "line")
        clearNotice()
        field.replaceText?(text)()
        await settle()
        if !continues {
            press(.enter)
        }
    }
}
