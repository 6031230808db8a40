import CoreDomain
import CoreFeature
import CorePresentation

/// The menu's logic: it lists the features, keeps their summaries and cards fresh and opens one.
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
        var cards: [Entry.ID: Loadable<Card>] = [:]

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
        case settings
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

        case .settingsTapped:
            return .route(.settings)

        case .summaryLoaded(let index, let summary):
            state.summaries[index] = summary
            return .merge(loadCard(ofFeature: index), restartTicks(of: state.tickingFeatures))

        case .summaryTicked(let index, let summary):
            let hasChanged = state.summaries[index] != summary
            state.summaries[index] = summary
            return .merge(
                hasChanged ? loadCard(ofFeature: index) : .none,
                state.tickingFeatures.isEmpty ? .cancel(Self.ticks) : .none
            )

        case .cardLoaded(let index, let card):
            state.cards[index] = card
            return .none
        }
    }

    /// Each feature's card is a load of its own, so that a slow one holds up no other.
    static func cardLoad(ofFeature index: Entry.ID) -> LoadID {
        LoadID(file: "card", line: index)
    }

    /// A card follows its summary, so the first frame and the first key wait for none.
    private func loadCard(ofFeature index: Entry.ID) -> Effect<MenuEvent, Route> {
        .loadInBackground(Self.cardLoad(ofFeature: index)) {
            do {
                return .cardLoaded(index, .loaded(try await features[index].card()))
            } catch {
                return .cardLoaded(index, .failed(error.explanation))
            }
        }
    }

    private func restartTicks(of indices: [Entry.ID]) -> Effect<MenuEvent, Route> {
        guard !indices.isEmpty else { return .cancel(Self.ticks) }
        return .observe(Self.ticks, each: tickSummaries(of: indices), as: \.self)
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
