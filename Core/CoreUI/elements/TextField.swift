import CorePresentation

/// A line that can be typed in. It scrolls sideways to keep the cursor in view.
///
/// The field only draws. `Binding.text` turns keys into edits for the reducer to apply.
///
///     TextField(state.name, hint: "Name")
public struct TextField: Element {
    private let input: TextInput
    private let hint: String
    private let hasFocus: Bool

    /// Whether every character is drawn as a dot.
    var isSecret = false

    /// What Tab would add. It is shown faintly after the text.
    var completion = ""

    /// `hint` shows while the field is empty.
    public init(_ input: TextInput, hint: String = "", hasFocus: Bool = true) {
        self.input = input
        self.hint = hint
        self.hasFocus = hasFocus
    }

    /// One row.
    public func size(within width: Int) -> Size {
        Size(height: 1)
    }

    /// Draws the text, and places the cursor if the field has the focus.
    public func draw(on area: Area) {
        var beforeCursor = displayed(input.beforeCursor)
        if hasFocus {
            // The cursor needs a cell of its own after the text.
            beforeCursor = end(of: beforeCursor, fitting: area.width - 1)
            area.placeCursor(x: beforeCursor.cellWidth)
        }

        let typed = Text(beforeCursor + displayed(input.afterCursor))
        let suggestion = Text(input.text.isEmpty ? hint : completion, .muted)
        (typed + suggestion).draw(on: area)
    }

    private func displayed(_ text: String) -> String {
        isSecret ? String(repeating: "•", count: text.count) : text.printable()
    }

    /// As many of the last characters as fit in `width` cells.
    private func end(of text: String, fitting width: Int) -> String {
        var usedWidth = 0
        let lastCharacters = text.reversed().prefix { character in
            usedWidth += character.cellWidth
            return usedWidth <= width
        }
        return String(lastCharacters.reversed())
    }
}
