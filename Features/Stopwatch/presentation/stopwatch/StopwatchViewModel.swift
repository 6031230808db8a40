import CorePresentation

/// Words the state of the stopwatch screen.
struct StopwatchViewModel: ViewModel {
    /// The face has the lap under way and three before it. The laps screen has them all.
    private static let recentLapCount = 4

    let store: Store<StopwatchReducer>

    var viewState: StopwatchViewState {
        let state = store.state
        return StopwatchViewState(
            face: state.readings.map { _ in state.shown.map(face) },
            tabs: tabs(for: state)
        )
    }

    /// The shown stopwatch comes first, so that it stays in view however many there are.
    private func tabs(for state: StopwatchState) -> [String] {
        let readings = state.loadedReadings
        guard readings.count > 1 else { return [] }

        let shownName = state.shownName
        let shownIndex = readings.firstIndex { $0.name == shownName } ?? 0
        let rotated = readings[shownIndex...] + readings[..<shownIndex]
        return rotated.map { reading in
            "\(reading.name.text) \(TimeMapper.wholeSeconds(reading.shownTime))"
        }
    }

    private func face(of reading: Reading) -> StopwatchViewState.Face {
        let recentLaps = reading.shownLaps.suffix(Self.recentLapCount).reversed()
        return StopwatchViewState.Face(
            time: TimeMapper.withHundredths(reading.shownTime),
            status: reading.statusText,
            phase: phase(of: reading),
            progress: reading.stopwatch.countdown.map { reading.elapsed / $0 },
            recentLaps: recentLaps.map(LapRowMapper(reading.laps).row),
            canRemove: reading.name != .main
        )
    }

    private func phase(of reading: Reading) -> StopwatchViewState.Phase {
        switch reading.status {
        case .initial: .ready
        case .running: .running
        case .paused: reading.isDone ? .done : .paused
        }
    }
}
