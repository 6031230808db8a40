import CoreDomain
import CoreFeature
import CorePresentation

enum MenuEvent: Sendable {
    case moved(Move)
    case open(Int, pressing: Character? = nil)
    case backup, doctor
    case summarized(Int, Loadable<Summary>)
    case ticked(Int, Loadable<Summary>)
}

struct MenuReducer: Reducer {
    struct Entry: Identifiable, Equatable {
        /// The feature's place in the list.
        let id: Int
        let name: String
        let purpose: String
    }

    struct State: Equatable {
        var entries: ListState<Entry>
        var summaries: [Int: Loadable<Summary>] = [:]

        var ticking: [Int] { summaries.filter { $0.value.value?.isTicking == true }.map(\.key) }
    }

    enum Route: Equatable {
        case feature(Int, pressing: Character?)
        case backup, doctor
    }

    static let ticks = LoadID()

    let features: [any Feature]
    let time: any TimeSource

    var firstState: State {
        let entries = features.enumerated().map {
            Entry(id: $0, name: type(of: $1).name, purpose: type(of: $1).purpose)
        }
        return State(entries: ListState(entries))
    }

    func refresh(_ state: inout State) -> Effect<MenuEvent, Route> {
        .load(each: summaries(), as: \.self)
    }

    func reduce(_ state: inout State, _ event: MenuEvent) -> Effect<MenuEvent, Route> {
        switch event {
        case .moved(let move): state.entries.move(move)
        case .open(let index, let key):
            state.entries.select(index)
            return .route(.feature(index, pressing: key))
        case .backup: return .route(.backup)
        case .doctor: return .route(.doctor)
        case .summarized(let index, let summary):
            state.summaries[index] = summary
            let ticking = state.ticking
            return ticking.isEmpty
                ? .cancel(Self.ticks) : .observe(Self.ticks, each: ticks(of: ticking), as: \.self)
        case .ticked(let index, let summary):
            state.summaries[index] = summary
            if state.ticking.isEmpty { return .cancel(Self.ticks) }
        }
        return .none
    }

    /// All at once, so that a slow feature holds up no other.
    private func summaries() -> AsyncStream<MenuEvent> {
        .producing { emit in
            await withDiscardingTaskGroup { group in
                for index in features.indices {
                    group.addTask { emit(.summarized(index, await summary(at: index))) }
                }
            }
        }
    }

    private func ticks(of indices: [Int]) -> AsyncStream<MenuEvent> {
        .producing { emit in
            repeat {
                for index in indices { emit(.ticked(index, await summary(at: index))) }
            } while await time.sleep(for: .milliseconds(250))
        }
    }

    private func summary(at index: Int) async -> Loadable<Summary> {
        do { return .loaded(try await features[index].summary()) } catch {
            return .failed(error.explanation)
        }
    }
}
