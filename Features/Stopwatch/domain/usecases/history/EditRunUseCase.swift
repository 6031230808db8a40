import CoreDomain

/// Corrects a filed run, such as one that was left running overnight.
struct EditRunUseCase: Sendable {
    typealias Outcome = EditOutcome<HistoryEntry, HistoryEntry>

    let runs: any RunRepository
    let calendar: LocalCalendar

    /// `seen` is the run as a form showed it. Nothing is written if the stored one differs.
    func execute(
        _ id: FiledRun.ID,
        _ edit: RunEdit,
        seen: Run? = nil
    ) async -> Result<Outcome, StopwatchError> {
        let result = await runs.update(id) { stored in
            guard seen == nil || seen == stored else { return nil }
            return apply(edit, to: stored)
        }
        return result.map { outcome in
            switch outcome {
            case .saved(let filed):
                .saved(HistoryEntry(filed, time: calendar.time))
            case .changedElsewhere(let filed):
                .changedElsewhere(HistoryEntry(filed, time: calendar.time))
            }
        }
    }

    private func apply(_ edit: RunEdit, to stored: Run) -> Run {
        var run = stored
        run.name = edit.name ?? run.name

        if edit.day != nil || edit.startTime != nil {
            let day = edit.day ?? calendar.day(of: run.startedAt)
            let startTime = edit.startTime ?? calendar.timeOfDay(of: run.startedAt)
            run.move(to: calendar.timestamp(of: startTime, on: day))
        }
        if edit.startTime != nil, run.stretches.isEmpty {
            run.stretches = [Stretch(start: run.startedAt, length: run.elapsed)]
        }
        if let length = edit.length {
            run.resize(to: length.duration)
        }
        return run
    }
}
