/// What the user can do to any list. A reducer passes it to `ListState.apply`.
public enum ListEvent: Equatable, Sendable {
    case moved(Move)
    case filter(SearchEvent)
    /// Marks the selected item or takes its mark away, and moves to the next.
    case markToggled
    /// Marks every item that passes the filter.
    case allMarked
    case marksCleared
}

/// An item of a list that the user can filter by typing. Conform in `presentation/`:
///
///     extension Note: Filterable {
///         var filterText: String { "\(title) \(text)" }
///     }
public protocol Filterable {
    /// The item passes when this holds every typed word, ignoring case and accents.
    var filterText: String { get }
}
