import CoreDomain
import CorePresentation

/// The logic of the stopwatch screen, and the only code that changes its state.
///
/// Data flows one way. A lap, for example, goes round like this:
///
///     StopwatchView sends        .lapTapped
///     the reducer returns        a commit, which the store runs
///     RecordLapUseCase answers   .actionFinished(.lap, result)
///     the reducer changes        StopwatchState
///     StopwatchViewModel words   StopwatchViewState, which StopwatchView draws
struct StopwatchReducer: Reducer {
    typealias State = StopwatchState
    typealias Event = StopwatchEvent

    /// The screens that this one leads to. `StopwatchFlow` opens them.
    enum Route: Equatable {
        case newStopwatch
        case countdown(suggestedName: StopwatchName)
        case intervals(IntervalsForm.Kind, suggestedName: StopwatchName)
        case extend(StopwatchName, ExpectedRun)
        case laps(StopwatchName)
        case history
        case report
    }

    /// Names the load that delivers the clock's ticks, so that it can be cancelled.
    static let ticks = LoadID()

    let actions: StopwatchActions
    let removeStopwatch: RemoveStopwatchUseCase
    let setNotifying: SetNotifyingUseCase
    let armAlarms: ArmAlarmsUseCase
    let observeStopwatches: ObserveStopwatchesUseCase
    let observeTime: ObserveTimeUseCase

    func refresh(_ state: inout State) -> Effect<Event, Route> {
        .observe(each: observeStopwatches.execute(), as: Event.readingsLoaded)
    }

    func reduce(_ state: inout State, _ event: Event) -> Effect<Event, Route> {
        switch event {
        case .toggleTapped:
            return perform(state.toggleAction, &state)
        case .lapTapped:
            return perform(.lap, &state)
        case .resetTapped:
            return perform(.reset, &state)
        case .removeTapped:
            return removeShownStopwatch(&state)
        case .notifyTapped:
            return switchNotifying(&state)

        case .nextTapped:
            state.selectedName = state.nextName
            return .none
        case .previousTapped:
            state.selectedName = state.previousName
            return .none
        case .tabTapped(let index):
            state.select(at: index)
            return .none
        case .newStopwatchTapped:
            return .route(.newStopwatch)
        case .countdownTapped:
            return .route(.countdown(suggestedName: state.nameForCountdown))
        case .pomodoroTapped:
            return .route(.intervals(.pomodoro, suggestedName: state.nameForCountdown))
        case .intervalsTapped:
            return .route(.intervals(.intervals, suggestedName: state.nameForCountdown))
        case .extendTapped where state.shown?.remaining == nil:
            return .notify(Notice(StopwatchError.notACountdown(state.shownName)))
        case .extendTapped:
            return .route(.extend(state.shownName, state.expectedRun))
        case .lapsTapped:
            return .route(.laps(state.shownName))
        case .historyTapped:
            return .route(.history)
        case .reportTapped:
            return .route(.report)

        case .stopwatchStarted(let name):
            state.selectedName = name
            return .none
        case .readingsLoaded(let result):
            return showReadings(result, &state)
        case .clockTicked(let moment):
            return advance(to: moment, &state)
        case .actionFinished(let action, let result):
            return finish(action, with: result, &state)
        case .removeFinished(let name, let result):
            return finishRemoving(name, with: result, &state)
        case .notifyFinished(let result, let warnings):
            return finishSwitching(with: result, warnings, &state)
        case .armingFinished(let warnings):
            return warnings.isEmpty ? .none : .notify(Notice(warnings.message))
        }
    }

    // MARK: Writing

    private func perform(_ action: StopwatchAction, _ state: inout State) -> Effect<Event, Route> {
        let name = state.shownName
        let run = state.expectedRun
        state.pendingWrites += 1

        let write = Effect<Event, Route>.commit {
            let result = await actions.perform(action, on: name, expecting: run)
            return .actionFinished(action, result)
        }
        guard action == .resume, state.shown?.stopwatch.notifies == true else { return write }

        // The waiting process ended at the pause. Commits run in order, even if the user quits.
        return .merge(write, .commit { .armingFinished(await armAlarms.execute()) })
    }

    private func finish(
        _ action: StopwatchAction,
        with result: Result<Reading, StopwatchError>,
        _ state: inout State
    ) -> Effect<Event, Route> {
        state.pendingWrites -= 1
        if case .success(let reading) = result {
            state.replace(with: reading)
        }

        // The other actions need no words, because the stopwatch itself shows what they did.
        let notice = Notice(result) { _ in action == .reset ? "Filed in history." : "" }
        return .merge(.notify(notice), refresh(&state))
    }

    private func removeShownStopwatch(_ state: inout State) -> Effect<Event, Route> {
        let name = state.shownName
        let run = state.expectedRun
        state.pendingWrites += 1

        return .commit {
            let result = await removeStopwatch.execute(name, expecting: run)
            return .removeFinished(name, result)
        }
    }

    private func finishRemoving(
        _ name: StopwatchName,
        with result: Result<Void, StopwatchError>,
        _ state: inout State
    ) -> Effect<Event, Route> {
        state.pendingWrites -= 1
        if case .success = result, state.selectedName == name {
            state.selectedName = .main
        }

        let notice = Notice(result) { "Removed '\(name.text)'." }
        return .merge(.notify(notice), refresh(&state))
    }

    private func switchNotifying(_ state: inout State) -> Effect<Event, Route> {
        let name = state.shownName
        let run = state.expectedRun
        let isOn = state.shown?.stopwatch.notifies != true
        state.pendingWrites += 1

        return .commit {
            let result = await setNotifying.execute(name, isOn: isOn, expecting: run)
            return .notifyFinished(result, await armAlarms.execute(for: Loadable(result).value))
        }
    }

    private func finishSwitching(
        with result: Result<Reading, StopwatchError>,
        _ warnings: [AlarmWarning],
        _ state: inout State
    ) -> Effect<Event, Route> {
        state.pendingWrites -= 1

        let notice = Notice(result) { reading in
            warnings.isEmpty ? reading.notifyingMessage : warnings.message
        }
        return .merge(.notify(notice), refresh(&state))
    }

    // MARK: Reading

    private func showReadings(
        _ result: Result<[Reading], StopwatchError>,
        _ state: inout State
    ) -> Effect<Event, Route> {
        let previousName = state.shownName
        state.readings = Loadable(result)
        let ticking = state.isAnyRunning ? startTicking() : .cancel(Self.ticks)

        let isPreviousGone = state.readings.value?.contains { $0.name == previousName } == false
        guard isPreviousGone else { return ticking }
        state.selectedName = .main

        // Unless the user removed it here, they must learn that their next action goes elsewhere.
        guard state.pendingWrites == 0 else { return ticking }
        let notice = Notice("'\(previousName.text)' was removed elsewhere. This is 'main'.")
        return .merge(ticking, .notify(notice))
    }

    private func startTicking() -> Effect<Event, Route> {
        .observe(Self.ticks, each: observeTime.execute(), as: Event.clockTicked)
    }

    /// A tick needs no storage. The same stopwatches are read again at a later moment.
    private func advance(to moment: Moment, _ state: inout State) -> Effect<Event, Route> {
        state.readings = state.readings.map { readings in
            readings.map { $0.stopwatch.reading(at: moment) }
        }
        return state.isAnyRunning ? .none : .cancel(Self.ticks)
    }
}
