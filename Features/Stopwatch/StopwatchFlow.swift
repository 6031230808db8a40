import CoreFeature
import CorePresentation

/// Turns routes into screens.
@MainActor
struct StopwatchFlow {
    let container: StopwatchContainer
    let navigator: Navigator

    func firstScreen() -> Screen {
        let model = StopwatchViewModel(store: Store(container.stopwatchReducer, state: .init()))
        let select = { [weak store = model.store] (name: StopwatchName) -> Void in
            store?.send(.selected(name))
        }
        return Screen(model, view: StopwatchView.init) { route in
            switch route {
            case .newStopwatch: navigator.push(Screen(container.newStopwatchForm, reply: select))
            case .countdown(let name):
                navigator.push(Screen(container.countdownForm(for: name), reply: select))
            case .laps(let name): navigator.push(laps(of: name))
            case .history: navigator.push(history())
            }
        }
    }

    private func laps(of name: StopwatchName) -> Screen {
        Screen(
            LapsViewModel(store: Store(container.lapsReducer(for: name), state: .init())),
            view: LapsView.init
        )
    }

    private func history() -> Screen {
        Screen(
            HistoryViewModel(store: Store(container.historyReducer, state: .init())),
            view: HistoryView.init
        ) {
            route in
            switch route {
            case .export: navigator.push(Screen(container.exportForm))
            }
        }
    }
}
