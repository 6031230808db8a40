import CorePresentation

struct StopwatchViewState {
    enum Phase { case ready, running, paused, done }

    struct Face {
        let time: String
        let status: String
        let phase: Phase
        /// How much of a countdown has passed.
        let progress: Double?
        /// The last few, newest first.
        let laps: [LapRow]
        let canRemove: Bool
    }

    let face: Loadable<Face?>
    /// One for each stopwatch, starting at the selected one, if there are several.
    let tabs: [String]
}

struct StopwatchViewModel: ViewModel {
    let store: Store<StopwatchReducer>

    var viewState: StopwatchViewState {
        let state = store.state
        let index = state.all.firstIndex { $0.id == state.selected?.id } ?? 0
        let tabs = (state.all[index...] + state.all[..<index]).map {
            "\($0.id.text) \(TimeMapper.seconds($0.shownTime))"
        }
        return StopwatchViewState(
            face: state.readings.map { _ in state.selected.map(face) },
            tabs: tabs.count > 1 ? tabs : []
        )
    }

    private func face(of reading: Reading) -> StopwatchViewState.Face {
        let phase: StopwatchViewState.Phase =
            switch reading.status {
            case .initial: .ready
            case .running: .running
            case .paused: reading.isDone ? .done : .paused
            }
        return StopwatchViewState.Face(
            time: TimeMapper.text(reading.shownTime),
            status: reading.statusText,
            phase: phase,
            progress: reading.stopwatch.limit.map { reading.elapsed / $0 },
            laps: reading.shownLaps.suffix(4).reversed().map(reading.lapRow),
            canRemove: reading.id != .main
        )
    }
}
