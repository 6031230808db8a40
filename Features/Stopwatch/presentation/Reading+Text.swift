import CorePresentation

extension Reading {
    /// What is left of a countdown, or else what has passed.
    var shownTime: Duration { remaining ?? elapsed }

    var statusText: String {
        let word = isDone ? "done" : status == .initial ? "ready" : status.rawValue
        return stopwatch.limit.map { "\(word), countdown of \(TimeMapper.seconds($0))" } ?? word
    }

    var doneMessage: String {
        id == .main ? "The countdown is done." : "The countdown '\(id.text)' is done."
    }
}

extension Summary {
    /// Tells of the stopwatch that matters most: a running one, or else any that is in use.
    init(_ readings: [Reading]) {
        let used = readings.filter { $0.status != .initial }
        guard let first = used.first(where: { $0.status == .running }) ?? used.first else {
            self.init("Ready")
            return
        }
        let name = first.id == .main ? "" : "\(first.id.text) "
        let others = used.count > 1 ? ", and \(used.count - 1) more" : ""
        self.init(
            "\(name)\(TimeMapper.seconds(first.shownTime)) \(first.statusText)\(others)",
            isTicking: first.status == .running
        )
    }
}
