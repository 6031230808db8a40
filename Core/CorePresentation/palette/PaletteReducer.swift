import CoreDomain

package enum PaletteEvent: Sendable {
    case queryEdited(TextEdit)
    case moved(Move)
    case sourceAnswered(index: Int, Loadable<[PaletteEntry]>)
    case chooseTapped
    case closeTapped
}

/// Ranks actions, screens and the user's own things by what was typed, and closes with the chosen
/// entry as its route.
package struct PaletteReducer: Reducer {
    package typealias Effect = CorePresentation.Effect<PaletteEvent, PaletteEntry>

    package struct State: Equatable, Sendable {
        var query = TextInput()
        var entries: ListState<PaletteEntry>
        /// What each source has found for the query, in the order of the sources.
        var answers: [Loadable<[PaletteEntry]>] = []
        /// Whether the user has picked a row, which later answers must then leave selected.
        var hasMoved = false
        /// Whether the user chose before every source had answered.
        var choosesOnArrival = false

        var isSearching: Bool {
            answers.contains(.loading)
        }
    }

    /// A few from each feature keep the list short. The palette says when a feature has more.
    static let mostFromOneSource = 8

    /// The actions and screens, which need no search.
    let knownEntries: [PaletteEntry]
    let sources: [PaletteSource]

    package init(entries: [PaletteEntry], sources: [PaletteSource]) {
        knownEntries = PaletteEntry.numbering(entries, wasFound: false)
        self.sources = sources
    }

    var initialState: State {
        State(entries: ListState(knownEntries))
    }

    package func reduce(_ state: inout State, _ event: PaletteEvent) -> Effect {
        switch event {
        case .queryEdited(let edit):
            let oldText = state.query.text
            state.query.apply(edit)
            return state.query.text == oldText ? .none : search(&state)

        case .moved(let move):
            state.entries.move(move)
            state.hasMoved = true
            return .none

        case .sourceAnswered(let index, let answer):
            state.answers[index] = answer
            rank(&state)
            return state.choosesOnArrival ? choose(&state) : .none

        case .chooseTapped:
            return choose(&state)

        case .closeTapped:
            return .back
        }
    }

    private func search(_ state: inout State) -> Effect {
        let text = state.query.text.trimmed
        state.hasMoved = false
        state.choosesOnArrival = false
        state.answers = text.isEmpty ? [] : sources.map { _ in .loading }
        rank(&state)

        return text.isEmpty ? .cancel(.content) : .load(each: answers(to: text), as: \.self)
    }

    /// A quick typist chooses before the answers are in, and means the best of all of them.
    private func choose(_ state: inout State) -> Effect {
        state.choosesOnArrival = state.isSearching && !state.hasMoved
        guard !state.choosesOnArrival, let entry = state.entries.selected else { return .none }
        return .merge(.back, .route(entry))
    }

    private func rank(_ state: inout State) {
        let selectedID = state.hasMoved ? state.entries.selected?.id : nil
        let found = state.answers.flatMap { answer in
            (answer.value ?? []).prefix(Self.mostFromOneSource)
        }
        state.entries = ListState(ranked(found: found, for: state.query.text))
        state.entries.select(selectedID)
    }

    /// Better matches come first. Among equals, actions come before screens and those before things.
    private func ranked(found: [PaletteEntry], for text: String) -> [PaletteEntry] {
        guard let query = TypedQuery(text) else { return knownEntries }

        var groups: [TypedQuery.Match: [PaletteEntry]] = [:]
        for entry in knownEntries {
            if let match = query.match(entry.title) {
                groups[match, default: []].append(entry)
            } else if query.isFound(in: "\(entry.source) \(entry.title)") {
                groups[.words, default: []].append(entry)
            }
        }
        for entry in found {
            // A feature may find a thing by more than its title, such as a poem by a line.
            groups[query.match(entry.title) ?? .letters, default: []].append(entry)
        }
        return groups.keys.sorted().flatMap { groups[$0] ?? [] }
    }

    /// All sources are asked at once, so that a slow one holds up no other.
    private func answers(to text: String) -> AsyncStream<PaletteEvent> {
        .producing { emit in
            await withDiscardingTaskGroup { group in
                for (index, source) in sources.enumerated() {
                    group.addTask {
                        emit(.sourceAnswered(index: index, await answer(of: source, to: text)))
                    }
                }
            }
        }
    }

    private func answer(of source: PaletteSource, to text: String) async -> Loadable<[PaletteEntry]>
    {
        do {
            // One more than is shown tells whether the source has more.
            let entries = try await source.search(text, Self.mostFromOneSource + 1)
            return .loaded(PaletteEntry.numbering(entries, wasFound: true))
        } catch {
            return .failed(error.explanation)
        }
    }
}
