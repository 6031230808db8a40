package struct PaletteViewState {
    package let query: TextInput
    package let entries: Rows<PaletteEntry>
    package let isSearching: Bool
    /// What the list leaves out, and why.
    package let remarks: [String]
}

/// Offers the palette's entries, and says which features have more or could not be searched.
package struct PaletteViewModel: ViewModel {
    package let store: Store<PaletteReducer>
    private let sourceNames: [String]

    package init(_ reducer: PaletteReducer) {
        store = Store(reducer, state: reducer.initialState)
        sourceNames = reducer.sources.map(\.name)
    }

    package var viewState: PaletteViewState {
        let state = store.state
        return PaletteViewState(
            query: state.query,
            entries: state.entries.rows(\.self),
            isSearching: state.isSearching,
            remarks: remarks(on: state.answers)
        )
    }

    private func remarks(on answers: [Loadable<[PaletteEntry]>]) -> [String] {
        var remarks: [String] = []
        var namesWithMore: [String] = []

        for (name, answer) in zip(sourceNames, answers) {
            if case .failed(let message) = answer {
                remarks.append("\(name) could not be searched. \(message)")
            } else if (answer.value?.count ?? 0) > PaletteReducer.mostFromOneSource {
                namesWithMore.append(name)
            }
        }

        if !namesWithMore.isEmpty {
            let names = namesWithMore.joined(separator: ", ")
            remarks.append("There is more in \(names). Keep typing to narrow it down.")
        }
        return remarks
    }
}
