import CoreFeature
import CorePresentation

/// Turns the routes that reducers emit into screens.
@MainActor
struct StopwatchFlow {
    let container: StopwatchContainer
    let navigator: Navigator

    func firstScreen() -> Screen {
        let store = Store(container.stopwatchReducer, state: StopwatchState())
        let showStarted = { [weak store] (name: StopwatchName) -> Void in
            store?.send(.stopwatchStarted(name))
        }

        return Screen(StopwatchViewModel(store: store), view: StopwatchView.init) { route in
            switch route {
            case .newStopwatch:
                navigator.push(Screen(container.newStopwatchForm, reply: showStarted))
            case .countdown(let name):
                navigator.push(Screen(container.countdownForm(for: name), reply: showStarted))
            case .laps(let name):
                navigator.push(lapsScreen(for: name))
            case .history:
                navigator.push(historyScreen())
            }
        }
    }

    private func lapsScreen(for name: StopwatchName) -> Screen {
        let store = Store(container.lapsReducer(for: name), state: LapsReducer.State())
        return Screen(LapsViewModel(store: store), view: LapsView.init)
    }

    private func historyScreen() -> Screen {
        let store = Store(container.historyReducer, state: HistoryReducer.State())
        return Screen(HistoryViewModel(store: store), view: HistoryView.init) { route in
            switch route {
            case .export:
                navigator.push(Screen(container.exportForm))
            }
        }
    }
}
