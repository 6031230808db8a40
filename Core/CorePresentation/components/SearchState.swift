/// What a key does to a search field.
public enum SearchEvent: Equatable, Sendable {
    case begin
    case edit(TextEdit)
    /// Enter: the query stays, and keys go back to the list.
    case submit
    case clear
}

/// A search field that `/` opens, Enter leaves and Esc clears.
public struct SearchState: Equatable, Sendable {
    package private(set) var input = TextInput()
    /// Whether typed characters go into the field.
    public private(set) var isEditing: Bool
    private let restsOpen: Bool

    /// Pass `isEditing` for a screen that exists to search: there, Esc in the empty field goes back.
    public init(isEditing: Bool = false) {
        self.isEditing = isEditing
        restsOpen = isEditing
    }

    /// The text in the field.
    public var query: String { input.text }

    package var canClear: Bool {
        self != SearchState(isEditing: restsOpen) && !(restsOpen && query.isEmpty)
    }

    /// Applies the event, and returns whether the query changed.
    @discardableResult
    public mutating func apply(_ event: SearchEvent) -> Bool {
        let before = query
        switch event {
        case .begin: isEditing = true
        case .edit(let edit): input.apply(edit)
        case .submit: isEditing = false
        case .clear: self = SearchState(isEditing: restsOpen)
        }
        return query != before
    }
}
