import CorePresentation

/// A line that can be typed in. It scrolls sideways to keep the cursor in view. `Binding.text` feeds it.
public struct TextField: Element {
    private let input: TextInput
    private let hint: String
    private let hasFocus: Bool
    var isSecret = false
    /// Shown faintly after the text: what Tab would add.
    var completion = ""

    /// `hint` shows while the field is empty.
    public init(_ input: TextInput, hint: String = "", hasFocus: Bool = true) {
        (self.input, self.hint, self.hasFocus) = (input, hint, hasFocus)
    }

    /// One row.
    public func size(within width: Int) -> Size { Size(height: 1) }

    /// Draws the text, and places the cursor if the field has the focus.
    public func draw(on area: Area) {
        var room = area.width - 1
        let visible = shown(input.beforeCursor).reversed().prefix {
            room -= $0.cellWidth
            return room >= 0 || !hasFocus
        }
        let before = String(visible.reversed())
        let faint = input.text.isEmpty ? hint : completion
        (Text(before + shown(input.afterCursor)) + Text(faint, .muted)).draw(on: area)
        if hasFocus { area.placeCursor(x: before.cellWidth) }
    }

    private func shown(_ text: String) -> String {
        isSecret ? String(repeating: "•", count: text.count) : text.printable()
    }
}

/// The line for a `SearchState`. `Binding.search` feeds it.
public struct SearchField: Element {
    private let line: HStack

    /// `hint` shows while the field is empty.
    public init(_ state: SearchState, hint: String) {
        line = HStack(spacing: 1) {
            Text("/", state.isEditing ? .accent : .muted)
            TextField(state.input, hint: hint, hasFocus: state.isEditing)
        }
    }

    /// One row.
    public func size(within width: Int) -> Size { Size(height: 1) }

    /// Draws a slash and the query.
    public func draw(on area: Area) { line.draw(on: area) }
}
