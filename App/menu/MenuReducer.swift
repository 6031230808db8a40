import CoreDomain
import CoreFeature
import CorePresentation

/// The menu's logic: it lists the features, keeps their summaries fresh and opens one.
struct MenuReducer: Reducer {
    /// One feature in the list.
    struct Entry: Identifiable, Equatable {
        /// The feature's index in the feature list.
        let id: Int
        let name: String
        let purpose: String
    }

    struct State: Equatable {
        var entries: ListState<Entry>
        var summaries: [Entry.ID: Loadable<Summary>] = [:]

        /// The features whose summary changes with time alone.
        var tickingFeatures: [Entry.ID] {
            summaries.keys.filter { summaries[$0]?.value?.isTicking == true }
        }
    }

    enum Route: Equatable {
        /// The feature's first screen, on which any shortcut is then pressed.
        case feature(Entry.ID, shortcut: Character?)
        case backup
        case doctor
    }

    static let ticks = LoadID()

    /// A summary shows whole seconds, which look even when they are at most this late.
    static let tickInterval = Duration.milliseconds(250)

    let features: [any Feature]
    let time: any TimeSource

    var initialState: State {
        let entries = features.enumerated().map { index, feature in
            Entry(id: index, name: type(of: feature).name, purpose: type(of: feature).purpose)
        }
        return State(entries: ListState(entries))
    }

    func refresh(_ state: inout State) -> Effect<MenuEvent, Route> {
        .load(each: loadSummaries(), as: \.self)
    }

    func reduce(_ state: inout State, _ event: MenuEvent) -> Effect<MenuEvent, Route> {
        switch event {
        case .selectionMoved(let move):
            state.entries.move(move)
            return .none

        case .featureTapped(let index):
            state.entries.select(index)
            return .route(.feature(index, shortcut: nil))

        case .offerTapped(let index, let shortcut):
            state.entries.select(index)
            return .route(.feature(index, shortcut: shortcut))

        case .backupTapped:
            return .route(.backup)

        case .doctorTapped:
            return .route(.doctor)

        case .summaryLoaded(let index, let summary):
            state.summaries[index] = summary
            let tickingFeatures = state.tickingFeatures
            guard !tickingFeatures.isEmpty else { return .cancel(Self.ticks) }
            return .observe(Self.ticks, each: tickSummaries(of: tickingFeatures), as: \.self)

        case .summaryTicked(let index, let summary):
            state.summaries[index] = summary
            return state.tickingFeatures.isEmpty ? .cancel(Self.ticks) : .none
        }
    }

    /// Asks all features at once, so that a slow one holds up no other.
    private func loadSummaries() -> AsyncStream<MenuEvent> {
        .producing { emit in
            await withDiscardingTaskGroup { group in
                for index in features.indices {
                    group.addTask {
                        emit(.summaryLoaded(index, await summary(ofFeature: index)))
                    }
                }
            }
        }
    }

    private func tickSummaries(of indices: [Entry.ID]) -> AsyncStream<MenuEvent> {
        .producing { emit in
            repeat {
                for index in indices {
                    emit(.summaryTicked(index, await summary(ofFeature: index)))
                }
            } while await time.sleep(for: Self.tickInterval)
        }
    }

    private func summary(ofFeature index: Entry.ID) async -> Loadable<Summary> {
        do {
            return .loaded(try await features[index].summary())
        } catch {
            return .failed(error.explanation)
        }
    }
}
