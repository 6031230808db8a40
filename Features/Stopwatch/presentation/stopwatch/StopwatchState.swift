import CorePresentation

/// All that the stopwatch screen knows.
struct StopwatchState: Equatable, Sendable {
    /// Every stopwatch, with the main one first.
    var readings = Loadable<[Reading]>.loading
    var selectedName = StopwatchName.main
    /// How many of this screen's own writes have not answered yet.
    var pendingWrites = 0

    var loadedReadings: [Reading] { readings.value ?? [] }
    var isAnyRunning: Bool { loadedReadings.contains(where: \.isRunning) }

    /// The selected stopwatch. The main one stands in until a newly started one has loaded.
    var shown: Reading? {
        loadedReadings.first { $0.name == selectedName } ?? loadedReadings.first
    }

    var shownName: StopwatchName { shown?.name ?? .main }

    /// The name after the shown one, going round at the end.
    var nextName: StopwatchName {
        names.first { $0 > shownName } ?? .main
    }

    /// The name before the shown one, going round at the start.
    var previousName: StopwatchName {
        let earlierName = names.last { $0 < shownName }
        let lastName = names.last ?? .main
        return earlierName ?? lastName
    }

    /// The name that a form offers for a countdown: the shown one, unless that is in use.
    var nameForCountdown: StopwatchName {
        shown?.canStartCountdown == false ? .countdown : shownName
    }

    /// What the one button for starting and stopping does now.
    var toggleAction: StopwatchAction {
        switch shown?.status {
        case .initial, nil: .start
        case .running: .pause
        case .paused: .resume
        }
    }

    /// The run that the user means by an action, which is the one they see.
    ///
    /// While a write of theirs is pending, the screen is behind them. A lap that follows a start
    /// at once is meant for the new run, although that has not been shown yet.
    var expectedRun: ExpectedRun {
        guard let shown, pendingWrites == 0 else { return .any }
        return .startedAt(shown.stopwatch.startedAt)
    }

    private var names: [StopwatchName] { loadedReadings.map(\.name) }

    /// Selects the stopwatch at that place in `readings`, if there still is one.
    mutating func select(at index: Int) {
        guard names.indices.contains(index) else { return }
        selectedName = names[index]
    }

    /// Puts a newer reading in the place of the one with its name.
    mutating func replace(with newer: Reading) {
        readings = readings.map { readings in
            readings.map { reading in reading.name == newer.name ? newer : reading }
        }
    }
}
