import CoreDomain

/// Adds up the filed runs for each name and day.
///
/// A run from 23:30 to 00:45 counts 30 minutes on one day and 45 on the next. Time that no stretch
/// accounts for counts on the day when its run started.
struct ReportTimeUseCase: Sendable {
    private struct Slot: Hashable {
        let day: CalendarDay
        let name: StopwatchName
    }

    let runs: any RunRepository
    let calendar: LocalCalendar

    func execute(_ range: DayRange) async -> Result<TimeReport, StopwatchError> {
        guard !range.isBackwards else { return .failure(.backwardsRange) }

        return await runs.all().map { filedRuns in
            let sharesOfRuns = filedRuns.flatMap { shares(of: $0.run) }
            let counted = sharesOfRuns.filter { share in
                share.time > .zero && range.contains(share.day)
            }
            return TimeReport(range: range, shares: addUp(counted))
        }
    }

    /// Leaves one share for each name on each day.
    private func addUp(_ shares: [TimeReport.Share]) -> [TimeReport.Share] {
        var times: [Slot: Duration] = [:]
        for share in shares {
            times[Slot(day: share.day, name: share.name), default: .zero] += share.time
        }

        let sums = times.map { slot, time in
            TimeReport.Share(day: slot.day, name: slot.name, time: time)
        }
        return sums.sorted { first, second in (first.day, first.name) < (second.day, second.name) }
    }

    private func shares(of run: Run) -> [TimeReport.Share] {
        let firstDay = calendar.day(of: run.startedAt)
        var shares = [TimeReport.Share(day: firstDay, name: run.name, time: run.unplacedTime)]

        for stretch in run.stretches {
            var start = stretch.start
            while start < stretch.end {
                let day = calendar.day(of: start)
                let midnight = calendar.timestamp(of: .midnight, on: day.adding(days: 1))
                // The calendar ends in the year 9999, and its last day has no midnight after it.
                let end = midnight > start ? min(midnight, stretch.end) : stretch.end
                shares.append(TimeReport.Share(day: day, name: run.name, time: end - start))
                start = end
            }
        }
        return shares
    }
}
