/// A list as a view sees it. `ListState.rows` makes one, and a `Table` draws it.
///
///     var viewState: Rows<NoteRow> {
///         store.state.notes.rows(NoteRow.init)
///     }
public struct Rows<Row> {
    /// How many rows pass the filter.
    public let count: Loadable<Int>
    /// The index of the selected row.
    public let selection: Int
    /// Makes the row at an index below `count`.
    public let row: (Int) -> Row
    /// This is `nil` for a list that cannot be filtered.
    package let filter: SearchState?
    package let unfilteredCount: Int
    package let markCount: Int
    package let isMarked: (Int) -> Bool
    /// The marked rows, or else the selected one.
    package let chosenRows: () -> [Row]

    /// Whether there is no row to act on, also while loading.
    public var isEmpty: Bool {
        (count.value ?? 0) == 0
    }

    /// Whether an error stands in place of the rows.
    public var hasFailed: Bool {
        guard case .failed = count else { return false }
        return true
    }

    /// The row that the selection is on, such as for a side pane.
    public var selected: Row? {
        isEmpty ? nil : row(selection)
    }
}
