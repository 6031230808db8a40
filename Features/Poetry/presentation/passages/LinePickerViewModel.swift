import CorePresentation

/// A line that can be marked, ready to be shown.
struct LineRow {
    let number: String
    let text: String
    let startsStanza: Bool
    let isInPassage: Bool
}

/// What the screen for choosing lines shows.
struct LinePickerViewState {
    let rows: Rows<LineRow>
    /// For example, `lines 3–6`.
    let passage: String
}

/// Puts the lines of a poem into rows.
struct LinePickerViewModel: ViewModel {
    let store: Store<LinePickerReducer>

    var viewState: LinePickerViewState {
        let lineNumbers = store.state.lineNumbers
        let rows = store.state.lines.rows { line in
            LineRow(
                number: String(line.id),
                text: line.text,
                startsStanza: line.startsStanza,
                isInPassage: lineNumbers?.contains(line.id) ?? false
            )
        }
        return LinePickerViewState(rows: rows, passage: lineNumbers?.asLineNumbers ?? "")
    }
}
