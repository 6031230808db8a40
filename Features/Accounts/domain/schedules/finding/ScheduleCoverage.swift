/// Tells which proposals the user has a schedule for already, perhaps under another name.
///
/// Each schedule covers one proposal at most, so that scheduling the pay of the 1st leaves that of
/// the 15th to be proposed.
struct ScheduleCoverage {
    private let schedules: [Schedule]

    init(_ schedules: [Schedule]) {
        self.schedules = schedules
    }

    func uncovered(_ proposals: [ScheduleProposal], in account: Account) -> [ScheduleProposal] {
        var pairs: [(misfit: Misfit, schedule: Schedule.ID, proposal: ScheduleProposal.ID)] = []
        let keys = proposals.map { $0.rows.last.map(PayeeRows.Key.init) }
        for schedule in schedules {
            for side in schedule.sides where side.account.id == account.id {
                let names = ScheduleNames(of: side, in: schedule)
                for case (let proposal, let key?) in zip(proposals, keys) {
                    let isNamed =
                        names.isNamed(in: key)
                        || (side.otherAccount != nil
                            && side.otherAccount == proposal.schedule.target)
                    if let misfit = misfit(of: proposal.schedule, to: side, of: schedule, isNamed) {
                        pairs.append((misfit, schedule.id, proposal.id))
                    }
                }
            }
        }

        var usedSchedules: Set<Schedule.ID> = []
        var covered: Set<ScheduleProposal.ID> = []
        for pair in pairs.sorted(by: { first, second in first.misfit < second.misfit })
        where !usedSchedules.contains(pair.schedule) && !covered.contains(pair.proposal) {
            usedSchedules.insert(pair.schedule)
            covered.insert(pair.proposal)
        }
        return proposals.filter { !covered.contains($0.id) }
    }

    /// How far a schedule is from a proposal. The name counts most, and the day least.
    private struct Misfit: Comparable {
        let lacksName: Bool
        let amountOff: Int
        let daysOff: Int

        static func < (lhs: Misfit, rhs: Misfit) -> Bool {
            guard lhs.lacksName == rhs.lacksName else { return rhs.lacksName }
            return (lhs.amountOff, lhs.daysOff) < (rhs.amountOff, rhs.daysOff)
        }
    }

    /// With the name, the amount or the day must agree. Without it, both must, and closely.
    private func misfit(
        of proposed: Schedule,
        to side: Schedule.Side,
        of schedule: Schedule,
        _ isNamed: Bool
    ) -> Misfit? {
        let next = proposed.recurrence.start
        let recurrence = schedule.recurrence
        guard proposed.amount.hasSign(of: side.amount),
            let due = recurrence.date(at: recurrence.nearestIndex(to: next))
        else { return nil }

        let daysOff = due.days(apartFrom: next)
        let isOnTime = daysOff <= recurrence.frequency.leeway.onTime
        let isNearAmount = proposed.amount.isWithin(SettlementJudge.usualChange, of: side.amount)
        let isSameAmount =
            proposed.amount == side.amount
            || (isNearAmount && proposed.category != nil && proposed.category == schedule.category
                && proposed.varies)
        let isSameRhythm = isOnTime && recurrence.frequency == proposed.recurrence.frequency
        guard isNamed ? isNearAmount || isOnTime : isSameAmount && isSameRhythm else { return nil }

        return Misfit(
            lacksName: !isNamed,
            amountOff: abs(proposed.amount.minorUnits - side.amount.minorUnits),
            daysOff: daysOff
        )
    }
}
