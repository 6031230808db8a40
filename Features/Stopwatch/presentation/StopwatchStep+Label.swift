import CorePresentation

extension StopwatchStep {
    /// What undo and redo call the step.
    var label: String {
        switch self {
        case .started(let name):
            "Started '\(name.text)'"
        case .paused(let name):
            "Paused '\(name.text)'"
        case .resumed(let name):
            "Resumed '\(name.text)'"
        case .recordedLap(let name):
            "Recorded a lap of '\(name.text)'"
        case .filed(let run):
            "Filed \(run.summary)"
        case .removed(let name):
            "Removed '\(name.text)'"
        case .startedCountdown(let name):
            "Started the countdown '\(name.text)'"
        case .extended(let name, let extra):
            "Extended '\(name.text)' by \(TimeMapper.withUnits(extra))"
        case .switchedNotifying(let name, let isOn):
            "Turned notifying \(isOn ? "on" : "off") for '\(name.text)'"
        case .addedRun(let run):
            "Added \(run.summary)"
        case .editedRun(let id):
            "Edited run #\(id)"
        case .removedRuns(let ids) where ids.count == 1:
            "Removed run #\(ids[0])"
        case .removedRuns(let ids):
            "Removed \(ids.count.counting("run"))"
        }
    }
}

extension Run {
    /// Such as `1h 30m of 'reading'`.
    var summary: String {
        "\(TimeMapper.withUnits(elapsed)) of '\(name.text)'"
    }
}

extension HistoryEntry {
    /// Such as `run #3: 1h 30m of 'reading' on 2026-03-14`.
    var summary: String {
        "run #\(id): \(run.summary) on \(started.day)"
    }
}
