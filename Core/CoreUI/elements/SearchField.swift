import CorePresentation

/// The line that shows a `SearchState`. `Binding.search` gives it its keys.
///
///     SearchField(state.search, hint: "Title or author")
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
    public func size(within width: Int) -> Size {
        Size(height: 1)
    }

    /// Draws a slash and the query.
    public func draw(on area: Area) {
        line.draw(on: area)
    }
}
