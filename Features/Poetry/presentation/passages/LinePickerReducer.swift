import CorePresentation

/// A line of verse under its number.
struct VerseLine: Equatable, Identifiable, Filterable, Sendable {
    let id: Int
    let text: String
    let startsStanza: Bool

    var filterText: String { text }
}

/// What can happen while the lines of a passage are chosen.
enum LinePickerEvent: Sendable {
    case list(ListEvent)
    case keepTapped
}

/// Lets the user mark the first and the last line of a passage.
struct LinePickerReducer: Reducer {
    struct State: Equatable {
        var lines: ListState<VerseLine>

        /// `lineIndex` is where the user was reading, among the poem's lines.
        init(poem: Poem, lineIndex: Int) {
            let texts = poem.lines
            let indices = poem.verseIndices
            let verses = zip(1..., indices).map { number, index in
                let startsStanza = index == 0 || texts[index - 1].isEmpty
                return VerseLine(id: number, text: texts[index], startsStanza: startsStanza)
            }

            lines = ListState(verses)
            lines.select(min(indices.count { $0 < lineIndex } + 1, indices.count))
        }

        /// The passage runs from the first marked line to the last, or else is the selected one.
        var lineNumbers: ClosedRange<Int>? {
            let chosen = lines.chosen
            guard let first = chosen.first, let last = chosen.last else { return nil }
            return first.id...last.id
        }
    }

    func reduce(_ state: inout State, _ event: LinePickerEvent) -> Effect<
        LinePickerEvent, ClosedRange<Int>
    > {
        switch event {
        case .list(let event):
            state.lines.apply(event)
            return .none

        case .keepTapped:
            guard let lineNumbers = state.lineNumbers else { return .none }
            return .merge(.back, .route(lineNumbers))
        }
    }
}
