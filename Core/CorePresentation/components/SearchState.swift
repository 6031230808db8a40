/// What the user does to a search field.
public enum SearchEvent: Equatable, Sendable {
    case begin
    case edit(TextEdit)
    /// Typing ends, and the query stays.
    case submit
    case clear
}

/// A search field, which the user opens, types in, and then submits or clears.
///
///     case .search(let event):
///         let hasQueryChanged = state.search.apply(event)
///         return hasQueryChanged ? loadNotes(matching: state.search.query) : .none
public struct SearchState: Equatable, Sendable {
    package private(set) var input = TextInput()
    /// Whether typed characters go into the field.
    public private(set) var isEditing: Bool
    private let startsEditing: Bool

    /// Pass `isEditing` for a screen that exists to search. Its field stays open when cleared.
    public init(isEditing: Bool = false) {
        self.isEditing = isEditing
        startsEditing = isEditing
    }

    /// The text in the field.
    public var query: String {
        input.text
    }

    /// Whether clearing would change anything. If not, the same action leaves the screen.
    package var canClear: Bool {
        !query.isEmpty || (isEditing && !startsEditing)
    }

    /// Applies the event, and returns whether the query changed.
    @discardableResult
    public mutating func apply(_ event: SearchEvent) -> Bool {
        let oldQuery = query
        switch event {
        case .begin:
            isEditing = true
        case .edit(let edit):
            input.apply(edit)
        case .submit:
            isEditing = false
        case .clear:
            self = SearchState(isEditing: startsEditing)
        }
        return query != oldQuery
    }
}
