import CoreDomain
import CorePresentation

/// Words the state of the stopwatch screen.
struct StopwatchViewModel: ViewModel {
    /// These are worded at every tick, so there is a bound. The laps screen has them all.
    private static let recentLapCount = 24

    let store: Store<StopwatchReducer>
    let time: any TimeSource

    var viewState: StopwatchViewState {
        let state = store.state
        return StopwatchViewState(
            face: state.readings.map { _ in state.shown.map(face) },
            tabs: tabs(for: state)
        )
    }

    private func tabs(for state: StopwatchState) -> [StopwatchViewState.Tab] {
        let readings = state.loadedReadings
        guard readings.count > 1 else { return [] }

        let shownName = state.shownName
        return readings.map { reading in
            StopwatchViewState.Tab(
                name: reading.name.text,
                time: TimeMapper.wholeSeconds(reading.shownTime),
                isShown: reading.name == shownName
            )
        }
    }

    private func face(of reading: Reading) -> StopwatchViewState.Face {
        let recentLaps = reading.shownLaps(recorded: Self.recentLapCount).reversed()
        return StopwatchViewState.Face(
            name: reading.name.text,
            time: TimeMapper.withHundredths(reading.shownTime),
            statusText: reading.statusText,
            status: status(of: reading),
            progress: progress(of: reading),
            details: details(of: reading),
            recentLaps: recentLaps.map(LapRowMapper(reading.laps).row),
            hasEarlierLaps: reading.laps.count > Self.recentLapCount,
            notifies: reading.stopwatch.notifies,
            canRemove: reading.name != .main
        )
    }

    private func status(of reading: Reading) -> StopwatchViewState.Status {
        switch reading.status {
        case .initial: .ready
        case .running: reading.phase?.kind == .rest ? .resting : .running
        case .paused: reading.isDone ? .done : .paused
        }
    }

    private func progress(of reading: Reading) -> Double? {
        if let phase = reading.phase {
            return 1 - phase.remaining / phase.length
        }
        return reading.stopwatch.countdown.map { reading.elapsed / $0 }
    }

    private func details(of reading: Reading) -> [Detail] {
        var details = [Detail("Status", reading.statusText)]
        guard let startedAt = reading.stopwatch.startedAt else { return details }

        details.append(Detail("Started", time.localTime(of: startedAt).description))
        details.append(Detail("Counted", TimeMapper.withUnits(reading.elapsed)))
        if let endsAt = reading.endsAt {
            details.append(Detail("Ends", time.localTime(of: endsAt).description))
        }
        if reading.remaining != nil {
            let notifies = reading.stopwatch.notifies
            details.append(Detail("Rings", notifies ? "with no window open too" : "in a window"))
        }
        return details
    }
}
