import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI

/// Turns the routes that reducers emit into screens.
@MainActor
struct StopwatchFlow {
    let container: StopwatchContainer
    let navigator: Navigator

    func stopwatchScreen(showing name: StopwatchName = .main) -> Screen {
        let store = Store(container.stopwatchReducer, state: StopwatchState(selectedName: name))
        let model = StopwatchViewModel(store: store, time: container.time)

        return Screen(model, view: StopwatchView.init) { [weak store] route in
            open(route) { name in store?.send(.stopwatchStarted(name)) }
        }
    }

    /// `showStarted` is told the name of a stopwatch that a form has started.
    func open(_ route: StopwatchReducer.Route, showStarted: @escaping (StopwatchName) -> Void) {
        let showCountdown = { (countdown: ArmedCountdown) in showStarted(countdown.name) }

        switch route {
        case .newStopwatch:
            navigator.push(Screen(container.newStopwatchForm, reply: showStarted))
        case .countdown(let name):
            navigator.push(Screen(container.countdownForm(for: name), reply: showCountdown))
        case .intervals(let kind, let name):
            navigator.push(Screen(container.intervalsForm(kind, for: name), reply: showCountdown))
        case .extend(let name, let run):
            navigator.push(Screen(container.extendForm(for: name, expecting: run)))
        case .laps(let name):
            navigator.push(lapsScreen(for: name))
        case .history:
            navigator.push(historyScreen())
        case .report:
            navigator.push(reportScreen())
        }
    }

    func open(_ route: HistoryReducer.Route) {
        switch route {
        case .add:
            navigator.push(Screen(container.addRunForm))
        case .edit(let entry):
            navigator.push(Screen(container.editRunForm(for: entry)))
        case .report:
            navigator.push(reportScreen())
        case .export:
            navigator.push(Screen(container.exportForm))
        }
    }

    func showStopwatch(_ name: StopwatchName) {
        navigator.push(stopwatchScreen(showing: name))
    }

    private func lapsScreen(for name: StopwatchName) -> Screen {
        let store = Store(container.lapsReducer(for: name), state: LapsReducer.State())
        return Screen(LapsViewModel(store: store), view: LapsView.init)
    }

    private func historyScreen() -> Screen {
        let store = Store(container.historyReducer, state: HistoryReducer.State())
        return Screen(HistoryViewModel(store: store), view: HistoryView.init) { route in
            open(route)
        }
    }

    private func reportScreen() -> Screen {
        let store = Store(container.reportReducer, state: ReportReducer.State())

        return Screen(ReportViewModel(store: store), view: ReportView.init) { [weak store] route in
            switch route {
            case .dates(let range):
                let form = ReportDatesForm(shownRange: range, time: container.time)
                navigator.push(Screen(form) { chosen in store?.send(.datesChosen(chosen)) })
            }
        }
    }
}

/// What the palette can open in this feature.
struct StopwatchDestinations {
    let container: StopwatchContainer

    var screens: [Destination] {
        [
            destination("New stopwatch", key: "n", .newStopwatch),
            destination("Countdown", key: "c", .countdown(suggestedName: .countdown)),
            destination("Pomodoro", key: "p", .intervals(.pomodoro, suggestedName: .countdown)),
            destination("Intervals", key: "i", .intervals(.intervals, suggestedName: .countdown)),
            destination("History", key: "h", .history),
            destination("Time report", key: "t", .report),
            destination("Add a run", inHistory: .add),
            destination("Export runs", inHistory: .export),
        ]
    }

    /// The stopwatches whose names hold the text.
    func stopwatches(matching text: String, limit: Int) async throws -> [Destination] {
        let typed = text.trimmed.lowercased()
        let readings = try await container.listStopwatches.execute().get()
        let matches = readings.filter { $0.name.text.contains(typed) }

        return matches.prefix(limit).map { reading in
            Destination(reading.name.text, detail: reading.statusText) { navigator in
                StopwatchFlow(container: container, navigator: navigator).showStopwatch(
                    reading.name
                )
            }
        }
    }

    private func destination(
        _ title: String,
        key: Key,
        _ route: StopwatchReducer.Route
    ) -> Destination {
        Destination(title, key: key) { navigator in
            let flow = StopwatchFlow(container: container, navigator: navigator)
            flow.open(route, showStarted: flow.showStopwatch)
        }
    }

    private func destination(_ title: String, inHistory route: HistoryReducer.Route) -> Destination
    {
        Destination(title) { navigator in
            StopwatchFlow(container: container, navigator: navigator).open(route)
        }
    }
}
